import type { Feature } from '../../game/feature.js';
import { historyCommands } from './commands.js';
import { replayCommand } from './replay.js';

export const historyFeature: Feature = {
  topic: 'history',
  commands: [...historyCommands, replayCommand],
};
