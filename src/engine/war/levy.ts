import type { Effect } from '../battle/powers.js';
import { mean, percentOf } from '../numbers.js';
import { find, type Monster, type Stats, type World } from '../world.js';
import type { Army, Hold, Leaving, SortieRule } from './army.js';
import { COMMANDER, NO_RULE, OUTPOSTS, ruleWith, STRAGGLERS } from './army.js';
import { heroWith } from './kit.js';
import type { Front } from './war.js';

/* What a world goes to war with if it names no army for a front, or nothing for a people to leave. */

/** In a hero's plain blows: one member's share of each kind of leader, and all of an escort. */
const BLOWS = { commander: 24, outpost: 7, escort: 2 };
/** The blows of a leader, and of an escort, that would fell a hero. */
const BLOWS_TO_LOSE = { leader: 9, escort: 16 };

const POWER: SortieRule = { ...NO_RULE, offence: 85 };
const BOONS: readonly SortieRule[] = [
  { ...NO_RULE, offence: 115 },
  { ...NO_RULE, rounds: 1 },
  ruleWith({ kind: 'might', with: 'plain', percent: 25 }),
  { ...NO_RULE, health: 140 },
  { ...NO_RULE, casts: 1 },
];

/** The mean of the peoples, as they come to a sortie. */
export function usualHero(world: World): Stats {
  const races = world.races.size > 0 ? [...world.races.keys()] : [null];
  const heroes = races.map((race) => heroWith(world, { race, relics: [] }, 1));
  const usual = (stat: keyof Stats): number => Math.round(mean(heroes.map((hero) => hero[stat])));
  return { health: usual('health'), offence: Math.max(1, usual('offence')), defence: usual('defence') };
}

/** A region's own monsters, the greatest first. One that has none borrows from the rest of the world. */
function monstersOf(world: World, region: string): Monster[] {
  const places = [...world.places.values()];
  const living = (where: typeof places): string[] => where.flatMap(({ monsters }) => monsters.map(({ id }) => id));
  const pools = [living(places.filter((place) => place.region === region)), living(places), [...world.monsters.keys()]];
  const { boss } = find(world.regions, region);
  const might = (monster: Monster): number => Number(monster.id === boss) + Number(monster.boss);
  return [...new Set(pools.find((ids) => ids.length > 0))]
    .filter((id) => id !== COMMANDER && id !== STRAGGLERS)
    .map((id) => find(world.monsters, id))
    .sort((a, b) => might(b) - might(a) || b.level - a.level);
}

function levy(world: World, { region }: Front): Army | undefined {
  const [greatest, ...others] = monstersOf(world, region);
  if (!greatest) return undefined;
  const hero = usualHero(world);
  const match = (blows: number, toLose: number): Stats => ({
    health: hero.offence * blows,
    offence: hero.defence + Math.ceil(hero.health / toLose),
    defence: percentOf(10, hero.offence),
  });
  const ordinary = others.filter(({ boss }) => !boss);
  const holdOf = ({ id, name, description }: Monster, blows: number, place: number): Hold => ({
    id,
    name,
    description,
    leader: id,
    escorts: ordinary
      .slice(place % ordinary.length)
      .slice(0, 1)
      .map((escort) => escort.id),
    rule: NO_RULE,
    stats: { leader: match(blows, BLOWS_TO_LOSE.leader), escort: match(BLOWS.escort, BLOWS_TO_LOSE.escort) },
  });
  return {
    works: { ...NO_RULE, text: {} },
    fails: { ...NO_RULE, text: {} },
    relics: [],
    commander: { ...holdOf(greatest, BLOWS.commander, 0), id: COMMANDER },
    outposts: BOONS.slice(0, OUTPOSTS.most).map((boon, place) => {
      const hold = holdOf(others[place % others.length] ?? greatest, BLOWS.outpost, place + 1);
      const isRepeat = place >= others.length;
      const name = Object.entries(hold.name).map(([language, words]) => [language, `${words} ${place + 1}`]);
      const own = isRepeat && { id: `${hold.id.slice(0, 38)}-${place + 1}`, name: Object.fromEntries(name) };
      return { ...hold, ...own, power: POWER, boon, taken: {} };
    }),
    small: 100,
  };
}

const levies = new WeakMap<World, Map<string, Army | undefined>>();

/** A world without monsters has none. */
export function armyAt(world: World, front: Front): Army | undefined {
  const own = world.armies.get(front.id);
  if (own) return own;
  const raised = levies.get(world) ?? new Map<string, Army | undefined>();
  levies.set(world, raised);
  if (!raised.has(front.id)) raised.set(front.id, levy(world, front));
  return raised.get(front.id);
}

function atStart(id: string, effect: Effect): Leaving {
  const rule = ruleWith({ kind: 'trigger', on: 'start', every: 1, strike: false, effects: [effect] });
  return { ...rule, id, name: {}, description: {} };
}

/** They have no names of their own: the game words them. */
const STOCK_LEAVINGS = [
  atStart('mark', { kind: 'expose', percent: 40, rounds: 3 }),
  atStart('cover', { kind: 'shield', amount: { flat: 0, percent: 50 } }),
];

/** A companion is left under an id that no author's can have. */
const LENT = '+';
/** In percent. Without this, a companion would be worth much less than the other things that can be left. */
const LENT_OFFENCE = 115;

function lent(world: World, id: string): Leaving | undefined {
  const { name } = world.companions.get(id) ?? {};
  return name && { ...NO_RULE, id: LENT + id, name, description: {}, offence: LENT_OFFENCE, companion: id };
}

/** A people's own things, and the hero's companion if they have one. */
export function leavingsOf(world: World, race: string | null, companion = ''): Leaving[] {
  const own = [...world.leavings.values()].filter((leaving) => (leaving.race ?? race) === race);
  return [...(own.length > 0 ? own : STOCK_LEAVINGS), lent(world, companion) ?? []].flat();
}

/** None if the world has since lost it. */
export function findLeaving(world: World, id: string | null): Leaving | undefined {
  if (id?.startsWith(LENT)) return lent(world, id.slice(LENT.length));
  return world.leavings.get(id ?? '') ?? STOCK_LEAVINGS.find((leaving) => leaving.id === id);
}
