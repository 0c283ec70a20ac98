import { and, desc, eq, inArray, isNull, ne, or, sql } from 'drizzle-orm';
import { combine, NOTHING } from '../engine/goods/goods.js';
import type { Database } from './database.js';
import type { PlayerRow } from './players.js';
import { schedule } from './queue.js';
import { isNotSilenced } from './sanctions.js';
import { messages, type Notice } from './schema/people.js';
import { params, prepared } from './statements.js';

export type Message = typeof messages.$inferSelect;
export type { Notice };

/** Kept for each pair of people, so that nobody can flood out what someone else wrote. */
const LETTERS_KEPT = 100;
const NOTICES_KEPT = 20;

const p = params('senderId', 'recipientId', 'at', 'text', 'notice', 'delivery', 'kept', 'isNotice', 'id');
const ofKind = sql`sender_id is ${p.senderId} and recipient_id = ${p.recipientId} and (text is null) = ${p.isNotice} and delivery <> 'screen'`;
/** A muted or banned sender's letters wait out of sight. A notice is in the game's own words. */
const isShown = and(ne(messages.delivery, 'screen'), or(isNull(messages.text), isNotSilenced(messages.senderId)));
const queries = prepared((db) => ({
  insert: db
    .insert(messages)
    .values(params('senderId', 'recipientId', 'at', 'text', 'notice', 'delivery'))
    .prepare(),
  trim: db
    .delete(messages)
    .where(sql`id in (select id from messages where ${ofKind} order by id desc limit -1 offset ${p.kept})`)
    .prepare(),
  lastFrom: db
    .select({ id: messages.id, notice: messages.notice, read: messages.read })
    .from(messages)
    .where(and(eq(messages.recipientId, p.recipientId), sql`+${messages.senderId} = ${p.senderId}`))
    .orderBy(desc(messages.id))
    .prepare(),
  reword: db.update(messages).set({ notice: p.notice, told: false }).where(eq(messages.id, p.id)).prepare(),
  unread: db
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.recipientId, p.recipientId), eq(messages.read, false), isShown))
    .prepare(),
  untold: db
    .select()
    .from(messages)
    .where(and(eq(messages.recipientId, p.recipientId), sql`not told`))
    .prepare(),
}));

export const DM_JOB = 'dm';

interface Letter {
  readonly senderId: number | null;
  readonly recipient: Pick<PlayerRow, 'id' | 'serverId'>;
  readonly body: string | Notice;
  readonly delivery: Exclude<Message['delivery'], 'sent'>;
}

/** Stores a message, and returns its id. */
export function post(db: Database, { senderId, recipient, body, delivery }: Letter, at: number): number {
  const { insert, trim } = queries(db);
  const { id: recipientId, serverId } = recipient;
  const isNotice = typeof body !== 'string';
  const content = isNotice ? { text: null, notice: JSON.stringify(body) } : { text: body, notice: null };
  const id = Number(insert.run({ senderId, recipientId, at, ...content, delivery }).lastInsertRowid);
  trim.run({ senderId, recipientId, isNotice: Number(isNotice), kept: isNotice ? NOTICES_KEPT : LETTERS_KEPT });
  if (delivery === 'waiting') schedule(db, { serverId, name: DM_JOB, key: String(id), playerId: recipientId });
  return id;
}

/** Adds goods to the sender's last message, if that is an unread notice of the same kind. Tells whether it was. */
export function addToNotice(db: Database, senderId: number, recipientId: number, more: Notice): boolean {
  const { lastFrom, reword } = queries(db);
  const { id, notice, read } = lastFrom.get({ senderId, recipientId }) ?? {};
  if (read || notice?.key !== more.key || notice.world !== more.world) return false;
  reword.run({
    id,
    notice: JSON.stringify({ ...more, ...combine({ ...NOTHING, ...notice }, { ...NOTHING, ...more }) }),
  });
  return true;
}

export function findMessage(db: Database, id: number): Message | undefined {
  return db.select().from(messages).where(eq(messages.id, id)).get();
}

/** Newest first. */
export function inboxOf(db: Database, recipientId: number): Message[] {
  const isInInbox = and(eq(messages.recipientId, recipientId), isShown);
  return db.select().from(messages).where(isInInbox).orderBy(desc(messages.id)).all();
}

export function hasUnread(db: Database, recipientId: number): boolean {
  return queries(db).unread.get({ recipientId }) !== undefined;
}

export function markRead(db: Database, ids: number[]): void {
  if (ids.length > 0) db.update(messages).set({ read: true }).where(inArray(messages.id, ids)).run();
}

/** What no screen has told a player of yet. */
export function untoldOf(db: Database, recipientId: number): Message[] {
  return queries(db).untold.all({ recipientId });
}

/** A notice for the screen has then served its purpose. */
export function markTold(db: Database, told: readonly Message[]): void {
  for (const { id, delivery } of told) {
    if (delivery === 'screen') db.delete(messages).where(eq(messages.id, id)).run();
    else db.update(messages).set({ told: true }).where(eq(messages.id, id)).run();
  }
}

export function noteDelivery(db: Database, id: number, delivery: 'sent' | 'inbox'): void {
  db.update(messages).set({ delivery }).where(eq(messages.id, id)).run();
}
