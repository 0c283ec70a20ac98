import type { Feature } from '../../game/feature.js';
import { exploreCommands } from './commands.js';
import { verbCommands } from './verbs.js';

export const exploreFeature: Feature = {
  topic: 'explore',
  commands: [...exploreCommands, ...verbCommands],
};
