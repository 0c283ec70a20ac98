import type { Feature } from '../../game/feature.js';
import { historyCommands } from './commands.js';
import { replayCommand } from './replay.js';

const commands = [...historyCommands, replayCommand];

export const historyFeature: Feature<typeof commands> = {
  topic: 'history',
  commands,
  shortcuts: ({ server }) => ({
    first: [server.undo && 'undo'],
    game: [server.undo && 'redo', server.undo && 'saves', 'replay'],
  }),
};
