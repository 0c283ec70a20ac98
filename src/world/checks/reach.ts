import type { Effect } from '../../engine/battle/powers.js';
import { isWearable } from '../../engine/goods/equipment.js';
import { isBuiltIn } from '../../engine/places/actions.js';
import type { Action, Condition, Place } from '../../engine/places/geography.js';
import { holdersOf } from '../../engine/places/holders.js';
import type { Goal, Monster, World } from '../../engine/world.js';
import type { Path } from '../fault.js';

/** Whoever has all of `needs` can get all of `gives`. Both hold keys such as `place:cellar` or `flag:gate-open`. */
export interface Rule {
  readonly needs: readonly string[];
  readonly gives: readonly string[];
  /** Where it is written, if it is an exit. Its first need is then the place that it leaves. */
  readonly exit?: Path;
  /** Where it is written, if it is an action that moves the hero. */
  readonly teleport?: Path;
  /** Keys that, once attained, rule it out. */
  readonly bars?: readonly string[];
  /** Where it is written, if it is an action or a pick-up whose consequences are to be looked into. */
  readonly deed?: Path;
  /** The items that it removes, by key, and the flags that it clears. */
  readonly spends?: Readonly<Record<string, number>>;
}

export const KINDS = [
  'place',
  'visited',
  'item',
  'flag',
  'monster',
  'killed',
  'person',
  'object',
  'begun',
  'done',
  'open',
  'counter',
  'ending',
  'companion',
] as const;

export function idIn(key: string): string {
  return key.slice(key.indexOf(':') + 1);
}

function keys(kind: (typeof KINDS)[number], ids: readonly (string | undefined)[] = []): string[] {
  return ids.flatMap((id) => (id === undefined ? [] : [`${kind}:${id}`]));
}

export function goalKey(goal: Goal): string {
  if (goal.kind === 'kill') return `monster:${goal.monster}`;
  if (goal.kind === 'bring') return `item:${goal.item}`;
  return goal.kind === 'reach' ? `visited:${goal.place}` : `flag:${goal.flag}`;
}

function summonedBy(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => (effect.kind === 'summon' ? [`monster:${effect.monster}`] : []));
}

/** The keys of which any one makes a condition fail. */
export function barsOf(when: Condition | undefined): string[] {
  const sufficient = (part: Condition): string[] => {
    const { has, flag, killed, visited, done, any } = part;
    const demands = Object.values(part).reduce(
      (sum, it) => sum + (it === any && it ? 1 : Array.isArray(it) ? it.length : Number(it !== undefined)),
      0,
    );
    if (demands !== 1) return [];
    return [
      ...keys('item', has),
      ...keys('flag', flag),
      ...keys('killed', killed),
      ...keys('visited', visited),
      ...keys('done', done),
      ...(any ?? []).flatMap(sufficient),
    ];
  };
  return [...(when?.not ? sufficient(when.not) : []), ...(when?.all ?? []).flatMap(barsOf)];
}

const LIGHT = 'light:';

/** A world as rules about what leads to what. It is hopeful: level, gold, race and any `not` may hold some time. */
export class Rulebook {
  readonly rules: Rule[] = [];
  /** Every condition that a rule depends on, and every part of one. */
  readonly conditions: Condition[] = [];
  private choices = 0;

  constructor(private readonly world: World) {
    const { items, wears } = world.start;
    this.add([], keys('item', [...Object.keys(items), ...wears]));
    for (const place of world.places.values()) this.addPlace(place);
    for (const { id, actions } of world.verbs.values()) this.addActions([], ['verbs', id], actions);
    this.addActions([], [], world.actions);
    for (const { id, storage } of holdersOf(world).values()) this.addIf([`object:${id}`], storage.when, [`open:${id}`]);
    for (const { id, light } of world.items.values()) if (light) this.addIf([`item:${id}`], light, [LIGHT]);
    for (const { id, when } of world.endings.values()) if (when) this.addIf([], when, [`ending:${id}`]);
    for (const id of world.items.keys()) this.add([`item:${id}`], [`object:${id}`]);
    for (const { id, cost } of world.recipes.values()) this.add(keys('item', Object.keys(cost.items)), [`item:${id}`]);
    for (const { id, sells, topics } of world.people.values()) {
      this.add([`person:${id}`], [`object:${id}`, ...keys('item', sells)]);
      for (const action of topics) {
        const steps = action.topic?.path.flatMap((topic, depth) => [depth === 0 ? 'topics' : 'choices', topic]) ?? [];
        this.addAction([`person:${id}`], ['people', id, ...steps], action);
      }
    }
    for (const monster of world.monsters.values()) this.addMonster(monster);
    for (const { id, at, when } of world.companions.values()) this.addIf([`place:${at}`], when, [`companion:${id}`]);
    for (const { id, effects } of world.moves.values()) this.add([`move:${id}`], summonedBy(effects));
    for (const { id, giver, when, goal, reward } of world.quests.values()) {
      this.addIf([`person:${giver}`], when, [`begun:${id}`]);
      this.add([`begun:${id}`, goalKey(goal)], [`done:${id}`]);
      this.add([`done:${id}`], keys('item', Object.keys(reward.items)));
    }
  }

  private add(needs: readonly string[], gives: readonly string[]): void {
    this.rules.push({ needs, gives });
  }

  private addIf(
    needs: readonly string[],
    when: Condition | undefined,
    gives: readonly string[],
    more?: Partial<Rule>,
  ): void {
    this.rules.push({ needs: [...needs, ...this.needs(when)], gives, bars: barsOf(when), ...more });
  }

  private note(when: Condition | undefined): void {
    if (!when) return;
    this.conditions.push(when);
    for (const part of [when.not, ...(when.any ?? []), ...(when.all ?? [])]) this.note(part);
  }

  private needs(when: Condition | undefined): string[] {
    if (!when) return [];
    this.conditions.push(when);
    this.note(when.not);
    const moved = Object.entries({ ...when.exactly, ...when.atLeast }).filter(([, least]) => least > 0);
    const choice = when.any ? [`any:${this.choices++}`] : [];
    for (const part of when.any ?? []) this.addIf([], part, choice);
    return [
      ...keys('item', when.has),
      ...keys('item', when.wearing),
      ...keys('object', Object.values(when.placed ?? {})),
      ...keys('item', Object.keys(when.placed ?? {})),
      ...keys('open', when.open),
      ...keys(
        'counter',
        moved.map(([id]) => id),
      ),
      ...keys('flag', when.flag),
      ...keys('killed', when.killed),
      ...keys('visited', when.visited),
      ...keys('place', [when.at]),
      ...keys('begun', when.quest),
      ...keys('done', when.done),
      ...(when.all ?? []).flatMap((part) => this.needs(part)),
      ...choice,
    ];
  }

  private addPlace(place: Place): void {
    const here = `place:${place.id}`;
    const path = ['places', place.id];
    this.note(place.dark);
    const isAlwaysDark = place.dark !== undefined && Object.keys(place.dark).length === 0;
    const hasOwnLight = place.items.some(({ item }) => this.world.items.get(item)?.light);
    const inSight = isAlwaysDark && !hasOwnLight ? [here, LIGHT] : [here];
    this.add([here], [`visited:${place.id}`]);
    for (const [index, { to, when }] of place.exits.entries()) {
      this.addIf([here], when, [`place:${to}`], { exit: [...path, 'exits', index] });
    }
    for (const [index, { item, when, refusal, in: holder }] of place.items.entries()) {
      const reach = holder ? [`open:${holder}`] : inSight;
      // What is in something that can be carried may be taken out anywhere.
      const guard = this.world.items.has(holder ?? '') ? undefined : this.guardOn(place, item);
      const gate = guard ? { all: when ? [when, guard] : [guard] } : when;
      this.addIf(reach, gate, [`item:${item}`], { deed: [...path, 'items', index] });
      if (guard) this.addIf(reach, when, [`object:${item}`]);
      if (refusal) this.add(inSight, [`object:${item}`]);
    }
    for (const { id, when } of place.scenery) this.addIf(inSight, when, [`object:${id}`]);
    for (const { id, when } of place.people) this.addIf([here], when, [`person:${id}`]);
    for (const { id, when } of place.monsters) this.addIf([here], when, [`monster:${id}`]);
    this.addActions([here], path, place.actions);
  }

  /**
   * What must hold before an item can be taken, if the first action on taking it refuses always, or until then.
   * Wearing it from where it lies is judged as if it were on already.
   */
  private guardOn(place: Place, item: string): Condition | undefined {
    const { world } = this;
    const takings = isBuiltIn(world, 'take')
      ? [...place.actions, ...world.actions].filter(({ verb, riddle }) => verb === 'take' && !riddle)
      : [];
    const first =
      takings.find(({ objects }) => objects.join() === item) ?? takings.find(({ objects }) => objects.length === 0);
    if (!first || first.proceed || first.inDark) return undefined;
    if (!first.when) return { any: [] };
    const { not: until, ...rest } = first.when;
    const isOnlyNot = Object.values(rest).every((part) => part === undefined || Object(part).length === 0);
    const wearable = world.items.get(item);
    const isOwnKey =
      wearable &&
      isWearable(wearable) &&
      [until, ...(until?.any ?? []), ...(until?.all ?? [])].some((part) => part?.wearing?.includes(item));
    return isOnlyNot && !isOwnKey ? until : undefined;
  }

  private addActions(where: readonly string[], owner: Path, actions: readonly Action[]): void {
    for (const [index, action] of actions.entries()) this.addAction(where, [...owner, 'actions', index], action);
  }

  private addAction(where: readonly string[], path: Path, action: Action): void {
    const { verb, objects, when, riddle, noReturn } = action;
    const isWay = verb === 'go' && isBuiltIn(this.world, verb);
    for (const { effects } of riddle ? [action, riddle.wrong] : [action]) {
      const { set, clear, add, give, remove, teleport, end } = effects;
      const needs = [...where, ...keys('object', isWay ? [] : objects), ...keys('item', Object.keys(remove))];
      const gives = [
        ...keys('flag', set),
        ...keys('counter', Object.keys(add)),
        ...keys('item', Object.keys(give)),
        ...keys('place', [teleport]),
        ...keys('ending', [end]),
      ];
      const spends = [
        ...Object.entries(remove).map(([id, count]) => [`item:${id}`, count]),
        ...keys('flag', clear).map((key) => [key, 1]),
      ];
      const isMeant = noReturn || end !== undefined;
      this.addIf(needs, when, gives, {
        teleport: teleport === undefined || isMeant ? undefined : [...path, 'effects', 'teleport'],
        deed: isMeant ? undefined : path,
        spends: Object.fromEntries(spends),
      });
    }
  }

  /** What a monster summons can be killed and looted too. */
  private addMonster({ id, loot, pattern, phases, traits }: Monster): void {
    const moves = [...pattern, ...phases.flatMap((phase) => phase.pattern)].map((move) => `move:${move}`);
    const effects = [...phases, ...traits].flatMap((source) => ('effects' in source ? source.effects : []));
    this.add([`monster:${id}`], [`killed:${id}`]);
    this.add([`monster:${id}`], [...loot.items.map(({ item }) => `item:${item}`), ...moves, ...summonedBy(effects)]);
  }
}
