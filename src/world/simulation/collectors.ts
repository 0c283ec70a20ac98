import { SEASON_WEEKS, seasonOfWeek, WEEK_DAYS, weekOfDay } from '../../engine/calendar.js';
import { newGame } from '../../engine/game-state.js';
import { GOLD_CAP, gain, lose, stack } from '../../engine/goods/goods.js';
import { MOST_OFFERS, matchOffers, offered, type Terms } from '../../engine/goods/market.js';
import { chooseVein, enshrine, exchange } from '../../engine/goods/reliquary.js';
import { FUSED, fuse, rollOffer } from '../../engine/hero/relics.js';
import type { Dice } from '../../engine/rolls.js';
import type { Turn } from '../../engine/turn.js';
import { find, type World } from '../../engine/world.js';

/** What a keen member is taken to earn in a week, besides one find from each raid boss. */
export const WEEKLY_FINDS = { descents: 6, deep: 1, front: 2 } as const;
/** With the reliquary, so many relics of the top grade are the goal. */
export const TOP_RELICS = 3;
const MOST_DAYS = 200 * WEEK_DAYS;

export function findsAWeek({ raids }: World): number {
  return Object.values(WEEKLY_FINDS).reduce((sum, finds) => sum + finds, raids.size);
}

/** A member who works towards the goal, by the game's own rules, and is never short of gold. */
class Collector {
  readonly turn: Turn;
  readonly enshrined = new Set<string>();
  vein: string | undefined;
  /** The day on which the goal was reached. */
  finished?: number;
  exchanges = 0;
  purchases = 0;
  /** How many first grades make one of the top. */
  private readonly heap: number;

  /** `wishes` are the relics to bring to the top grade. Without any, the largest heaps will do. */
  constructor(
    private readonly world: World,
    private readonly wishes: readonly string[],
  ) {
    this.turn = { world, now: 0, seed: 0, state: newGame(world, '', null, GOLD_CAP), events: [] };
    const [relic] = world.relics.values();
    this.heap = FUSED ** ((relic?.grades.length ?? 1) - 1);
  }

  held(id: string): number {
    return this.turn.state.player.inventory[id] ?? 0;
  }

  /** How many more of each relic the goal takes; below 0, how many are spare. The ones to fuse come first. */
  needs(): Map<string, number> {
    const byHeap = [...this.world.relics.keys()].sort((a, b) => this.held(b) - this.held(a));
    const ranked = [...new Set([...this.wishes, ...byHeap])];
    const need = (id: string, rank: number): number =>
      Number(!this.enshrined.has(id)) + (rank < TOP_RELICS && !this.finished ? this.heap : 0) - this.held(id);
    return new Map(ranked.map((id, rank) => [id, need(id, rank)]));
  }

  take(id: string, count: number): void {
    gain(this.turn, stack(id, count));
    if (!this.enshrined.has(id))
      for (const relic of enshrine(this.turn, this.enshrined, [id])) this.enshrined.add(relic);
  }

  /** Takes what is needed, and the rarer of two such; or else what friends have ordered; or else the larger heap. */
  choose(offer: readonly string[], friends: readonly Collector[]): void {
    const needs = this.needs();
    const theirs = friends.map((friend) => friend.needs());
    const worth = (id: string): number[] => {
      const isNeeded = (needs.get(id) ?? 0) > 0;
      const isRare = find(this.world.relics, id).family !== this.vein;
      const sought = theirs.reduce((sum, their) => sum + Math.max(0, their.get(id) ?? 0), 0);
      return [Number(isNeeded), Number(isNeeded && isRare), sought, this.held(id)];
    };
    const [first = '', second = first] = offer;
    const rival = worth(second);
    const lead = worth(first).map((value, index) => value - (rival[index] ?? 0));
    this.take((lead.find((difference) => difference !== 0) ?? 0) < 0 ? second : first, 1);
  }

  /** Lists the largest heaps of spares, as many as the market allows. */
  listings(): (Terms & { seller: Collector })[] {
    const spares = [...this.needs()].filter(([, need]) => need < 0).slice(0, MOST_OFFERS);
    return spares.map(([item, need]) => ({
      kind: 'listing',
      item,
      wanted: null,
      price: 1,
      count: -need,
      seller: this,
    }));
  }

  /** Buys what is needed from the friends' listings, all at one price. */
  shop(friends: readonly Collector[]): void {
    const standing = friends.flatMap((friend) => friend.listings());
    for (const [item, need] of this.needs()) {
      if (need <= 0) continue;
      for (const { offer, count } of matchOffers({ kind: 'order', item, wanted: null, price: 1, count: need }, standing)
        .fills) {
        lose(offer.seller.turn, offered(offer, count));
        this.take(item, count);
        this.purchases += count;
      }
    }
  }

  /** Exchanging wastes most of what is given, so it waits until it can fill every gap that is left. */
  finish(day: number): void {
    const needs = [...this.needs()];
    const each = (sign: number): string[] => needs.flatMap(([id, need]) => Array(Math.max(0, sign * need)).fill(id));
    const [gaps, spares] = [each(1), each(-1)];
    if (spares.length < gaps.length * this.world.builds.exchange) return;
    for (const id of gaps) {
      exchange(this.turn, spares.splice(0, this.world.builds.exchange), id);
      this.take(id, 0);
    }
    for (const [id] of needs.slice(0, TOP_RELICS)) {
      for (const grade of find(this.world.relics, id).grades.slice(0, -1))
        while (this.held(grade) >= FUSED) fuse(this.turn, grade);
    }
    this.exchanges = gaps.length;
    this.finished = day;
  }
}

export interface Scenario {
  /** How many members trade with each other. */
  readonly size: number;
  /** Each wants particular relics at the top grade, as for a build, and not whichever come easiest. */
  readonly isPicky: boolean;
  readonly hasVeins: boolean;
}

function wishesFrom({ relics }: World, dice: Dice): string[] {
  const wishes = new Set<string>();
  while (wishes.size < Math.min(TOP_RELICS, relics.size)) wishes.add(dice.pick([...relics.keys()]));
  return [...wishes];
}

export interface Collecting {
  readonly weeks: number;
  readonly purchases: number;
  readonly exchanges: number;
}

/**
 * Plays a server whose members all trade, until each has reached the goal. They begin on any day of a season, with a
 * find from each region's boss, and visit the market daily. Those who have finished go on playing, and selling.
 */
export function collect(world: World, { size, isPicky, hasVeins }: Scenario, dice: Dice): Collecting[] {
  const members = Array.from({ length: size }, () => new Collector(world, isPicky ? wishesFrom(world, dice) : []));
  const start = dice.between(0, SEASON_WEEKS * WEEK_DAYS - 1);
  const bosses = [...world.regions.values()].filter(({ boss }) => boss).length;
  const findsBy = (day: number): number => (day === 0 ? 0 : bosses + Math.floor((day * findsAWeek(world)) / WEEK_DAYS));
  const seasonOn = (day: number): number => seasonOfWeek(weekOfDay(start + day));
  for (let day = 1; day <= MOST_DAYS && members.some(({ finished }) => !finished); day++) {
    if (hasVeins && (day === 1 || seasonOn(day) !== seasonOn(day - 1))) {
      const taken: string[] = [];
      for (const member of members) {
        member.vein = chooseVein(world, taken, member.vein);
        taken.push(member.vein ?? '');
      }
    }
    const first = dice.between(0, size - 1);
    for (const member of [...members.slice(first), ...members.slice(0, first)]) {
      const friends = members.filter((other) => other !== member);
      for (let found = findsBy(day - 1); found < findsBy(day); found++)
        member.choose(rollOffer(world, dice, member.vein), friends);
      if (member.finished) continue;
      member.shop(friends);
      member.finish(day);
    }
  }
  return members.map(({ finished = Number.POSITIVE_INFINITY, purchases, exchanges }) => ({
    weeks: finished / WEEK_DAYS,
    purchases,
    exchanges,
  }));
}
