import { type Hero, heroIdsIn } from '../../db/heroes.js';
import { worldRevisions } from '../../db/worlds.js';
import { depart } from '../../engine/departure.js';
import { copy, type GameState } from '../../engine/game-state.js';
import { award, coins, NOTHING } from '../../engine/goods/goods.js';
import { surrender } from '../../engine/goods/transfer.js';
import { forgetMissing, missingForGame } from '../../engine/references.js';
import type { Turn } from '../../engine/turn.js';
import type { World } from '../../engine/world.js';
import { notify } from '../../game/members/notices.js';
import { keepTitles } from '../../game/members/titles.js';
import type { ServerContext } from '../../game/server-context.js';
import { type Comparison, isOnlyWords } from '../../world/comparison.js';
import { reviewAll } from '../achievements/earning.js';
import { keepDungeons } from '../descent/dungeons.js';
import { returnOffers } from '../market/deals.js';

/** A step from one version of a world to the next. */
export interface Succession {
  readonly before: World;
  readonly world: World;
  readonly comparison: Comparison;
}

/** Every id that a hero's game or a feature's rows use and a new version of a world lacks. */
export function idsLost(context: ServerContext, world: World, games: readonly GameState[]): string[] {
  const ofHeroes = games.flatMap((game) => missingForGame(world, game));
  const ofFeatures = context.services.features.flatMap((feature) => feature.missingIds?.(context, world) ?? []);
  return [...new Set([...ofHeroes, ...ofFeatures])];
}

function heroesOfWorld(context: ServerContext, world: string): Hero[] {
  return heroIdsIn(context.db, context.server.id, world).map((id) => context.heroWithId(id));
}

export function gamesIn(context: ServerContext, world: string): GameState[] {
  return heroesOfWorld(context, world).map(({ state }) => state);
}

/** Goods that are worth something else now make the past another game, and an order another bargain. */
export function sealsThePast({ comparison: { overridden, restocked } }: Succession): boolean {
  return [...overridden, ...restocked].some(({ section }) => section === 'items');
}

/** Makes one hero fit the next version, and pays the full price for the goods that it takes. Only a loss seals the past. */
export function carryOver(
  context: ServerContext,
  hero: Hero,
  wares: World['items'],
  world: World,
  isSealed: boolean,
): void {
  const custody = context.custodyIn(world);
  if (!isSealed && missingForGame(world, hero.state).length === 0) return;
  const forgetful = copy(hero.state);
  forgetMissing(world, forgetful);
  if (!isSealed && missingForGame(world, forgetful).length === 0) {
    custody.tend(hero, ({ state }) => forgetMissing(world, state));
    return;
  }
  // A hero cannot be made whole by gear that the world lacks, so any wait for that begins again.
  if (missingForGame(world, forgetful).length > 0) hero.state = { ...hero.state, wholeAt: null };
  custody.move(hero, 'world-replaced', (turn: Turn) => {
    const { items, isMoved, isReborn } = depart(world, turn.state);
    const paid = Object.entries(items).flatMap(([id, count]) => {
      const item = wares.get(id);
      return item ? { name: item.name, gold: item.price * count } : [];
    });
    const gold = paid.reduce((sum, each) => sum + each.gold, 0);
    award(turn, coins(gold));
    surrender(turn, NOTHING);
    if (paid.length > 0)
      notify(context, hero, 'paid-off', { reach: 'screen', names: paid.map(({ name }) => name), gold });
    if (isMoved) notify(context, hero, 'moved-out', { reach: 'screen' });
    if (isReborn) notify(context, hero, 'reborn', { reach: 'screen' });
  });
}

/** Takes a server into the next version of a world, which `store` writes. */
export function succeed(context: ServerContext, succession: Succession, store: () => void): void {
  const { before, world, comparison } = succession;
  keepDungeons(context, world);
  keepTitles(context, world);
  if (comparison.dropped.length > 0) for (const feature of context.services.features) feature.letGo?.(context, world);
  const isSealed = sealsThePast(succession);
  if (isSealed) returnOffers(context, before, ({ kind }) => kind !== 'listing');
  store();
  context.adopt(world);
  if (isOnlyWords(comparison)) return;
  const heroes = heroesOfWorld(context, world.id);
  for (const hero of heroes) carryOver(context, hero, before.items, world, isSealed);
  for (const { playerId } of heroes) reviewAll(context, playerId, world);
}

export function revisionOf({ db, server }: ServerContext, id: string): number | undefined {
  return worldRevisions(db, server.id).find((stored) => stored.id === id)?.revision;
}
