import { type GameState, tally } from './game-state.js';
import { pileKey } from './places/geography.js';
import { holdersOf } from './places/holders.js';
import { forgetMissing, missingForBattle, missingForFoe } from './references.js';
import { ALL_SLOTS, type World } from './world.js';

/** What a hero has had to leave behind. */
export interface Departure {
  readonly items: Readonly<Record<string, number>>;
  readonly isMoved: boolean;
  readonly isReborn: boolean;
}

/** Brings to the bag whatever lies or is worn where it cannot stay, and then takes from it what the world lacks. */
function sortGoods(world: World, { player, progress }: GameState): Departure['items'] {
  const { inventory, equipment } = player;
  for (const [key, pile] of Object.entries(progress.dropped)) {
    const [, holder] = key.split(pileKey(''));
    const isGone = holder === undefined ? !world.places.has(key) : !holdersOf(world).has(holder);
    for (const [item, count] of Object.entries(pile).filter(([id]) => isGone || !world.items.has(id))) {
      // What the world lacks and a container holds was its stock, and never the hero's.
      if (holder === undefined || world.items.has(item)) tally(inventory, item, count);
      delete pile[item];
    }
    if (isGone) delete progress.dropped[key];
  }
  for (const slot of ALL_SLOTS) {
    const id = equipment[slot];
    if (id === undefined || slot.startsWith(world.items.get(id)?.kind ?? '?')) continue;
    tally(inventory, id, 1);
    delete equipment[slot];
  }
  const items = Object.entries(inventory).filter(([id]) => !world.items.has(id));
  for (const [id] of items) delete inventory[id];
  progress.worn = progress.worn.filter((id) => id in inventory);
  return Object.fromEntries(items);
}

/** Makes a game fit a world that has lost something it uses. The goods that it takes are for the caller to pay for. */
export function depart(world: World, state: GameState): Departure {
  const { player, progress, fight } = state;
  forgetMissing(world, state);
  const isMoved = !world.places.has(state.location);
  if (isMoved) state.location = progress.lastTown;
  if (isMoved || (fight && missingForBattle(world, fight.battle).length > 0)) state.fight = null;
  const isReborn = player.race !== null && !world.races.has(player.race);
  if (isReborn) player.race = [...world.races.keys()][0] ?? null;
  if (isReborn || player.skills.some((id) => !world.skills.has(id))) player.skills = [];
  player.spellbook = player.spellbook.filter((id) => world.spells.has(id));
  progress.arena = progress.arena.filter((foe) => missingForFoe(world, foe).length === 0);
  if (!world.endings.has(progress.ending ?? '')) progress.ending = null;
  return { items: sortGoods(world, state), isMoved, isReborn };
}
