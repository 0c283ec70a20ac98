import type { Battle, Foe } from './battle/fighter.js';
import type { GameState } from './game-state.js';
import { holdings } from './goods/goods.js';
import { pileKey } from './places/geography.js';
import { holdersOf } from './places/holders.js';
import type { World } from './world.js';

function absent(
  definitions: ReadonlyMap<string, unknown> | undefined,
  ids: readonly (string | null | undefined)[],
): string[] {
  return ids.filter((id): id is string => typeof id === 'string' && !definitions?.has(id));
}

export function missingForFoe(world: World, foe: Foe): string[] {
  if (typeof foe === 'string') return absent(world.monsters, [foe]);
  return [
    ...absent(world.arena?.forms, [foe.form]),
    ...absent(world.arena?.names, [foe.name]),
    ...absent(world.moves, [foe.move]),
  ];
}

export function missingForBattle(world: World, battle: Battle): string[] {
  return battle.fighters.flatMap(({ hero, foe, announced }) => [
    ...(foe === undefined ? [] : missingForFoe(world, foe)),
    ...absent(world.moves, [announced?.move]),
    ...absent(world.races, [hero?.race]),
    ...absent(world.skills, hero?.skills ?? []),
    ...absent(world.spells, hero?.spellbook ?? []),
    ...absent(world.items, hero?.items ?? []),
  ]);
}

/** The ids that a hero's game uses and a world lacks. A worn item must also still fit its slot. */
export function missingForGame(world: World, { player, progress, location, fight }: GameState): string[] {
  const dropped = Object.values(progress.dropped).flatMap((pile) => Object.keys(pile));
  const misfits = Object.entries(player.equipment).flatMap(([slot, id]) => {
    const item = world.items.get(id);
    return item && !slot.startsWith(item.kind) ? [id] : [];
  });
  return [
    ...absent(world.races, [player.race]),
    ...absent(world.places, [location, progress.lastTown, ...progress.visited]),
    ...absent(world.items, [...Object.keys(holdings(player).items), ...dropped]),
    ...misfits,
    ...absent(
      holdersOf(world),
      Object.keys(progress.dropped).map((key) => key.split(pileKey(''))[1]),
    ),
    ...absent(world.endings, [progress.ending]),
    ...absent(world.spells, player.spellbook),
    ...absent(world.skills, player.skills),
    ...absent(world.quests, [...Object.keys(player.quests), ...player.completedQuests]),
    ...absent(world.monsters, [progress.bounty?.monster]),
    ...progress.arena.flatMap((foe) => missingForFoe(world, foe)),
    ...(fight ? missingForBattle(world, fight.battle) : []),
  ];
}

/** Drops what a hero only remembers of places, quests and prey that the world no longer has. No goods go with it. */
export function forgetMissing(world: World, { player, progress }: GameState): void {
  const isQuest = (id: string): boolean => world.quests.has(id);
  player.quests = Object.fromEntries(Object.entries(player.quests).filter(([id]) => isQuest(id)));
  player.completedQuests = player.completedQuests.filter(isQuest);
  player.rewardedQuests = player.rewardedQuests.filter(isQuest);
  progress.visited = progress.visited.filter((id) => world.places.has(id));
  if (!world.places.has(progress.lastTown)) progress.lastTown = world.start.place;
  if (progress.bounty && !world.monsters.has(progress.bounty.monster)) progress.bounty = null;
}
