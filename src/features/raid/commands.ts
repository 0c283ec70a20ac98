import { claimableAt, matchStatus, ROUND_MS } from '../../engine/deadlines.js';
import {
  beginRaid,
  bossOfTheDay,
  chooseAction,
  PARTY,
  type Raid,
  retreat,
  selectParty,
  TIERS,
  type Tier,
} from '../../engine/fights/raid.js';
import { ensureLight, NOTHING } from '../../engine/goods/goods.js';
import { surrender } from '../../engine/goods/transfer.js';
import type { Player } from '../../engine/hero/player.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { ensureOverdue } from '../../game/members/challenges.js';
import { actionOptions, battleActionOf, inMatch } from '../../game/options/battle-actions.js';
import { choice, line, type Option, optional, serial, thing } from '../../game/options/options.js';
import { candidatesById } from '../../game/options/things.js';
import { refuseShowing } from '../../game/refusals/refusal-with-screen.js';
import { nav } from '../../screens/controls.js';
import { lines, type Screen } from '../../screens/screen.js';
import { advanceRaid } from './outcome.js';
import { raidScreen, spellsScreen } from './screens.js';
import {
  findRaid,
  insertRaid,
  liveRaidOf,
  liveRaidsIn,
  putRaider,
  type Raider,
  type RaidRow,
  raidersOf,
  removeRaider,
  updateRaid,
} from './store.js';

function refuseOver(code: string, row: RaidRow): never {
  return refuseShowing(code, {}, (context) => raidScreen(context, row));
}

function raidAt(context: Context, statuses: readonly RaidRow['status'][], id: number): RaidRow {
  const row = findRaid(context.db, id);
  if (row?.serverId !== context.server.id) refuse('match-gone');
  context.enter(row.world);
  if (!statuses.some((status) => status === matchStatus(row, context.now))) refuseOver('match-moved-on', row);
  return row;
}

function memberOf(context: Context, row: RaidRow): Raider {
  const hero = context.findHero();
  return raidersOf(context.db, row.id).find(({ heroId }) => heroId === hero?.id) ?? refuse('raid-not-in');
}

function enter(context: Context, row: RaidRow): Screen {
  context.provideHero();
  const { db, now, hero, world } = context;
  const current = liveRaidOf(db, hero.id, now);
  if (current) refuseOver('raid-under-way', current);
  const party = raidersOf(db, row.id);
  if (party.length >= PARTY.most) refuse('party-full', PARTY);
  ensureLight(world, hero.state.player);
  putRaider(db, { raidId: row.id, heroId: hero.id, seat: (party.at(-1)?.seat ?? -1) + 1 });
  return raidScreen(context, row);
}

function advance(context: Context, row: RaidRow, chosen: Raid, isForced = false): Screen {
  return raidScreen(context, advanceRaid(context, row, chosen, isForced));
}

function roundOf(context: Context, id: number, round: number): { row: RaidRow; raid: Raid; member: Raider } {
  const row = raidAt(context, ['playing'], id);
  const member = memberOf(context, row);
  if (row.raid?.battle.round !== round) refuseOver('match-moved-on', row);
  return { row, raid: row.raid, member };
}

const boss = thing({
  here: (context) => candidatesById(context, context.world.monsters, context.world.raids.keys()),
  missing: 'no-such-boss',
});

const tierName = choice('tier', TIERS.map(String));
const tier: Option<Tier> = { ...tierName, read: (context, given) => Number(tierName.read(context, given)) as Tier };

const open = command({
  name: 'raid',
  emoji: '🐉',
  kind: 'act',
  options: { boss: optional(boss), tier: optional(tier) },
  run(context, values): Screen {
    const { db, now, world, server, hero } = context;
    const current = liveRaidOf(db, hero.id, now);
    if (current && values.boss === undefined && values.tier === undefined)
      return { ...raidScreen(context, current), fresh: true };
    const lobby = liveRaidsIn(db, server.id, world.id, now).find(
      (row) =>
        !row.raid &&
        row.boss === (values.boss ?? row.boss) &&
        row.tier === (values.tier ?? row.tier) &&
        raidersOf(db, row.id).length < PARTY.most,
    );
    // A party that is already gathering is shown, to be joined, so that nobody waits alone in a second one.
    if (lobby && !current) return { ...raidScreen(context, lobby), fresh: true };
    const id = values.boss ?? bossOfTheDay(world, now);
    const row = insertRaid(db, {
      serverId: server.id,
      world: world.id,
      boss: id,
      tier: values.tier,
      status: 'offered',
      at: now,
    });
    return { ...enter(context, row), fresh: true };
  },
});

const button = { kind: 'act', hidden: true, options: { raid: serial } } as const;

const join = command({
  ...button,
  name: 'raid join',
  emoji: '🐉',
  run: (context, { raid }): Screen => enter(context, raidAt(context, ['offered'], raid)),
});

const leave = command({
  ...button,
  name: 'raid leave',
  emoji: '🐉',
  run(context, values): Screen {
    const { db } = context;
    const row = raidAt(context, ['offered', 'playing'], values.raid);
    const member = memberOf(context, row);
    if (row.raid) {
      putRaider(db, { ...member, gone: true });
      return advance(context, row, retreat(row.raid, member.seat));
    }
    removeRaider(db, member);
    return raidScreen(context, raidersOf(db, row.id).length > 0 ? row : updateRaid(db, row, { status: 'withdrawn' }));
  },
});

const begin = command({
  ...button,
  name: 'raid begin',
  emoji: '🐉',
  run(context, values): Screen {
    const row = raidAt(context, ['offered'], values.raid);
    const { t, db, world, custody } = context;
    memberOf(context, row);
    ensureLight(world, context.state.player);
    const lobby = raidersOf(db, row.id);
    const sheetOf = ({ heroId }: Raider): Player => context.heroWithId(heroId).state.player;
    const party = selectParty(world, lobby, sheetOf);
    const behind = lobby.filter((raider) => !party.includes(raider));
    for (const raider of behind) removeRaider(db, raider);
    const players = party.map((raider, seat) => {
      putRaider(db, { ...raider, seat });
      return custody.move(context.heroWithId(raider.heroId), 'raid', (turn) => surrender(turn, NOTHING)).state.player;
    });
    const note = lines(...behind.map((raider) => t('raid-left-behind', { name: sheetOf(raider).name })));
    return { note, ...advance(context, row, beginRaid(world, find(world.raids, row.boss), players, row.tier)) };
  },
});

const act = command({
  ...button,
  name: 'raid act',
  emoji: '🐉',
  options: { raid: serial, round: serial, ...actionOptions },
  run(context, values): Screen {
    const { row, raid, member } = roundOf(context, values.raid, values.round);
    const isOverdue = context.now >= claimableAt(row, context, ROUND_MS);
    const action = battleActionOf(context, values);
    const chosen = inMatch(() => chooseAction(context.world, raid, member.seat, action, isOverdue));
    if (!member.acted) putRaider(context.db, { ...member, acted: true });
    // Choosing again once the time is up is as good as pressing on.
    const screen = advance(context, row, chosen, member.seat in raid.deeds);
    const picked = { note: context.t('raid-picked'), rows: [[nav(context.t, 'raid spells', { raid: row.id })]] };
    return { ...screen, live: screen.live && { ...screen.live, ...(values.spell && { picked }) } };
  },
});

const spells = command({
  ...button,
  name: 'raid spells',
  emoji: '✨',
  kind: 'view',
  run(context, values): Screen {
    const row = raidAt(context, ['playing'], values.raid);
    const { seat } = memberOf(context, row);
    return spellsScreen(context, row.id, row.raid ?? refuse('match-gone'), seat);
  },
});

/** Any member can change a lobby's boss or tier. */
const plan = command({
  ...button,
  name: 'raid plan',
  emoji: '🐉',
  options: { raid: serial, boss: line(64), tier },
  run(context, values): Screen {
    const row = raidAt(context, ['offered'], values.raid);
    memberOf(context, row);
    if (!context.world.raids.has(values.boss)) refuse('no-such-boss', { name: values.boss });
    return raidScreen(context, updateRaid(context.db, row, { boss: values.boss, tier: values.tier }));
  },
});

const pressOn = command({
  ...button,
  name: 'raid press',
  emoji: '🐉',
  options: { raid: serial, round: serial },
  run(context, values): Screen {
    const { row, raid } = roundOf(context, values.raid, values.round);
    ensureOverdue(context, row, ROUND_MS);
    return advance(context, row, raid, true);
  },
});

const show = command({
  ...button,
  name: 'raid show',
  emoji: '🐉',
  kind: 'view',
  run: (context, { raid }): Screen => ({
    ...raidScreen(context, raidAt(context, ['offered', 'playing'], raid)),
    fresh: true,
  }),
});

export const raidCommands = [open, show, join, leave, plan, begin, act, spells, pressOn];
