import { type DuelRow, findDuel, insertDuel, liveDuelOf, matchStatus, updateDuel } from '../../db/matches.js';
import type { Side } from '../../engine/battle/fighter.js';
import { claimableAt } from '../../engine/deadlines.js';
import { beginDuel, type Duel, duelResult, duelTurn, otherSide } from '../../engine/fights/duel.js';
import { coins, ensureHeld, ensureLight } from '../../engine/goods/goods.js';
import { surrender } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import { actionOptions, battleActionOf, inMatch } from '../../game/battle-options.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { heroName } from '../../game/letters.js';
import { notify, notifyAccepted, pingOf } from '../../game/notices.js';
import { person, serial } from '../../game/options.js';
import { refuseShowing } from '../../game/refusal-with-screen.js';
import { gold } from '../../game/things.js';
import { time } from '../../i18n/markup.js';
import type { Screen } from '../../screens/screen.js';
import { endDuel } from './outcome.js';
import { duelScreen } from './screens.js';

function refuseOver(code: string, row: DuelRow): never {
  return refuseShowing(code, {}, (context) => duelScreen(context, row));
}

function duelOf(context: Context, id: number): { row: DuelRow; side: Side } {
  const { db, player } = context;
  const row = findDuel(db, id) ?? refuse('match-gone');
  const [first, second] = context.partiesTo(row);
  if (first.playerId !== player.id && second.playerId !== player.id) refuse('match-not-yours');
  context.world = context.worldWithId(first.world);
  return { row, side: first.playerId === player.id ? 0 : 1 };
}

function duelAt(context: Context, status: DuelRow['status'], id: number): { row: DuelRow; side: Side } {
  const found = duelOf(context, id);
  if (matchStatus(found.row, context.now) !== status) refuseOver('match-moved-on', found.row);
  return found;
}

function ensureFree(context: Context): void {
  const current = liveDuelOf(context.db, context.hero.id, context.now);
  if (current) refuseOver('duel-under-way', current);
}

function ensureStakesOn({ server }: Context, stake: number): void {
  if (stake > 0 && !server.stakes) refuse('stakes-off');
}

function advance(context: Context, row: DuelRow, duel: Duel): Screen {
  const result = duelResult(duel);
  if (result !== undefined)
    return duelScreen(context, endDuel(context, { ...row, duel }, result === 'draw' ? null : result, 'blows'));
  return duelScreen(
    context,
    updateDuel(context.db, row, { duel, status: 'playing', version: row.version + 1, at: context.now }),
  );
}

const challenge = command({
  name: 'duel',
  kind: 'act',
  options: { player: person, stake: gold },
  run(context, { player, stake = 0 }) {
    const { t, db, now, world, hero } = context;
    ensureFree(context);
    const rival = context.partner(player);
    const theirs = liveDuelOf(db, rival.id, now);
    // Two challenges that cross are one: the first is shown again, to be answered.
    if (theirs?.secondId === hero.id) return duelScreen(context, theirs);
    ensureStakesOn(context, stake);
    for (const { state } of [hero, rival]) ensureHeld(world, state.player, coins(stake));
    ensureLight(world, hero.state.player);
    const row = insertDuel(db, { firstId: hero.id, secondId: rival.id, stake, status: 'offered', at: now });
    return {
      ...duelScreen(context, row),
      note: t('duel-challenge', { name: heroName(context, hero) }),
      ping: pingOf(context, rival.playerId),
    };
  },
});

const button = { kind: 'act', hidden: true, options: { duel: serial } } as const;

const accept = command({
  ...button,
  name: 'duel accept',
  run(context, { duel }) {
    const { row, side } = duelAt(context, 'offered', duel);
    if (side === 0) refuse('own-challenge');
    ensureFree(context);
    ensureStakesOn(context, row.stake);
    const { world, custody } = context;
    const [first, second] = context.partiesTo(row);
    context.ensureApproachable({ id: context.playerWithId(first.playerId).userId });
    for (const hero of [first, second]) {
      const { player } = hero.state;
      ensureLight(world, player, 'rival-overloaded');
      custody.move(
        hero,
        'duel',
        (turn) => surrender(turn, coins(row.stake)),
        (hero === first ? second : first).playerId,
      );
    }
    notifyAccepted(context, first, 'duel-accepted', row.at);
    return advance(context, row, beginDuel(world, first.state.player, second.state.player));
  },
});

const decline = command({
  ...button,
  name: 'duel decline',
  run: (context, { duel }) =>
    duelScreen(
      context,
      updateDuel(context.db, duelAt(context, 'offered', duel).row, { status: 'withdrawn', at: context.now }),
    ),
});

const act = command({
  ...button,
  name: 'duel act',
  options: { duel: serial, version: serial, ...actionOptions },
  run(context, values) {
    const { row, side } = duelAt(context, 'playing', values.duel);
    if (!row.duel || values.version !== row.version) refuseOver('match-moved-on', row);
    if (row.duel.turn !== side) refuse('not-your-turn');
    const { duel } = row;
    return advance(
      context,
      row,
      inMatch(() => duelTurn(context.world, duel, battleActionOf(context, values))),
    );
  },
});

const giveUp = command({
  ...button,
  name: 'duel yield',
  run(context, { duel }) {
    const { row, side } = duelAt(context, 'playing', duel);
    return duelScreen(context, endDuel(context, row, otherSide(side), 'yield'));
  },
});

const claimWin = command({
  ...button,
  name: 'duel claim',
  run(context, { duel }) {
    const { row, side } = duelAt(context, 'playing', duel);
    if (row.duel?.turn === side) refuse('your-turn');
    if (context.now < claimableAt(context, row)) refuse('too-early', { when: time(claimableAt(context, row)) });
    notify(context, context.partiesTo(row)[otherSide(side)], 'duel-claimed', coins(row.stake));
    return duelScreen(context, endDuel(context, row, side, 'time'));
  },
});

const show = command({
  ...button,
  name: 'duel show',
  kind: 'view',
  run: (context, { duel }) => ({ ...duelScreen(context, duelOf(context, duel).row), fresh: true }),
});

export const duelCommands = [challenge, show, accept, decline, act, giveUp, claimWin];
