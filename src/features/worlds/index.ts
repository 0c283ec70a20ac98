import type { Feature } from '../../game/feature.js';
import { offer } from '../../game/refusals.js';
import { worldCommands } from './commands.js';
import { adminWorldCommands } from './uploads.js';

export const worldsFeature: Feature = {
  topic: 'explore',
  commands: [...worldCommands, ...adminWorldCommands],
  heroless: true,
  remedies: { 'world-changed': offer('world list', 'hero delete') },
};
