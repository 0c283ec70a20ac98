import type { World } from '../../engine/world.js';
import { excerpt, type Finding } from '../fault.js';
import { Attainable } from './attainable.js';
import { isPlace, MOST_STEPS, prospects, winsLost } from './prospects.js';
import { barsOf, idIn, type Rule } from './reach.js';
import { supplies } from './soundness.js';

/** What no longer can be finished. A choice between two quests that each end the story loses nothing. */
function aimsLost(world: World, before: Attainable, after: Attainable): string[] {
  const wins = winsLost(world, before, after);
  if (wins) return wins;
  const isLost = (key: string): boolean => before.has(key) && !after.has(key);
  if (world.quests.size === 0) return [...world.places.keys()].map((id) => `visited:${id}`).filter(isLost);
  const quests = [...world.quests.values()];
  const lost = quests.filter(({ id }) => isLost(`done:${id}`));
  const isFork =
    lost.some(({ ending }) => ending) && quests.some(({ id, ending }) => ending && after.has(`done:${id}`));
  return isFork ? [] : lost.map(({ id }) => `done:${id}`);
}

/**
 * The deeds that a hasty hero, who has done only what it takes to get there, can never make good: those that set for
 * ever what a `not` forbids, and those that spend the last of something.
 */
export function findIrreversible(world: World, rules: readonly Rule[], intended: ReadonlySet<string>): Finding[] {
  const start = `place:${world.start.place}`;
  const whole = new Attainable(rules, [start]);
  const spendable = new Set(rules.flatMap(({ spends = {} }) => Object.keys(spends)));
  const isForGood = (key: string): boolean =>
    !spendable.has(key) && (!key.startsWith('item:') || world.items.get(idIn(key))?.kind === 'quest');
  const supply = supplies(world, ({ when, effects }) =>
    barsOf(when).some((key) => isForGood(key) && effects.set.includes(idIn(key))),
  );
  const barring = new Map<string, number>();
  for (const { bars = [] } of rules) for (const key of bars) barring.set(key, (barring.get(key) ?? 0) + 1);
  const withVisits = (keys: readonly string[]): string[] => [
    ...keys,
    ...keys.filter(isPlace).map((key) => `visited:${idIn(key)}`),
  ];
  const unbarred = (keys: readonly string[]): Rule[] => {
    const settled = new Set(withVisits(keys).filter(isForGood));
    return rules.filter(({ bars = [] }) => !bars.some((key) => settled.has(key)));
  };

  const findings: Finding[] = [];
  let steps = 0;
  for (const rule of rules) {
    const { needs, gives, bars = [], spends = {} } = rule;
    const path = rule.deed ?? rule.exit;
    if (steps > MOST_STEPS) break;
    if (!path || !needs.every((key) => whole.has(key)) || gives.some((key) => isPlace(key) && intended.has(idIn(key))))
      continue;
    const shuts = withVisits(gives).find(
      (key) => isForGood(key) && (barring.get(key) ?? 0) > Number(bars.includes(key)),
    );
    const spent = Object.entries(spends)
      .filter(
        ([key, count]) => !gives.includes(key) && (key.startsWith('flag:') || (supply.get(idIn(key)) ?? 0) < 2 * count),
      )
      .map(([key]) => key);
    const cause = spent.find((key) => key.startsWith('item:')) ?? shuts ?? spent[0];
    if (cause === undefined) continue;
    steps += 4 * rules.length;
    const grounds = whole.groundsFor(needs);
    const past = [start, ...grounds, ...gives];
    const place = gives.find(isPlace) ?? grounds.find(isPlace) ?? start;
    const before = prospects(world, unbarred([start, ...grounds]), past, place);
    const isGone = (key: string): boolean => key.startsWith('item:') && spent.includes(key);
    const left = unbarred(past).map((other) =>
      other.gives.some(isGone) ? { ...other, gives: other.gives.filter((key) => !isGone(key)) } : other,
    );
    const lost = aimsLost(
      world,
      before,
      prospects(
        world,
        left,
        past.filter((key) => !spent.includes(key)),
        place,
      ),
    );
    const code =
      cause === shuts ? 'fault-shut-for-good' : cause.startsWith('item:') ? 'fault-spent' : 'fault-chance-lost';
    if (lost.length > 0) findings.push({ path, code, facts: { id: excerpt(idIn(cause)) }, knockOn: lost.map(idIn) });
  }
  return findings;
}
