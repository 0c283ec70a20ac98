import type { Rule } from './reach.js';

/** How a key was first attained: by which rule, if it was not granted, and after how many others in a row. */
interface Origin {
  readonly rule?: Rule;
  readonly distance: number;
}

/** All that follows from some keys by the rules. Each rule is visited once for each need, however long the chains. */
export class Attainable {
  private readonly known = new Map<string, Origin>();
  private readonly waiting = new Map<string, { readonly rule: Rule; unmet: number }[]>();

  constructor(rules: readonly Rule[], granted: readonly string[] = []) {
    for (const rule of rules) {
      const needs = new Set(rule.needs);
      const pending = { rule, unmet: needs.size };
      for (const need of needs) {
        const others = this.waiting.get(need);
        if (others) others.push(pending);
        else this.waiting.set(need, [pending]);
      }
    }
    this.grant([...granted, ...rules.flatMap(({ needs, gives }) => (needs.length === 0 ? gives : []))]);
  }

  has(key: string): boolean {
    return this.known.has(key);
  }

  /** Takes keys as attained, and returns all that this newly brings within reach. */
  grant(keys: readonly string[]): string[] {
    const gained: string[] = [];
    const gain = (given: readonly string[], origin: Origin): void => {
      for (const key of given) {
        if (this.known.has(key)) continue;
        gained.push(key);
        this.known.set(key, origin);
      }
    };
    gain(keys, { distance: 0 });
    for (const key of gained) {
      for (const pending of this.waiting.get(key) ?? []) {
        const { rule } = pending;
        if (--pending.unmet === 0) gain(rule.gives, { rule, distance: this.distanceTo(key) + 1 });
      }
    }
    return gained;
  }

  distanceTo(key: string): number {
    return this.known.get(key)?.distance ?? Number.POSITIVE_INFINITY;
  }

  /** Some attained keys, with all that is gained on the shortest way to them. */
  groundsFor(keys: readonly string[]): string[] {
    const grounds = new Set(keys);
    const rules = new Set<Rule>();
    for (const key of grounds) {
      const rule = this.known.get(key)?.rule;
      if (!rule || rules.has(rule)) continue;
      rules.add(rule);
      for (const need of rule.needs) grounds.add(need);
    }
    return [...grounds, ...[...rules].flatMap(({ gives }) => gives)];
  }

  /** Orders unattained keys so that a cause comes before its consequences. In a circle, the first given leads. */
  causesFirst(keys: readonly string[]): string[] {
    const finished: string[] = [];
    const entered = new Set<string>();
    const stack = keys.map((key) => ({ key, isDone: false })).reverse();
    for (let top = stack.pop(); top; top = stack.pop()) {
      const { key, isDone } = top;
      if (isDone) finished.push(key);
      if (entered.has(key) || this.known.has(key)) continue;
      entered.add(key);
      stack.push({ key, isDone: true });
      for (const { rule } of this.waiting.get(key) ?? []) {
        for (const next of rule.gives) if (!entered.has(next)) stack.push({ key: next, isDone: false });
      }
    }
    return finished.reverse();
  }
}
