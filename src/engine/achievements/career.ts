import type { GameState } from '../game-state.js';
import type { World } from '../world.js';

/** The relics that a player has enshrined, and the families that those finish. */
export interface Collected {
  readonly relics: readonly string[];
  readonly families: readonly string[];
}

/** A player in a world. They may have no hero there. */
export interface Career {
  readonly world: World;
  readonly state: GameState | undefined;
  readonly tallies: ReadonlyMap<string, number>;
  collected(): Collected | undefined;
}

/** A count of things that a world defines, of which a player can have every one. */
interface Completable {
  readonly section: 'places' | 'quests' | 'monsters' | 'spells' | 'skills' | 'relics' | 'families';
  /** The sets that can be completed, where they are not the whole section. */
  sets?(world: World): string[][];
  held(career: Career): readonly string[] | undefined;
}

export function killed({ progress }: GameState): string[] {
  return Object.keys(progress.kills).filter((id) => progress.kills[id]);
}

function idsWhere<Entry>(section: ReadonlyMap<string, Entry>, fits: (entry: Entry) => boolean): string[] {
  return [...section].filter(([, entry]) => fits(entry)).map(([id]) => id);
}

const monsters: Completable = { section: 'monsters', held: ({ state }) => state && killed(state) };
const skills: Completable = { section: 'skills', held: ({ state }) => state?.player.skills };

const COMPLETABLE: Readonly<Record<string, Completable>> = {
  places: { section: 'places', held: ({ state }) => state?.progress.visited },
  quests: { section: 'quests', held: ({ state }) => state?.player.rewardedQuests },
  spells: { section: 'spells', held: ({ state }) => state?.player.spellbook },
  monsters,
  bosses: { ...monsters, sets: (world) => [idsWhere(world.monsters, ({ boss }) => boss)] },
  skills,
  'path-skills': {
    ...skills,
    sets: (world) => [...world.paths.keys()].map((id) => idsWhere(world.skills, ({ path }) => path === id)),
  },
  enshrined: { section: 'relics', held: (career) => career.collected()?.relics },
  families: { section: 'families', held: (career) => career.collected()?.families },
};

/**
 * A count that asks for as many as the world has without its add-ons means every one of those, and nothing that an
 * add-on brings can stand in for one. This gives how many of them a player has, and nothing for any other count.
 */
export function progressTowardsEvery(career: Career, count: string, least: number): number | undefined {
  const { world } = career;
  const { additions } = world;
  const completable = COMPLETABLE[count];
  if (!additions || !completable) return undefined;
  const { section, sets, held } = completable;
  const wanted = (sets?.(world) ?? [[...world[section].keys()]])
    .map((ids) => ids.filter((id) => !additions.has(`${section}/${id}`)))
    .filter((ids) => ids.length === least);
  if (wanted.length === 0) return undefined;
  const own = new Set(held(career));
  return Math.max(...wanted.map((ids) => ids.filter((id) => own.has(id)).length));
}
