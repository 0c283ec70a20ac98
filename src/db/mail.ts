import { and, desc, eq, gt, inArray, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import { combine } from '../engine/goods/goods.js';
import type { Database } from './database.js';
import { isNotSilenced } from './sanctions.js';
import { messages, type Notice, players } from './schema/people.js';
import { params, prepared } from './statements.js';

export type Message = typeof messages.$inferSelect;
export type { Notice };

/** Kept for each pair of people, so that nobody can flood out what someone else wrote. */
const LETTERS_KEPT = 100;
const NOTICES_KEPT = 20;

const p = params('senderId', 'recipientId', 'at', 'text', 'notice', 'delivery', 'kept', 'isNotice', 'id');
const ofKind = sql`sender_id = ${p.senderId} and recipient_id = ${p.recipientId} and (text is null) = ${p.isNotice}`;
/** A muted or banned sender's letters wait out of sight. A notice is in the game's own words. */
const isShown = or(isNull(messages.text), isNotSilenced(messages.senderId));
const queries = prepared((db) => ({
  insert: db
    .insert(messages)
    .values({ ...params('senderId', 'recipientId', 'at', 'text', 'notice', 'delivery'), dueAt: p.at })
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
  reword: db.update(messages).set({ notice: p.notice }).where(eq(messages.id, p.id)).prepare(),
  unread: db
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.recipientId, p.recipientId), eq(messages.read, false), isShown))
    .prepare(),
  flag: db
    .update(players)
    .set({ newMail: true })
    .where(and(eq(players.id, p.recipientId), eq(players.newMail, false)))
    .prepare(),
}));

export interface Letter {
  readonly senderId: number;
  readonly recipientId: number;
  readonly body: string | Notice;
  readonly byDm: boolean;
}

/** Stores a message, and returns its id. */
export function post(db: Database, { senderId, recipientId, body, byDm }: Letter, at: number): number {
  const { insert, trim, flag } = queries(db);
  const isNotice = typeof body !== 'string';
  const content = isNotice ? { text: null, notice: JSON.stringify(body) } : { text: body, notice: null };
  const { lastInsertRowid } = insert.run({
    senderId,
    recipientId,
    at,
    ...content,
    delivery: byDm ? 'waiting' : 'inbox',
  });
  trim.run({ senderId, recipientId, isNotice: Number(isNotice), kept: isNotice ? NOTICES_KEPT : LETTERS_KEPT });
  flag.run({ recipientId });
  return Number(lastInsertRowid);
}

/** Adds goods to the sender's last message, if that is an unread notice of the same kind. Tells whether it was. */
export function addToNotice(db: Database, senderId: number, recipientId: number, more: Notice): boolean {
  const { lastFrom, reword, flag } = queries(db);
  const { id, notice, read } = lastFrom.get({ senderId, recipientId }) ?? {};
  if (read || notice?.key !== more.key || notice.world !== more.world) return false;
  reword.run({ id, notice: JSON.stringify({ ...more, ...combine(notice, more) }) });
  flag.run({ recipientId });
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

const isWaiting = sql`${messages.delivery} = 'waiting'`;
/** No lease or retry is this long, so a DM that is due later still dates from before the clock was set back. */
const LONGEST_WAIT_MS = 120_000;
const isDue = (now: number | SQL): SQL | undefined =>
  and(isWaiting, or(lte(messages.dueAt, now), gt(messages.dueAt, sql`${now} + ${LONGEST_WAIT_MS}`)));

const anyDue = prepared((db) => db.select({ id: messages.id }).from(messages).where(isDue(p.at)).prepare());

/** Takes the next DM that is due, hiding it from other processes until `leaseUntil`. */
export function leaseNextDm(db: Database, now: number, leaseUntil: number): Message | undefined {
  if (!anyDue(db).get({ at: now })) return undefined;
  const due = db
    .select({ id: messages.id })
    .from(messages)
    .where(isDue(now))
    .orderBy(messages.dueAt, messages.id)
    .limit(1);
  return db
    .update(messages)
    .set({ dueAt: leaseUntil, attempts: sql`${messages.attempts} + 1` })
    .where(inArray(messages.id, due))
    .returning()
    .get();
}

export function updateDelivery(db: Database, id: number, changes: Partial<Pick<Message, 'delivery' | 'dueAt'>>): void {
  db.update(messages)
    .set(changes)
    .where(and(eq(messages.id, id), isWaiting))
    .run();
}
