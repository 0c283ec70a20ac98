import { WEEK_DAYS } from '../calendar.js';
import { FIND_WIDTH } from '../hero/relics.js';
import { sum } from '../numbers.js';
import { find, type Stats, type World } from '../world.js';
import type { Army, Hold, Outpost } from './army.js';
import { COMMANDER, OUTPOSTS, STRAGGLERS } from './army.js';

export interface HoldState {
  readonly id: string;
  readonly health: number;
  readonly harm: number;
}

/** One company's week against an army. It is never changed: each sortie gives a new one. */
export interface Siege {
  readonly rank: number;
  /** The members and the sorties that it is sized for. */
  readonly members: number;
  readonly sorties: number;
  /** In a company's first week, the last weekday on which a member who joins adds to it. Monday is 0. */
  readonly gathersUntil: number | null;
  readonly holds: readonly HoldState[];
}

/** An army, with the world whose monsters it is made of. */
export interface Battlefield {
  readonly world: World;
  readonly army: Army;
}

export const MOST_RANK = 9;
export const FRIDAY = 4;
export const MOST_SAVED = 3;
/** The sorties of one member that count towards a front's strength. */
export const SHARE = 5;
/** Chance does not even out in a small company, so every front is this many sorties weaker than its count. */
const SLACK = 0.7;
const LEAST_SORTIES = 3;
/** What each rank after the first adds, in percent. */
const BY_RANK = { health: 14, offence: 3 };

/** The weekdays whose sorties can still be made, oldest first. */
export function sortieDays(weekday: number): number[] {
  return Array.from({ length: MOST_SAVED }, (_, index) => weekday - MOST_SAVED + 1 + index).filter((day) => day >= 0);
}

export function leaderStats({ monsters }: World, hold: Hold): Stats {
  return hold.stats?.leader ?? find(monsters, hold.leader);
}

/** The holds' health at a rank, as a percentage. */
export function strengthAt(rank: number): number {
  return 100 + BY_RANK.health * (rank - 1);
}

/** How many relics a find offers at a rank. */
export function findWidthAt(rank: number): number {
  return FIND_WIDTH + Math.floor(rank / 2);
}

export function offenceAt(rank: number, offence: number): number {
  return Math.round(offence * (1 + (BY_RANK.offence * (rank - 1)) / 100));
}

/**
 * Gives the holds that stand the health for the siege's strength, and none ever loses any by it. What a taken outpost
 * would have gained goes to the commander, so that a first week is no easier for those who begin it alone.
 */
function sized({ world, army }: Battlefield, siege: Siege): Siege {
  const isSmall = siege.members <= OUTPOSTS.small;
  const shares = ((siege.sorties - SLACK) / SHARE) * (strengthAt(siege.rank) / 100);
  const healthOf = (hold: Hold, percent = 100): number =>
    Math.ceil((leaderStats(world, hold).health * shares * percent) / 1000) * 10;
  const grown = ({ id }: Hold, health: number): HoldState => {
    const known = stateOf(siege, id);
    return known && (isTaken(known) || known.health > health) ? known : { id, health, harm: known?.harm ?? 0 };
  };
  const met = army.outposts.slice(0, isSmall ? OUTPOSTS.small : undefined);
  const outposts = met.map((outpost) => grown(outpost, healthOf(outpost)));
  const missed = sum(met.map((outpost) => healthOf(outpost))) - sum(outposts.map(({ health }) => health));
  const commander = grown(army.commander, healthOf(army.commander, isSmall ? army.small : 100) + missed);
  return { ...siege, holds: [commander, ...outposts] };
}

/** What a member who comes on a weekday adds in a first week: a share, as far as the week still has sorties. */
export function shareOn(weekday: number): number {
  const open = sortieDays(weekday).length + WEEK_DAYS - 1 - weekday;
  return Math.max(LEAST_SORTIES, Math.round((SHARE * open) / WEEK_DAYS));
}

/** `lastWeek` is how many sorties each member made. Without any, it is a first week, and sized as members join. */
export function beginSiege(field: Battlefield, rank: number, lastWeek: readonly number[], weekday: number): Siege {
  const isFirst = lastWeek.length === 0;
  const counted = sum(lastWeek.map((made) => Math.min(SHARE, made)));
  return sized(field, {
    rank,
    members: lastWeek.length,
    sorties: isFirst ? shareOn(weekday) : Math.max(LEAST_SORTIES, counted),
    gathersUntil: isFirst ? Math.max(FRIDAY - 1, weekday) : null,
    holds: [],
  });
}

export function isGathering({ gathersUntil }: Siege, weekday: number): boolean {
  return gathersUntil !== null && weekday <= gathersUntil;
}

/** A member sets out for the first time this week. The first one's share is there from the start. */
export function withMember(field: Battlefield, siege: Siege, weekday: number): Siege {
  if (!isGathering(siege, weekday) || isWon(siege)) return siege;
  const sorties = siege.sorties + (siege.members > 0 ? shareOn(weekday) : 0);
  return sized(field, { ...siege, members: siege.members + 1, sorties });
}

export function isTaken({ health, harm }: HoldState): boolean {
  return harm >= health;
}

export function stateOf({ holds }: Siege, hold: string): HoldState | undefined {
  return holds.find(({ id }) => id === hold);
}

export function holdStands(siege: Siege, hold: string): boolean {
  const state = stateOf(siege, hold);
  return state !== undefined && !isTaken(state);
}

export function isWon(siege: Siege): boolean {
  return !holdStands(siege, COMMANDER);
}

/** The commander keeps its last third until Friday. */
export function keptBy(siege: Siege, hold: string, weekday: number): number {
  return hold === COMMANDER && weekday < FRIDAY ? Math.round((stateOf(siege, hold)?.health ?? 0) / 3) : 0;
}

/** The harm that a hold can take today. */
export function roomIn(siege: Siege, hold: string, weekday: number): number {
  if (hold === STRAGGLERS) return Number.MAX_SAFE_INTEGER;
  const { health = 0, harm = 0 } = stateOf(siege, hold) ?? {};
  return Math.max(0, health - keptBy(siege, hold, weekday) - harm);
}

export function withHarm(siege: Siege, hold: string, harm: number): Siege {
  return { ...siege, holds: siege.holds.map((it) => (it.id === hold ? { ...it, harm: it.harm + harm } : it)) };
}

/** The outposts of a siege, standing or taken. One that a new version of the world brings waits for Monday. */
export function outpostsIn(army: Army, siege: Siege): Outpost[] {
  return army.outposts.filter(({ id }) => stateOf(siege, id));
}

/** Whoever is left over when no hold is open: each day another outpost's band. */
function stragglersOf(army: Army, weekday: number): Hold {
  const { leader, escorts, rule, stats } = army.outposts[weekday % army.outposts.length] ?? army.commander;
  return { id: STRAGGLERS, name: {}, description: {}, leader, escorts, rule, stats };
}

/** Where a sortie can go today. There is always somewhere. */
export function openHolds(army: Army, siege: Siege, weekday: number): [Hold, ...Hold[]] {
  const all = [...outpostsIn(army, siege), army.commander];
  const [first = stragglersOf(army, weekday), ...rest] = all.filter(({ id }) => roomIn(siege, id, weekday) > 0);
  return [first, ...rest];
}

/** Where something that was left at a hold lies now: it follows the fighting once that hold is taken. */
export function lyingAt(army: Army, siege: Siege, hold: string): string {
  const holds = [hold, COMMANDER, ...outpostsIn(army, siege).map(({ id }) => id)];
  const isThere = (id: string): boolean => id === COMMANDER || army.outposts.some((outpost) => outpost.id === id);
  return holds.find((id) => isThere(id) && holdStands(siege, id)) ?? STRAGGLERS;
}
