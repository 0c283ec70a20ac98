import { stringify } from 'yaml';
import { isCalled, namesOf } from '../../engine/names.js';
import { upTo } from '../../engine/numbers.js';
import type { Place } from '../../engine/places/geography.js';
import { find, type Item, type Monster, type Named, type World } from '../../engine/world.js';
import type { AddOnFile } from '../../world/add-ons/join.js';
import { toId } from '../../world/ids.js';
import { MOST_ADD_ONS } from './add-ons.js';

/** What an admin can add with no file. Each kind of item has one number that makes it worth having. */
export const ADDITIONS = ['monster', 'potion', 'weapon', 'armour'] as const;
export type Addition = (typeof ADDITIONS)[number];
type ItemAddition = Exclude<Addition, 'monster'>;

/** The numbers that a form asks for, each with the least that makes sense. */
export const LEAST = { level: 1, health: 1, offence: 0, price: 0, power: 1 } as const;
export type Numbers = Partial<Record<keyof typeof LEAST, number>>;

function powerOf({ kind, offence, defence, effects }: Item): number {
  if (kind === 'weapon') return offence;
  return kind === 'armour'
    ? defence
    : (effects.flatMap((effect) => (effect.kind === 'heal' ? effect.amount.flat : []))[0] ?? 0);
}

/** Where an addition can go: a monster to a place, and an item to a merchant or, if there is none, on the ground. */
export function homesFor(world: World, what: Addition): { section: 'places' | 'people'; homes: Named[] } {
  const merchants = what === 'monster' ? [] : [...world.people.values()].filter(({ sells }) => sells.length > 0);
  return merchants.length > 0
    ? { section: 'people', homes: merchants }
    : { section: 'places', homes: [...world.places.values()] };
}

function ordinaryMonsters(world: World, places: readonly Place[]): Monster[] {
  return places
    .flatMap(({ monsters }) => monsters.map(({ id }) => find(world.monsters, id)))
    .filter(({ boss }) => !boss);
}

/** The numbers of something alike that is already there, so that a form left as it is adds something fair. */
export function usualNumbers(world: World, what: Addition, home: string): Numbers {
  if (what === 'monster') {
    const place = find(world.places, home);
    const region = [...world.places.values()].filter((other) => other.region === place.region);
    const [{ level, health, offence } = { level: 1, health: 30, offence: 5 }] = ordinaryMonsters(world, [
      place,
      ...region,
    ]);
    return { level, health, offence };
  }
  const sold = (world.people.get(home)?.sells ?? []).map((id) => find(world.items, id));
  const like = [...sold, ...world.items.values()].find((item) => item.kind === what && powerOf(item) > 0);
  return { price: like?.price ?? 10, power: like ? powerOf(like) : 5 };
}

/** It is as well guarded, and as rich, as the world's own monsters of its level. */
function monsterFrom(world: World, { level = 1, health, offence }: Numbers): object {
  const distance = (monster: Monster): number => Math.abs(monster.level - level);
  const [like] = ordinaryMonsters(world, [...world.places.values()]).sort((a, b) => distance(a) - distance(b));
  return { level, health, offence, defence: like?.defence, loot: like && { gold: [...like.loot.gold] } };
}

function itemFrom(kind: ItemAddition, { price, power }: Numbers): object {
  return {
    kind,
    price,
    ...{ potion: { effects: { heal: power } }, weapon: { offence: power }, armour: { defence: power } }[kind],
  };
}

/**
 * Made of the name, so that the same name again changes the same thing. The prefix keeps it clear of a base's ids, and
 * a number tells "Axe+" from "Axe".
 */
export function additionId(world: World, what: Addition, name: string): string {
  const stem = toId(`${what === 'monster' ? what : 'item'} ${name}`);
  const kin: ReadonlyMap<string, Named> = what === 'monster' ? world.monsters : world.items;
  const ids = upTo(MOST_ADD_ONS).map((number) => (number === 1 ? stem : `${stem}-${number}`));
  const same = ids.find((id) => isCalled({ id, names: namesOf(kin.get(id)?.name ?? {}) }, name));
  return same ?? ids.find((id) => !kin.has(id)) ?? stem;
}

/** The add-on that a form stands for. It is a file like any other, to be downloaded and taken further. */
export function additionFile(
  world: World,
  what: Addition,
  home: string,
  words: { name: string; description: string | undefined },
  numbers: Numbers,
): AddOnFile {
  const id = additionId(world, what, words.name);
  const { section } = homesFor(world, what);
  const kind = what === 'monster' ? 'monsters' : 'items';
  const text = stringify({
    id,
    extends: world.id,
    name: words.name,
    [kind]: { [id]: { ...words, ...(what === 'monster' ? monsterFrom(world, numbers) : itemFrom(what, numbers)) } },
    [section]: { [home]: { [section === 'people' ? 'sells' : kind]: [id] } },
  });
  return { id, file: `${id}.yml`, bytes: Buffer.from(text) };
}
