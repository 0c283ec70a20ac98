import type { HeroSheet } from '../battle/fighter.js';
import type { Move, Spell } from '../battle/powers.js';
import { heroTraits } from '../battle/traits.js';
import { diceFor } from '../rolls.js';
import { find, type Text, type World } from '../world.js';
import { type Bargain, BONES, type Encounter } from './dungeon.js';
import { deal } from './rooms.js';
import { type Bones, type Deal, type Delver, descentOf, type Site } from './state.js';
import { suits } from './suitability.js';

const SHADE = '#shade';
/** A shade's offence is a monster's, so its spells need this much more to be felt. */
const SPELL_PERCENT = 150;
const MOST_SPELLS = 3;
const MOST_OFFERS = 3;

const GIFT: Bargain = {
  obols: 0,
  health: 0,
  stats: { health: 0, offence: 0, defence: 0 },
  spell: false,
  skill: false,
  traits: [],
  forfeit: false,
};

/** What a fallen hero carried. */
export function bonesOf({ race, items = [], skills, spellbook }: HeroSheet, phrase: number): Bones {
  return { race, items, skills, spellbook, phrase };
}

/** Somebody whom the world supplies when nobody has fallen, with what a few rooms might have given them. */
export function strangersBones(site: Site): Bones | undefined {
  const { world, seed } = site;
  const { bones, prizes, rooms } = descentOf(world);
  if (!bones) return undefined;
  const dice = diceFor(seed, 'stranger', 0);
  const race = world.races.size > 0 ? dice.pick([...world.races.values()]) : undefined;
  const found = deal(site, race?.id ?? null, 2 * rooms.length, [...prizes.elite.offers, ...prizes.fight.offers]);
  const all = (kind: 'relic' | 'spell'): string[] => [...new Set(found.flatMap((it) => it[kind] ?? []))];
  const sheet = {
    race: race?.id ?? null,
    items: all('relic'),
    skills: [],
    spellbook: [...(race?.spells ?? []), ...all('spell')],
  };
  return bonesOf(sheet, dice.between(0, bones.phrases.length - 1));
}

function asMove({ uses: _uses, level: _level, description, ...spell }: Spell): Move {
  const damage = { flat: 0, percent: spell.damage.percent + SPELL_PERCENT };
  const answer = spell.strikes > 0 && spell.effects.length === 0 ? 'guard' : 'spell';
  return { ...spell, id: `#${spell.id}`, damage, tell: description, answer, to: 'enemy', isSpell: true };
}

/** What a run's screens call the bones and their shade. The engine is given them each time, so that no name is stored. */
export interface BonesNames {
  readonly door: Text;
  readonly shade: Text;
  readonly phrase: Text;
}

/** A world with one more encounter: a shade who casts the spells that they had, and has the traits of all that they carried. */
export function withBones(world: World, bones: Bones | undefined, names?: BonesNames): World {
  const terms = world.descent?.bones;
  if (!bones || !terms) return world;
  const moves = bones.spellbook
    .slice(-MOST_SPELLS)
    .flatMap((id) => world.spells.get(id) ?? [])
    .map(asMove);
  const items = bones.items.filter((id) => world.items.has(id));
  const skills = bones.skills.filter((id) => world.skills.has(id));
  const traits = heroTraits(world, { race: null, items, skills, spellbook: [] }).filter(({ kind }) => kind !== 'uses');
  const base = find(world.monsters, terms.shade);
  const pattern = moves.flatMap(({ id }) => [id, null]);
  const shade = { ...base, id: SHADE, name: names?.shade ?? base.name, traits, pattern: [...pattern, ...base.pattern] };
  const encounter: Encounter = {
    id: BONES,
    name: names?.door ?? base.name,
    description: names?.phrase ?? {},
    rank: 'elite',
    monsters: [SHADE],
    forbids: [],
  };
  return {
    ...world,
    monsters: new Map(world.monsters).set(SHADE, shade),
    moves: new Map([...world.moves, ...moves.map((move) => [move.id, move] as const)]),
    encounters: new Map(world.encounters).set(BONES, encounter),
  };
}

/** What laying a shade to rest offers a hero: the best of what it carried, as far as they lack it and can use it. */
export function keepsakes(world: World, bones: Bones, { sheet }: Delver): Deal[] {
  const owned = (sheet.items ?? []).map((id) => world.items.get(id)?.relic?.id);
  const relics = bones.items
    .flatMap((id) => world.items.get(id) ?? [])
    .filter(({ relic, traits }) => !owned.includes(relic?.id) && suits(world, sheet.race, traits))
    .sort((a, b) => (b.relic?.grade ?? 0) - (a.relic?.grade ?? 0));
  const spells = bones.spellbook.filter((id) => descentOf(world).spells.includes(id));
  const skills = bones.skills.filter((id) => world.skills.get(id)?.race === sheet.race && !sheet.skills.includes(id));
  const [best, ...others] = relics.map(({ id }) => ({ relic: id }));
  const things = [
    ...(best ? [best] : []),
    ...spells.slice(-1).map((spell) => ({ spell })),
    ...others,
    ...skills.map((skill) => ({ skill })),
  ];
  return things.slice(0, MOST_OFFERS).map((thing) => ({ terms: GIFT, ...thing }));
}
