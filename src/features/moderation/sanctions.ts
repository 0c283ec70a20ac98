import { and, desc, eq } from 'drizzle-orm';
import { isOfAccount } from '../../db/claims.js';
import type { Database } from '../../db/database.js';
import { type Hero, heroIdsOf } from '../../db/heroes.js';
import { countRows } from '../../db/queries.js';
import type { Sanction } from '../../db/sanctions.js';
import { isSilenced } from '../../db/sanctions.js';
import { adminLog, reports, sanctions } from '../../db/schema/conduct.js';
import { refuse } from '../../engine/refusal.js';
import { leaveAllActivities } from '../../game/activities/members.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { memberName } from '../../game/members/names.js';
import { notify } from '../../game/members/notices.js';
import { line, optional, page, person, serial } from '../../game/options/options.js';
import { bold, quote, time } from '../../i18n/markup.js';
import { buttonsOrMenu, COLOUR, control, navRow } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { type Control, lines, paragraphs, type Screen } from '../../screens/screen.js';
import { DEFAULT_WORLD } from '../../world/bundled.js';
import { renameHero } from '../hero/lifecycle.js';
import { offersHeld } from '../market/deals.js';
import { reviewPosts } from '../news/store.js';
import { otherMember, type Subject, subjectOf } from './accounts.js';

const REASON_LENGTH = 200;

type Kind = Sanction['kind'];

const isOfKind = (subject: Subject, kind: Kind) => and(isOfAccount(sanctions, subject), eq(sanctions.kind, kind));

function receipt({ t }: Context, note: string): Screen {
  return { note, rows: [navRow(t, 'admin reports', 'admin sanctions', 'admin log')], private: true };
}

function heroesOf(context: Context, { playerId }: Subject): Hero[] {
  return playerId === null ? [] : heroIdsOf(context.db, playerId).map((id) => context.heroWithId(id));
}

/** A hero's name is their player's own words, so under a mute they go by the name that Discord shows anyway. */
function hideName(context: Context, hero: Hero): void {
  const { player } = hero.state;
  const { name } = context.playerWithId(hero.playerId);
  if (name !== player.name && context.findWorld(hero.world))
    renameHero(context, hero, name, hero.hiddenName ?? player.name);
}

function restoreName(context: Context, hero: Hero): void {
  const { hiddenName } = hero;
  if (hiddenName && context.findWorld(hero.world)) renameHero(context, hero, hiddenName);
}

/** Gives a hero who has been away the name that their player's standing allows. */
export function reviewName(context: Context, hero: Hero): void {
  (isSilenced(context.db, hero.playerId) ? hideName : restoreName)(context, hero);
}

/** Leaves nobody dealing with a banned player's hero. */
function shutOut(context: Context, hero: Hero): void {
  for (const offer of offersHeld(context, hero)) offer.giveBack();
  reviewPosts(context);
}

/** Takes what was said about a player, who is about to be erased, out of the records that will outlast them. */
export function forgetWordsAbout(context: Context): void {
  const { db, player } = context;
  db.update(sanctions).set({ reason: null }).where(eq(sanctions.playerId, player.id)).run();
  db.update(adminLog).set({ details: {} }).where(eq(adminLog.targetId, player.id)).run();
  forgetClosedReports(db, { ...subjectOf(context, { id: player.userId }), playerId: null });
}

/** It also answers every open report about them. Imposed again, it takes the new reason, if there is one. */
export function impose(context: Context, subject: Subject, kind: Kind, name: string, reason?: string): Screen {
  const { t, db, now } = context;
  const { serverId, digest, playerId } = subject;
  const closed = db
    .update(reports)
    .set({ open: false })
    .where(and(isOfAccount(reports, subject), eq(reports.open, true)))
    .run();
  if (closed.changes === 0 && !reason && countRows(db, sanctions, isOfKind(subject, kind)) > 0)
    refuse(`already-${kind}`, { name });
  db.insert(sanctions)
    .values({ serverId, digest, playerId, kind, reason, at: now })
    .onConflictDoUpdate({ target: [sanctions.serverId, sanctions.digest, sanctions.kind], set: { kind, reason } })
    .run();
  forgetClosedReports(db, subject);
  for (const hero of heroesOf(context, subject)) {
    if (kind === 'mute') hideName(context, hero);
    else shutOut(context, hero);
  }
  if (kind === 'ban' && playerId !== null) leaveAllActivities(context, playerId);
  return receipt(context, t(`imposed-${kind}`, { name }));
}

/** Only an open report outlasts the erasure of the one whom it is about. */
export function forgetClosedReports(db: Database, subject: Subject): void {
  if (subject.playerId === null)
    db.delete(reports)
      .where(and(isOfAccount(reports, subject), eq(reports.open, false)))
      .run();
}

function lift(context: Context, subject: Subject, kind: Kind, name: string): Screen {
  const { t, db } = context;
  if (db.delete(sanctions).where(isOfKind(subject, kind)).run().changes === 0) refuse(`not-under-${kind}`, { name });
  const { playerId } = subject;
  const heroes = heroesOf(context, subject);
  if (kind === 'mute') for (const hero of heroes) restoreName(context, hero);
  if (playerId !== null && heroes.length > 0) notify(context, { playerId, world: DEFAULT_WORLD }, `lifted-${kind}`);
  return receipt(context, t(`lifted-${kind}`, { name }));
}

const forAdmins = { kind: 'act', admin: true } as const;

const ban = command({
  ...forAdmins,
  name: 'admin ban',
  emoji: '⛔',
  options: { player: person, reason: optional(line(REASON_LENGTH)) },
  run: (context, { player, reason }): Screen =>
    impose(context, otherMember(context, player), 'ban', context.nameOf(player), reason),
});

const mute = command({
  ...forAdmins,
  name: 'admin mute',
  emoji: '🔇',
  options: { player: person },
  run: (context, { player }): Screen => impose(context, otherMember(context, player), 'mute', context.nameOf(player)),
});

const lifting = (kind: Kind) =>
  command({
    ...forAdmins,
    name: `admin un${kind}`,
    options: { player: person },
    run: (context, { player }): Screen => lift(context, subjectOf(context, player), kind, context.nameOf(player)),
  });

/** For someone who has erased their data, and whom the admin may not know by name. */
const liftNameless = command({
  ...forAdmins,
  name: 'admin lift',
  hidden: true,
  options: { sanction: serial },
  run(context, { sanction: id }): Screen {
    const isIt = and(eq(sanctions.id, id), eq(sanctions.serverId, context.server.id));
    const sanction = context.db.select().from(sanctions).where(isIt).get() ?? refuse('sanction-gone');
    return lift(context, sanction, sanction.kind, memberName(context, sanction.playerId));
  },
});

function liftControl(context: Context, { id, kind, playerId }: Sanction): Control {
  const label = context.t(`lift-${kind}`, { name: memberName(context, playerId) });
  return playerId === null
    ? control('admin lift', `${label} #${id}`, { sanction: id })
    : control(`admin un${kind}`, label, { player: context.playerWithId(playerId).userId });
}

const list = command({
  name: 'admin sanctions',
  emoji: '⛔',
  kind: 'view',
  admin: true,
  options: { page },
  run(context, values): Screen {
    const { t, db, server } = context;
    const all = db.select().from(sanctions).where(eq(sanctions.serverId, server.id)).orderBy(desc(sanctions.id)).all();
    const { shown, turners } = pageOf(t, all, 6, { command: 'admin sanctions', page: values.page });
    const entries = shown.map(({ id, kind, playerId, reason, at }) =>
      lines(
        bold(memberName(context, playerId)),
        `${t(`sanction-${kind}`)} #${id} · ${time(at)}`,
        reason && quote(reason),
      ),
    );
    return {
      title: `⛔ ${t('button-admin-sanctions')}`,
      text: paragraphs(...entries) || t('sanctions-none'),
      colour: COLOUR.plain,
      rows: [
        buttonsOrMenu(
          t('menu-which'),
          shown.map((sanction) => liftControl(context, sanction)),
        ),
        [...turners, ...navRow(t, 'admin reports', 'admin log')],
      ],
      private: true,
    };
  },
});

export const sanctionCommands = [ban, lifting('ban'), mute, lifting('mute'), list, liftNameless];
