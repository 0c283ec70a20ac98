import { remember, tally } from '../game-state.js';
import { award, isEmpty, lose } from '../goods/goods.js';
import { earn } from '../hero/growth.js';
import type { Turn } from '../turn.js';
import { arrive } from './arrival.js';
import { read } from './conditions.js';
import type { Action, Consequences, Result } from './geography.js';

const MOST_COUNT = 1_000_000;

export function end({ state, events }: Turn, ending: string): void {
  state.progress.ending = ending;
  events.push({ type: 'ended', ending });
}

function bringAbout(turn: Turn, effects: Consequences): void {
  const { progress } = turn.state;
  const price = { gold: Math.max(0, -effects.gold), items: effects.remove };
  lose(turn, price);
  if (!isEmpty(price)) turn.events.push({ type: 'lost', goods: price });
  progress.flags = progress.flags.filter((flag) => !effects.clear.includes(flag));
  for (const flag of effects.set) remember(progress.flags, flag);
  for (const id of effects.reset) delete progress.counters[id];
  for (const [id, change] of Object.entries(effects.add)) {
    const count = progress.counters[id] ?? 0;
    tally(progress.counters, id, Math.max(-MOST_COUNT, Math.min(MOST_COUNT, count + change)) - count);
  }
  award(turn, { gold: Math.max(0, effects.gold), items: effects.give });
  earn(turn, effects.experience);
  if (effects.teleport) arrive(turn, effects.teleport);
  if (effects.end) end(turn, effects.end);
}

/** Tells and brings about what an action does or, given as `result`, what a wrong answer to it does. */
export function carryOut(turn: Turn, action: Action, result: Result = action): void {
  const text = read(turn.state, result.say);
  const speaker = action.topic && action.objects[0];
  if (text) turn.events.push({ type: 'said', text, ...(speaker && { speaker, topic: action.label }) });
  bringAbout(turn, result.effects);
}
