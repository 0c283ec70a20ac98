import type { Player } from '../hero/player.js';
import { refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { type Family, find, type Goods, type Item, type Relic, type World } from '../world.js';
import { award, combine, ensureUnderCaps, lose, NOTHING, stack } from './goods.js';
import { give } from './transfer.js';

/** The families that have relics, each with them. */
export function familiesOf(world: World): { family: Family; relics: Relic[] }[] {
  const members = new Map([...world.families].map(([id, family]) => [id, { family, relics: [] as Relic[] }]));
  for (const relic of world.relics.values()) members.get(relic.family)?.relics.push(relic);
  return [...members.values()].filter(({ relics }) => relics.length > 0);
}

/**
 * The family that the fewest others have as their vein, and never the player's last. Of equals it is the next in order,
 * so that six players who each have a different one go on doing so when they all change.
 */
export function chooseVein(world: World, others: readonly string[], last?: string): string | undefined {
  const ids = familiesOf(world).map(({ family }) => family.id);
  const at = ids.indexOf(last ?? '');
  const users = (id: string): number => others.filter((vein) => vein === id).length;
  return [...ids.slice(at + 1), ...ids.slice(0, Math.max(0, at))].sort((a, b) => users(a) - users(b))[0] ?? ids[0];
}

function relicIn(world: World, id: string): NonNullable<Item['relic']> {
  const { relic, name } = find(world.items, id);
  return relic ?? refuse('only-relics', { item: name });
}

/** Gives up one of each of the items, of any grade, and returns their relics. They leave the game, so this seals the past. */
export function enshrine(turn: Turn, enshrined: ReadonlySet<string>, items: readonly string[]): string[] {
  const relics = items.map((id) => relicIn(turn.world, id).id);
  const twice = relics.find((id, index) => enshrined.has(id) || relics.indexOf(id) < index);
  if (twice !== undefined) refuse('enshrined-already', { item: find(turn.world.relics, twice).name });
  give(turn, heapOf(items));
  return relics;
}

export function heapOf(items: readonly string[]): Goods {
  return items.reduce((sum, id) => combine(sum, stack(id, 1)), NOTHING);
}

/** A few relics, of any grade, make the first grade of another. */
export function exchange(turn: Turn, given: readonly string[], wanted: string): void {
  const { world, state } = turn;
  ensurePeace(state);
  for (const id of given) relicIn(world, id);
  if (given.length !== world.builds.exchange)
    refuse('exchange-short', { need: world.builds.exchange, have: given.length });
  const [price, goods] = [heapOf(given), stack(find(world.relics, wanted).id, 1)];
  lose(turn, price);
  ensureUnderCaps(world, state.player, goods);
  turn.events.push({ type: 'lost', goods: price });
  award(turn, goods);
}

/**
 * The bag's relics, up to an exchange's worth of each, in the order in which they are best parted with: the lowest grade first, and
 * within a grade the smallest heaps, which are furthest from being fused. The last of one that the reliquary lacks waits.
 */
export function sparesFirst(world: World, { inventory }: Player, enshrined: ReadonlySet<string>): string[] {
  const pieces = Object.entries(inventory).flatMap(([id, held]) => {
    const { relic } = find(world.items, id);
    if (!relic) return [];
    return Array.from({ length: Math.min(held, world.builds.exchange) }, (_, index) => {
      const isLast = index === held - 1;
      return { id, held, grade: relic.grade, isLacking: Number(isLast && !enshrined.has(relic.id)) };
    });
  });
  return pieces.sort((a, b) => a.grade - b.grade || a.isLacking - b.isLacking || a.held - b.held).map(({ id }) => id);
}
