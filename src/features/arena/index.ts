import { addMonster, clearArena, monstersMet, startBattle } from '../../engine/fights/arena.js';
import { healBeforeFight } from '../../engine/hero/recovery.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { optional, thing, yesNo } from '../../game/options/options.js';
import { candidate, candidates } from '../../game/options/things.js';
import { showMove } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { arenaScreen } from '../../screens/arena.js';

const monster = thing({
  here: (context) =>
    monstersMet(context.world, context.state).map((met) =>
      candidate(context, met, () => context.t('level', { level: met.level })),
    ),
  elsewhere: (context) => candidates(context, context.world.monsters.values()),
  missing: 'monster-unmet',
});

const arenaCommands = [
  command({ name: 'arena list', kind: 'view', options: {}, run: (context) => arenaScreen(context) }),
  command({
    name: 'arena add',
    kind: 'move',
    options: { monster },
    run: (context, values) => showMove(context, 'arena', (turn) => addMonster(turn, values.monster)),
  }),
  command({
    name: 'arena random',
    kind: 'move',
    options: {},
    run: (context) => showMove(context, 'arena', addMonster),
  }),
  command({ name: 'arena clear', kind: 'move', options: {}, run: (context) => showMove(context, 'arena', clearArena) }),
  command({
    name: 'arena start',
    kind: 'move',
    options: { heal: optional(yesNo) },
    run: (context, { heal }) =>
      showMove(context, 'fight', (turn) => {
        if (heal) healBeforeFight(turn);
        startBattle(turn);
      }),
  }),
];

export const arenaFeature: Feature = {
  topic: 'fight',
  commands: arenaCommands,
  shortcuts: ({ world }) => ({ play: [world.monsters.size > 0 && 'arena list'] }),
  remedies: { 'queue-empty': offer('arena list'), 'queue-full': offer('arena list') },
};
