import { isInWorld } from '../../db/queries.js';
import { heroes } from '../../db/schema/heroes.js';
import type { Board, Ranking } from '../../game/boards.js';
import type { Feature } from '../../game/feature.js';
import { racesScreen } from '../../game/present.js';
import { offer } from '../../game/refusals.js';
import { heroCommands } from './commands.js';

function board(id: string, ...order: Ranking['order']): Board {
  return {
    id,
    ranking: ({ server, world }) => ({
      rows: [heroes, isInWorld(heroes, server.id, world.id)],
      playerId: heroes.playerId,
      name: heroes.name,
      order,
    }),
  };
}

export const heroFeature: Feature = {
  topic: 'hero',
  commands: heroCommands,
  remedies: { 'no-hero': racesScreen, 'hero-exists': offer('look', 'hero show') },
  boards: [board('level', heroes.level, heroes.experience), board('gold', heroes.gold), board('bosses', heroes.bosses)],
};
