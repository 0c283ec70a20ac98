import { HEAL } from '../battle/actions.js';
import { ensureUnderCaps, gain, holdings, lose, stack } from '../goods/goods.js';
import { refuse } from '../refusal.js';
import type { Dice } from '../rolls.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find, type Item, RELIC_SLOTS, type Relic, type Slot, type World } from '../world.js';
import { type Player, raceOf } from './player.js';

/** So many alike fuse into one of the next grade. */
export const FUSED = 3;

interface RelicSlot {
  readonly slot: Slot;
  /** The level from which it is open. */
  readonly level: number;
  readonly item?: Item;
}

export function ensureRelics({ relics }: World): void {
  if (relics.size === 0) refuse('no-relics');
}

export function relicSlots(world: World, { equipment }: Player): RelicSlot[] {
  return RELIC_SLOTS.map((slot, index) => {
    const id = equipment[slot];
    return { slot, level: world.builds.slots[index] ?? 1, item: id === undefined ? undefined : find(world.items, id) };
  });
}

/** The level at which the first slot opens. */
export function relicLevel(world: World): number {
  return Math.min(...world.builds.slots);
}

/** Whether all that a relic does waits for Heal, which this hero's people lack and nothing teaches. */
export function lacksHealFor(world: World, player: Player, { traits }: Item): boolean {
  const needsHeal = traits.every((it) =>
    it.kind === 'uses' ? it.of === HEAL : it.kind === 'trigger' && it.on === 'heal',
  );
  return needsHeal && traits.length > 0 && !raceOf(world, player)?.healing;
}

/** The slot that holds any grade of the same relic. */
export function slotWithTwin(world: World, player: Player, { relic }: Item): RelicSlot | undefined {
  return relicSlots(world, player).find(({ item }) => item && item.relic?.id === relic?.id);
}

/** Where a relic would go. `instead` is a slot whose relic makes way. */
export function slotForRelic(world: World, player: Player, item: Item, instead?: Slot): Slot {
  const twin = slotWithTwin(world, player, item);
  if (twin?.item && twin.slot !== instead) refuse('relic-twin', { item: twin.item.name });
  const free = relicSlots(world, player).find(({ slot, item: worn }) => (instead ? slot === instead : !worn));
  if (!free) refuse('relic-slots-full', { slots: RELIC_SLOTS.length });
  return player.level >= free.level ? free.slot : refuse('relic-slot-shut', { level: free.level });
}

/** What fusing an item would make, and for how much gold. */
export function fusionOf(world: World, { relic }: Item): { item: Item; gold: number } | undefined {
  const id = relic && find(world.relics, relic.id).grades[relic.grade];
  return relic && id ? { item: find(world.items, id), gold: world.builds.fuse[relic.grade - 1] ?? 0 } : undefined;
}

/** Those in the bag go first. If the worn one is needed too, the new relic takes its slot. */
export function fuse(turn: Turn, id: string): void {
  const { world, state } = turn;
  const { player } = state;
  ensurePeace(state);
  const item = find(world.items, id);
  if (!item.relic) refuse('not-a-relic', { item: item.name });
  const made = fusionOf(world, item) ?? refuse('relic-top-grade', { item: item.name });
  const have = holdings(player).items[id] ?? 0;
  if (have < FUSED) refuse('relics-unlike', { item: item.name, need: FUSED, have });
  const slot = (player.inventory[id] ?? 0) < FUSED ? slotWithTwin(world, player, item)?.slot : undefined;
  lose(turn, { gold: made.gold, items: { [id]: slot ? FUSED - 1 : FUSED } });
  if (slot) player.equipment[slot] = made.item.id;
  else {
    ensureUnderCaps(world, player, stack(made.item.id, 1));
    gain(turn, stack(made.item.id, 1));
  }
  turn.events.push({ type: 'fused', item: made.item.id, gold: made.gold });
}

/** Of the relics that a player with a vein is offered, so many in four come from it. */
const FROM_VEIN = 3;

/** The relics that a find offers, unless it has been made wider. */
export const FIND_WIDTH = 2;

/** The relics of a find. They differ, so a world that has few offers fewer. */
export function rollOffer(world: World, dice: Dice, vein?: string, width = FIND_WIDTH): string[] {
  const offer: string[] = [];
  while (offer.length < Math.min(width, world.relics.size)) {
    const rest = [...world.relics.values()].filter(({ id }) => !offer.includes(id));
    const isFromVein = dice.between(1, 4) <= FROM_VEIN;
    const wanted = rest.filter(({ family }: Relic) => (family === vein) === isFromVein);
    offer.push(dice.pick(wanted.length > 0 ? wanted : rest).id);
  }
  return offer;
}
