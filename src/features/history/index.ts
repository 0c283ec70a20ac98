import type { Feature } from '../../game/feature.js';
import { historyCommands } from './commands.js';
import { replayCommand } from './replay.js';

export const historyFeature: Feature = {
  topic: 'history',
  commands: [...historyCommands, replayCommand],
  shortcuts: ({ server }) => ({
    first: [server.undo && 'undo'],
    game: [server.undo && 'redo', server.undo && 'saves', 'replay'],
  }),
};
