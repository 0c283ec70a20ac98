import { hasReachedEnding } from '../../engine/descent/access.js';
import { withPotion } from '../../engine/descent/deals.js';
import { doorsTo, FLOOR } from '../../engine/descent/rooms.js';
import { beginFloor, MOST_POTIONS, roomInPouch } from '../../engine/descent/run.js';
import { descentOf, type Run, ruleOf } from '../../engine/descent/state.js';
import { ensureLight, NOTHING, stack } from '../../engine/goods/goods.js';
import { give, surrender } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { kennelOf } from '../../game/members/kennels.js';
import { hidden, integer, line, optional, serial, TYPED_LENGTH, yesNo } from '../../game/options/options.js';
import { faint } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { type Control, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { advanceRun } from './ending.js';
import { openRun, pressInRun, resumeOrEnd, runScreen, startRun } from './playing.js';
import { doorName } from './room-screens.js';
import { deepestFloor } from './store.js';
import { DOOR_EMOJI, ruleText } from './wording.js';

const MOST_FLOORS = 9999;

/** What a floor holds, to be read before anything is risked. */
function floorScreen(context: Context, floor: number, record: number, run: Run): Screen {
  const { t, world } = context;
  const foes = FLOOR.flatMap((_, room) => doorsTo({ world, seed: floor }, run, room));
  const toFloor = (other: number, emoji: string): Control | false =>
    other >= 1 &&
    other <= record + 1 && { ...control('descent deep', t('deep-floor', { floor: other }), { floor: other }), emoji };
  return {
    title: `🕳️ ${t('deep-title')} · ${t('deep-floor', { floor })}`,
    text: paragraphs(
      t('deep-intro', { potions: MOST_POTIONS }),
      ruleText(context, ruleOf(world, run)),
      lines(...foes.map((door) => `${DOOR_EMOJI[door.kind]} ${doorName(context, door)}`)),
      lines(
        t('deep-copy', { health: run.hero.health, offence: run.hero.offence, defence: run.hero.defence }),
        faint(t('deep-armour', { percent: descentOf(world).deep?.hero.defence ?? 100 })),
      ),
    ),
    footer: t('deep-record', { floor: record }),
    colour: COLOUR.history,
    private: true,
    rows: [
      [control('descent deep', t('button-descend'), { floor, go: true }, context.state.fight ? undefined : 'primary')],
      only(toFloor(floor - 1, '◀️'), toFloor(floor + 1, '▶️'), nav(t, 'inventory'), nav(t, 'look')),
    ],
  };
}

export const deepCommand = command({
  name: 'descent deep',
  emoji: '🕳️',
  kind: 'act',
  options: { floor: optional(integer(1, MOST_FLOORS)), go: hidden(yesNo) },
  run(context, values): Screen {
    const open = openRun(context, 'deep');
    if (open) return resumeOrEnd(context, open);
    const { db, world, hero, state } = context;
    if (!world.descent?.deep) refuse('no-deep');
    if (!hasReachedEnding(world, state.player)) refuse('deep-locked');
    const record = deepestFloor(db, hero);
    const { floor = record + 1 } = values;
    if (floor > record + 1) refuse('deep-too-deep', { floor: record + 1 });
    const run = beginFloor(world, floor, state.player, kennelOf(context, hero).called);
    if (!values.go) return floorScreen(context, floor, record, run);
    ensurePeace(state);
    ensureLight(world, state.player);
    // As in a duel, or undo would give back the relics and gold that went into the copy.
    context.custody.move(hero, 'deep', (turn) => surrender(turn, NOTHING));
    return runScreen(context, startRun(context, 'deep', context.today, { world, seed: floor }, run));
  },
});

export const packCommand = command({
  name: 'descent pack',
  emoji: '🧪',
  kind: 'act',
  hidden: true,
  options: { run: serial, item: line(TYPED_LENGTH) },
  run: (context, { run: id, item }): Screen =>
    pressInRun(context, id, (row) => {
      const { run } = row;
      if (roomInPouch(run) <= 0 || !context.world.items.get(item)?.effects.length) return undefined;
      context.custody.move(context.hero, 'deep', (turn) => give(turn, stack(item, 1)));
      return runScreen(context, advanceRun(context, row, { ...run, hero: withPotion(run.hero, item, 1) }));
    }),
});
