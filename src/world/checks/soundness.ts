import { everyAction } from '../../engine/places/actions.js';
import type { Action } from '../../engine/places/geography.js';
import type { World } from '../../engine/world.js';
import { excerpt, type Finding } from '../fault.js';
import { Attainable } from './attainable.js';
import { goalKey, idIn, KINDS, type Rule, Rulebook } from './reach.js';

/** The exits that a hero can stand before but never pass, by the key of the place behind them. */
function lockedDoors(rules: readonly Rule[], known: Attainable): Map<string, Rule> {
  const doors = new Map<string, Rule>();
  for (const rule of rules) {
    const [[from = ''], [to = '']] = [rule.needs, rule.gives];
    if (rule.exit && known.has(from) && !known.has(to) && !doors.has(to)) doors.set(to, rule);
  }
  return doors;
}

function placeFault(id: string, door: Rule | undefined, known: Attainable): Finding {
  const need = door?.needs.find((key) => !known.has(key) && !/^(any|light):/.test(key));
  if (!door?.exit || !need) return { path: ['places', id], code: 'fault-unreachable', facts: { id: excerpt(id) } };
  return { path: door.exit, code: 'fault-locked', facts: { id: excerpt(id), need: excerpt(idIn(need)) } };
}

/** Reports each cause once, and names with it the places and quests that mending it would bring back. */
function deadEnds(world: World, doubts: ReadonlySet<string>): Finding[] {
  const { rules } = new Rulebook(world);
  const known = new Attainable(rules);
  known.grant([`place:${world.start.place}`, ...['', ...doubts].flatMap((id) => KINDS.map((kind) => `${kind}:${id}`))]);
  const doors = lockedDoors(rules, known);
  const aims = new Set([
    ...[...world.places.keys()].map((id) => `place:${id}`),
    ...[...world.quests.keys()].map((id) => `done:${id}`),
    ...[...world.endings.keys()].map((id) => `ending:${id}`),
  ]);
  const findings: Finding[] = [];
  for (const key of known.causesFirst([...doors.keys(), ...aims])) {
    if (known.has(key) || !aims.has(key)) continue;
    const id = idIn(key);
    const quest = key.startsWith('done:') ? world.quests.get(id) : undefined;
    const finding: Finding = quest
      ? {
          path: ['quests', id],
          code: known.has(`begun:${id}`) ? 'fault-quest-unfinishable' : 'fault-quest-unoffered',
          facts: { id: excerpt(id), goal: excerpt(idIn(goalKey(quest.goal))) },
        }
      : key.startsWith('ending:')
        ? { path: ['endings', id], code: 'fault-ending-unreachable', facts: { id: excerpt(id) } }
        : placeFault(id, doors.get(key), known);
    const regained = known.grant(quest ? [key, `begun:${id}`] : [key]);
    findings.push({ ...finding, knockOn: regained.filter((other) => other !== key && aims.has(other)).map(idIn) });
  }
  for (const { id, hint } of world.companions.values()) {
    const isMet = known.has(`companion:${id}`) && (known.has(`person:${hint.from}`) || !world.people.has(hint.from));
    if (!isMet) findings.push({ path: ['companions', id], code: 'fault-companion-unmet', facts: { id: excerpt(id) } });
  }
  return findings;
}

/** The most of each item that one hero can ever hold. An action gives without end, unless `isOnce` says otherwise. */
export function supplies(world: World, isOnce: (action: Action) => boolean = () => false): Map<string, number> {
  const supply = new Map<string, number>();
  const add = (id: string, count = Number.POSITIVE_INFINITY): void =>
    void supply.set(id, (supply.get(id) ?? 0) + count);
  for (const { items } of world.places.values()) for (const { item, count } of items) add(item, count);
  for (const { reward } of world.quests.values())
    for (const [id, count] of Object.entries(reward.items)) add(id, count);
  for (const id of world.recipes.keys()) add(id);
  for (const { sells } of world.people.values()) for (const id of sells) add(id);
  for (const id of new Set([...world.start.wears, ...Object.keys(world.start.items)]))
    add(id, world.start.items[id] ?? 1);
  for (const action of everyAction(world)) {
    for (const [id, count] of Object.entries(action.effects.give)) add(id, isOnce(action) ? count : undefined);
    for (const id of Object.keys(action.riddle?.wrong.effects.give ?? {})) add(id);
  }
  const loot = [...world.monsters.values()].flatMap((monster) => monster.loot.items.map(({ item }) => item));
  // No monster drops a quest item for a hero who has one.
  for (const id of new Set(loot)) add(id, world.items.get(id)?.kind === 'quest' ? 1 : undefined);
  return supply;
}

function shortages(world: World, doubts: ReadonlySet<string>): Finding[] {
  const supply = supplies(world);
  return [...world.quests.values()].flatMap(({ id, goal }) => {
    if (goal.kind !== 'bring' || doubts.has(goal.item)) return [];
    const most = supply.get(goal.item);
    if (most === undefined || most >= goal.count) return [];
    const facts = { id: excerpt(id), goal: excerpt(goal.item), count: goal.count, most };
    return [{ path: ['quests', id, 'goal'], code: 'fault-quest-short', facts }];
  });
}

/** The faults that only show in a world as a whole. `doubts` are ids touched by other faults, and taken on trust. */
export function checkSoundness(world: World, doubts: ReadonlySet<string>): Finding[] {
  if (!world.places.has(world.start.place)) return shortages(world, doubts);
  return [...deadEnds(world, doubts), ...shortages(world, doubts)];
}
