import type { World } from '../../engine/world.js';
import { excerpt, type Finding, type Path } from '../fault.js';
import { Attainable } from './attainable.js';
import { findIrreversible } from './irreversible.js';
import { finalPlaces, isLasting, isPlace, MOST_STEPS, prospects, winsLost } from './prospects.js';
import { idIn, type Rule, Rulebook } from './reach.js';

/** An exit or a teleport between two place keys. A verb that works anywhere has no `from`. */
interface Way {
  readonly rule: Rule;
  readonly path: Path;
  readonly from?: string;
  readonly to: string;
}

function waysIn(rules: readonly Rule[]): Way[] {
  return rules.flatMap((rule) => {
    const [path, to] = [rule.exit ?? rule.teleport, rule.gives.find(isPlace)];
    return path && to ? [{ rule, path, from: rule.needs.find(isPlace), to }] : [];
  });
}

/** Tries each way as a hasty hero would: having done only what it takes to get there and through. */
class TrapSearch {
  private readonly start: string;
  private readonly places: readonly string[];
  private readonly towns: ReadonlySet<string>;
  private readonly ways: readonly Way[];
  private readonly waysFrom = new Map<string | undefined, Way[]>();
  private readonly whole: Attainable;
  private readonly avoidingTowns: Attainable;
  private steps = 0;

  constructor(
    private readonly world: World,
    private readonly rules: readonly Rule[],
  ) {
    this.start = `place:${world.start.place}`;
    this.places = [...world.places.keys()].map((id) => `place:${id}`);
    this.towns = new Set(this.places.filter((key) => world.places.get(idIn(key))?.town));
    this.ways = waysIn(rules);
    for (const way of this.ways) {
      if (!this.waysFrom.get(way.from)?.push(way)) this.waysFrom.set(way.from, [way]);
    }
    this.whole = new Attainable(rules, [this.start]);
    const rural = rules.filter(({ gives }) => !gives.some((key) => this.towns.has(key)));
    this.avoidingTowns = new Attainable(rural, [this.start]);
  }

  findings(intended: ReadonlySet<string>): Finding[] {
    const found = new Map<string, Finding>();
    for (const way of this.ways) {
      if (this.steps > MOST_STEPS) break;
      if (found.has(way.to) || intended.has(idIn(way.to))) continue;
      if (!way.rule.needs.every((key) => this.whole.has(key)) || this.hasPlainWayBack(way)) continue;
      const finding = this.judge(way);
      if (finding) found.set(way.to, finding);
    }
    return [...found.values()];
  }

  /** Whether the hero can walk back with nothing more than the way there asked for. */
  private hasPlainWayBack({ rule, from, to }: Way): boolean {
    const held = new Set(rule.needs.filter(isLasting));
    const reached = new Set([to]);
    for (const place of reached) {
      if (from !== undefined && reached.has(from)) return true;
      for (const next of this.waysFrom.get(place) ?? []) {
        this.steps++;
        if (next.rule.needs.every((key) => key === place || held.has(key))) reached.add(next.to);
      }
    }
    return false;
  }

  private prospects(past: readonly string[], place: string): Attainable {
    this.steps += this.rules.length;
    return prospects(this.world, this.rules, past, place);
  }

  private judge(way: Way): Finding | undefined {
    const { rule, path, from, to } = way;
    const route = rule.needs.every((key) => this.avoidingTowns.has(key)) ? this.avoidingTowns : this.whole;
    const past = [this.start, ...route.groundsFor(rule.needs)];
    const after = this.prospects([...past, ...rule.gives], to);
    if (from !== undefined && after.has(from)) return undefined;
    const before = from === undefined ? this.whole : this.prospects(past, from);
    const isLost = (key: string): boolean => before.has(key) && !after.has(key);
    const [ahead, behind] = [this.places.filter((key) => after.has(key)), this.places.filter(isLost)];
    const wins = winsLost(this.world, before, after);
    const lost =
      wins ??
      (this.world.quests.size > 0
        ? this.questsLost(isLost, after, ahead.length <= behind.length)
        : this.placesLost(way, after, ahead, behind));
    if (lost.length === 0) return undefined;
    const facts = { id: excerpt(idIn(to)), lost: wins ? 'endings' : this.world.quests.size > 0 ? 'quests' : 'places' };
    return { path, code: 'fault-trap', facts, knockOn: lost.map(idIn) };
  }

  /** A last few rooms in which the story can end may leave side quests behind. */
  private questsLost(isLost: (key: string) => boolean, after: Attainable, isLastStretch: boolean): string[] {
    const quests = [...this.world.quests.values()];
    if (isLastStretch && quests.some(({ id, ending }) => ending && after.has(`done:${id}`))) return [];
    return quests.map(({ id }) => `done:${id}`).filter(isLost);
  }

  /** Without quests, a way is taken to be meant if it must be earned, or leads to the larger or the furthest part. */
  private placesLost({ rule }: Way, after: Attainable, ahead: readonly string[], behind: readonly string[]): string[] {
    if (rule.needs.some(isLasting) || ahead.length > behind.length) return [];
    const furthest = ahead.reduce((most, key) => Math.max(most, this.whole.distanceTo(key)), 0);
    const unseen = behind.filter((key) => !after.has(`visited:${idIn(key)}`));
    return unseen.some((key) => this.whole.distanceTo(key) > furthest) ? unseen : [];
  }
}

/** The ways and deeds after which a hero can no longer finish a sound world. `intended` are the places marked `noReturn`. */
export function findTraps(world: World, intended: ReadonlySet<string>): Finding[] {
  const { rules } = new Rulebook(world);
  const meant = new Set([...intended, ...finalPlaces(world)]);
  return [...new TrapSearch(world, rules).findings(meant), ...findIrreversible(world, rules, meant)];
}
