import { addMonster, clearArena, monstersMet, startBattle } from '../../engine/fights/arena.js';
import { healBeforeFight } from '../../engine/hero/recovery.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { kennelOf } from '../../game/members/kennels.js';
import { optional, thing, yesNo } from '../../game/options/options.js';
import { suggestingMoves } from '../../game/options/suggestions.js';
import { candidate, candidates } from '../../game/options/things.js';
import { showMove } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { arenaScreen } from '../../screens/arena.js';
import type { Screen } from '../../screens/screen.js';

const monster = thing({
  here: (context) =>
    monstersMet(context.world, context.state).map((met) =>
      candidate(context, met, () => context.t('level', { level: met.level })),
    ),
  elsewhere: (context) => candidates(context, context.world.monsters.values()),
  missing: 'monster-unmet',
});

const arenaCommands = [
  command({
    name: 'arena list',
    emoji: '🏟️',
    kind: 'view',
    options: {},
    run: (context): Screen => arenaScreen(context.view),
  }),
  command({
    name: 'arena add',
    emoji: '🏟️',
    kind: 'move',
    options: { monster: suggestingMoves(monster, addMonster) },
    run: (context, values): Screen => showMove(context, 'arena', (turn) => addMonster(turn, values.monster)),
  }),
  command({
    name: 'arena random',
    emoji: '🏟️',
    kind: 'move',
    options: {},
    run: (context): Screen => showMove(context, 'arena', addMonster),
  }),
  command({
    name: 'arena clear',
    emoji: '🏟️',
    kind: 'move',
    options: {},
    run: (context): Screen => showMove(context, 'arena', clearArena),
  }),
  command({
    name: 'arena start',
    emoji: '🏟️',
    kind: 'move',
    options: { heal: optional(yesNo) },
    run: (context, { heal }): Screen =>
      showMove(context, 'fight', (turn) => {
        if (heal) healBeforeFight(turn);
        startBattle(turn, kennelOf(context, context.hero).called);
      }),
  }),
];

export const arenaFeature: Feature<typeof arenaCommands> = {
  topic: 'fight',
  commands: arenaCommands,
  shortcuts: ({ world }) => ({ play: [world.monsters.size > 0 && 'arena list'] }),
  remedies: { 'queue-empty': offer('arena list'), 'queue-full': offer('arena list') },
};
