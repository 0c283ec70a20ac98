import { isHeroOf, isInWorld } from '../../db/queries.js';
import { listings, prices } from '../../db/schema/market.js';
import type { Feature } from '../../game/feature.js';
import { marketCommands } from './commands.js';
import { listedItems } from './store.js';

export const marketFeature: Feature = {
  topic: 'goods',
  commands: marketCommands,
  shortcuts: ({ server }) => ({ server: [server.trading && 'market browse'] }),
  missingIds: ({ db, server }, world) =>
    listedItems(db, { serverId: server.id, world: world.id }).filter((id) => !world.items.has(id)),
  worldData: (serverId, world) => [[prices, isInWorld(prices, serverId, world)]],
  personalData: (playerId) => [[listings, isHeroOf(listings.heroId, playerId)]],
};
