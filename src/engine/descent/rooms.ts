import { diceFor, shuffled } from '../rolls.js';
import { find, type Named, type World } from '../world.js';
import { type Bargain, BONES, type DoorKind, RANKS, type Rank, type Stratum } from './dungeon.js';
import { type Deal, type Door, descentOf, type Run, type Setting, type Site } from './state.js';
import { guardiansBefore, isGuarded, runRules, stratumAt } from './strata.js';
import { suits } from './suitability.js';

/*
 * Everything in a dungeon is dealt from decks that the seed shuffles, and a room takes the cards at its own position.
 * So nothing comes twice while a deck lasts, and no choice shifts what a later room holds.
 */

/** The rooms of every floor of the Deep. */
export const FLOOR: readonly (readonly Rank[])[] = [['fight'], ['fight'], ['elite'], ['guardian']];

const MOST_DOORS = 3;
const FULL_GROUP = 3;
const WARES = 4;
/** The relics that one room may show before it borrows from the next. */
const RELICS_A_ROOM = 4;

function card<T>({ seed }: Site, name: string, deck: readonly T[], position: number): T | undefined {
  return shuffled(diceFor(seed, name, 0), deck)[position % deck.length];
}

function layoutOf(world: World, { floor }: Setting): readonly (readonly DoorKind[])[] {
  return floor === undefined ? descentOf(world).rooms : FLOOR;
}

export function isRank(kind: DoorKind): kind is Rank {
  return RANKS.some((rank) => rank === kind);
}

type Cast = Pick<Stratum, 'encounters'> & Partial<Pick<Stratum, 'events'>>;

/** The ids of what can be behind a kind of door. A stratum has its own, and whatever belongs to none. */
export function deckOf(world: World, kind: Rank | 'event', stratum?: Cast): string[] {
  const encounters = [...world.encounters.values()].filter(({ id, rank }) => rank === kind && id !== BONES);
  const all = kind === 'event' ? [...world.events.keys()] : encounters.map(({ id }) => id);
  const castOf = ({ events = [], encounters }: Cast): readonly string[] => (kind === 'event' ? events : encounters);
  const placed = new Set([...world.strata.values()].flatMap(castOf));
  const own = stratum ? all.filter((id) => castOf(stratum).includes(id) || !placed.has(id)) : all;
  return own.length > 0 ? own : all;
}

/** The first room past a guardian that has a fight, so that most runs come by it. */
function bonesRoom(world: World): number {
  const { rooms } = descentOf(world);
  const fights = rooms.flatMap((kinds, room) => (kinds.some(isRank) && !isGuarded(kinds) ? room : []));
  return fights.find((room) => guardiansBefore(world, room) > 0) ?? fights.at(-1) ?? -1;
}

function kindsOfDoor({ world, seed }: Site, setting: Setting, room: number): DoorKind[] {
  const kept = runRules(world, setting).reduce((kinds, { closes, opens }) => {
    const left = kinds.flatMap((kind) => (closes.includes(kind) ? (opens ?? []) : kind));
    return left.length > 0 ? left : kinds;
  }, layoutOf(world, setting)[room] ?? []);
  const [always, ...others] = new Set(kept);
  const dice = diceFor(seed, 'doors', room);
  const dealt = shuffled(dice, others).slice(0, dice.between(1, MOST_DOORS - 1));
  return [...(always ? [always] : []), ...others.filter((kind) => dealt.includes(kind))];
}

export function doorsTo(site: Site, setting: Setting, room: number): Door[] {
  const { world } = site;
  const cast = setting.floor === undefined ? stratumAt(world, setting, room) : descentOf(world).deep;
  const doors = kindsOfDoor(site, setting, room).map((kind): Door => {
    if (kind === 'rest' || kind === 'pedlar') return { kind };
    const earlier = layoutOf(world, setting)
      .slice(0, room)
      .filter((kinds) => kinds.includes(kind)).length;
    const id = card(site, kind, deckOf(world, kind, cast), earlier);
    if (kind === 'event' || kind === 'guardian') return { kind, id };
    const isSmall = find(world.encounters, id ?? kind).monsters.length < FULL_GROUP;
    const stray = isSmall ? card(site, `stray:${kind}`, descentOf(world).strays, room) : undefined;
    const isQuirky = kind === 'elite' && setting.floor === undefined;
    return { kind, id, stray, quirk: isQuirky ? card(site, 'quirk', [...world.quirks.keys()], earlier) : undefined };
  });
  const hasBones = setting.bones && world.encounters.has(BONES) && room === bonesRoom(world);
  return hasBones
    ? [...doors, { kind: 'elite', id: BONES, stray: card(site, 'stray:bones', descentOf(world).strays, room) }]
    : doors;
}

/** The next guardian that no door leads round, and its room. */
export function guardianAhead(site: Site, run: Run): { room: number; id: string } | undefined {
  const room = layoutOf(site.world, run).findIndex((kinds, index) => index >= run.trail.length && isGuarded(kinds));
  const id = room < 0 ? undefined : doorsTo(site, run, room)[0]?.id;
  return id === undefined ? undefined : { room, id };
}

/** Turns a room's bargains into deals. The room before the first is -1. */
export function deal(site: Site, race: string | null, room: number, bargains: readonly Bargain[]): Deal[] {
  const { world, seed } = site;
  const drawn = { relic: (room + 1) * RELICS_A_ROOM, spell: room + 1, skill: room + 1, companion: room + 1 };
  const isDealt = ({ id }: Named): boolean => !descentOf(world).withheld.includes(id);
  const dice = diceFor(seed, 'gambles', room);
  const relic = (grade: number): string | undefined => {
    const deck = shuffled(diceFor(seed, 'relic', 0), [...world.relics.values()].filter(isDealt));
    const position = drawn.relic++ % deck.length;
    // All races meet the same relics, except that one of no use gives way to a card from the far end.
    const spares = deck.slice(0, deck.length - Math.floor(position / RELICS_A_ROOM)).reverse();
    const found = [deck[position], ...spares].find((it) => it && suits(world, race, find(world.items, it.id).traits));
    return found?.grades[Math.min(grade, found.grades.length) - 1];
  };
  const skill = (): string | undefined => {
    const deck = [...world.skills.values()]
      .filter(isDealt)
      .filter((it) => it.race === race && suits(world, race, it.traits, it.spells));
    return card(site, 'skill', deck, drawn.skill++)?.id;
  };
  const dealOne = (terms: Bargain): Deal => ({
    terms,
    relic: terms.relic === undefined ? undefined : relic(terms.relic),
    spell: terms.spell ? card(site, 'spell', descentOf(world).spells, drawn.spell++) : undefined,
    skill: terms.skill ? skill() : undefined,
    companion: terms.companion ? card(site, 'companion', [...world.companions.keys()], drawn.companion++) : undefined,
    gamble: terms.gamble && {
      isWon: dice.between(1, 100) <= terms.gamble.chance,
      win: dealOne(terms.gamble.win),
      lose: dealOne(terms.gamble.lose),
    },
  });
  return bargains.map(dealOne);
}

function waresIn({ world, seed }: Site, room: number): Bargain[] {
  const { pedlar } = descentOf(world);
  const dealt = shuffled(diceFor(seed, 'wares', room), pedlar).slice(0, WARES);
  return pedlar.filter((ware) => dealt.includes(ware));
}

/** What a camp, a pedlar or an event has to offer a hero. */
export function dealsBehind(site: Site, { hero, trail }: Run, { kind, id = '' }: Door): Deal[] {
  const { world } = site;
  const room = trail.length;
  const bargains =
    kind === 'event' ? find(world.events, id).choices : kind === 'rest' ? descentOf(world).rest : waresIn(site, room);
  return deal(site, hero.sheet.race, room, bargains);
}
