import { diceFor, shuffled } from '../rolls.js';
import { find, type Named, type World } from '../world.js';
import { type Bargain, type DoorKind, RANKS, type Rank } from './dungeon.js';
import { type Deal, type Door, descentOf, type Run, ruleOf, type Site } from './state.js';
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

function layoutOf(world: World, { floor }: Pick<Run, 'floor'>): readonly (readonly DoorKind[])[] {
  return floor === undefined ? descentOf(world).rooms : FLOOR;
}

export function isRank(kind: DoorKind): kind is Rank {
  return RANKS.some((rank) => rank === kind);
}

/** The ids of what can be behind a kind of door. */
export function deckOf(world: World, kind: Rank | 'event'): string[] {
  if (kind === 'event') return [...world.events.keys()];
  return [...world.encounters.values()].filter(({ rank }) => rank === kind).map(({ id }) => id);
}

export function doorsTo(site: Site, run: Pick<Run, 'floor' | 'rule'>, room: number): Door[] {
  const layout = layoutOf(site.world, run);
  const listed = layout[room] ?? [];
  const rule = ruleOf(site.world, run);
  const kept = listed.flatMap((kind) => (rule?.closes.includes(kind) ? (rule.opens ?? []) : kind));
  const [always, ...others] = new Set(kept.length > 0 ? kept : listed);
  const dice = diceFor(site.seed, 'doors', room);
  const dealt = shuffled(dice, others).slice(0, dice.between(1, MOST_DOORS - 1));
  return [...(always ? [always] : []), ...others.filter((kind) => dealt.includes(kind))].map((kind) => {
    if (kind === 'rest' || kind === 'pedlar') return { kind };
    const earlier = layout.slice(0, room).filter((kinds) => kinds.includes(kind)).length;
    const id = card(site, kind, deckOf(site.world, kind), earlier);
    const isSmall =
      (kind === 'fight' || kind === 'elite') && find(site.world.encounters, id ?? kind).monsters.length < FULL_GROUP;
    return { kind, id, stray: isSmall ? card(site, `stray:${kind}`, descentOf(site.world).strays, room) : undefined };
  });
}

function isGuarded(kinds: readonly DoorKind[]): boolean {
  return kinds.every((kind) => kind === 'guardian');
}

/** Of the guardians that no door leads round. */
export function guardiansBeaten({ descent }: World, { trail }: Run): number {
  return descent?.rooms.slice(0, trail.length).filter(isGuarded).length ?? 0;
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
  const drawn = { relic: (room + 1) * RELICS_A_ROOM, spell: room + 1, skill: room + 1 };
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
    gamble: terms.gamble && {
      isWon: dice.between(1, 100) <= terms.gamble.chance,
      win: dealOne(terms.gamble.win),
      lose: dealOne(terms.gamble.lose),
    },
  });
  return bargains.map(dealOne);
}

export function waresIn({ world, seed }: Site, room: number): Bargain[] {
  const { pedlar } = descentOf(world);
  const dealt = shuffled(diceFor(seed, 'wares', room), pedlar).slice(0, WARES);
  return pedlar.filter((ware) => dealt.includes(ware));
}
