import type { Effect } from '../../engine/battle/powers.js';
import type { Action, Condition, Place } from '../../engine/places/geography.js';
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

/** A world as rules about what leads to what. It is hopeful: level, gold, race and any `not` may hold some time. */
export class Rulebook {
  readonly rules: Rule[] = [];
  private choices = 0;

  constructor(world: World) {
    for (const place of world.places.values()) this.addPlace(place);
    for (const { id, actions } of world.verbs.values()) this.addActions([], ['verbs', id], actions);
    for (const id of world.items.keys()) this.add([`item:${id}`], [`object:${id}`]);
    for (const { id, cost } of world.recipes.values()) this.add(keys('item', Object.keys(cost.items)), [`item:${id}`]);
    for (const { id, sells } of world.people.values()) {
      this.add([`person:${id}`], [`object:${id}`, ...keys('item', sells)]);
    }
    for (const monster of world.monsters.values()) this.addMonster(monster);
    for (const { id, effects } of world.moves.values()) this.add([`move:${id}`], summonedBy(effects));
    for (const { id, giver, when, goal, reward } of world.quests.values()) {
      this.add([`person:${giver}`, ...this.needs(when)], [`begun:${id}`]);
      this.add([`begun:${id}`, goalKey(goal)], [`done:${id}`]);
      this.add([`done:${id}`], keys('item', Object.keys(reward.items)));
    }
  }

  private add(needs: readonly string[], gives: readonly string[], exit?: Path): void {
    this.rules.push({ needs, gives, exit });
  }

  private needs(when: Condition | undefined): string[] {
    if (!when) return [];
    const choice = when.any ? [`any:${this.choices++}`] : [];
    for (const part of when.any ?? []) this.add(this.needs(part), choice);
    return [
      ...keys('item', when.has),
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
    const given = (when: Condition | undefined): string[] => [here, ...this.needs(when)];
    this.add([here], [`visited:${place.id}`]);
    for (const [index, { to, when }] of place.exits.entries()) {
      this.add(given(when), [`place:${to}`], ['places', place.id, 'exits', index]);
    }
    for (const { item, when, refusal } of place.items) {
      this.add(given(when), [`item:${item}`]);
      if (refusal) this.add([here], [`object:${item}`]);
    }
    for (const { id, when } of place.scenery) this.add(given(when), [`object:${id}`]);
    for (const { id, when } of place.people) this.add(given(when), [`person:${id}`]);
    for (const { id, when } of place.monsters) this.add(given(when), [`monster:${id}`]);
    this.addActions([here], ['places', place.id], place.actions);
  }

  private addActions(where: readonly string[], owner: Path, actions: readonly Action[]): void {
    for (const [index, { objects, when, effects }] of actions.entries()) {
      const { set, give, remove, teleport } = effects;
      this.rules.push({
        needs: [...where, ...keys('object', objects), ...this.needs(when), ...keys('item', Object.keys(remove))],
        gives: [...keys('flag', set), ...keys('item', Object.keys(give)), ...keys('place', [teleport])],
        teleport: teleport === undefined ? undefined : [...owner, 'actions', index, 'effects', 'teleport'],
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
