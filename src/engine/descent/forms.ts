import type { Effect, Trait } from '../battle/powers.js';
import { find, type World } from '../world.js';
import type { Form } from './dungeon.js';

/*
 * The hero of a run has far more health for each point of offence than one of the story. So a relic or a skill that goes
 * by a share of health would be too good or too dear, and has a form of its own there.
 */

function scaled(effects: readonly Effect[], { health }: Form): Effect[] {
  const of = (percent: number): number => (percent === 0 ? 0 : Math.max(1, Math.round((percent * health) / 100)));
  return effects.map((effect) => {
    if (effect.kind === 'heal' || effect.kind === 'shield' || effect.kind === 'pay')
      return { ...effect, amount: { ...effect.amount, percent: of(effect.amount.percent) } };
    const isShared = effect.kind === 'summon' && effect.share;
    return isShared ? { ...effect, share: { ...isShared, health: of(isShared.health) } } : effect;
  });
}

function reformed<Thing extends { readonly traits: readonly Trait[] }>(thing: Thing, form: Form): Thing {
  const own = thing.traits.map((trait) =>
    'effects' in trait ? { ...trait, effects: scaled(trait.effects, form) } : trait,
  );
  return { ...thing, traits: [...own, ...form.traits] };
}

function reform(world: World, forms: Readonly<Record<string, Form>>): World {
  const [items, skills, spells] = [new Map(world.items), new Map(world.skills), new Map(world.spells)];
  for (const [id, form] of Object.entries(forms)) {
    for (const grade of world.relics.get(id)?.grades ?? []) items.set(grade, reformed(find(world.items, grade), form));
    const skill = world.skills.get(id);
    if (skill) skills.set(id, reformed(skill, form));
    for (const spell of (skill?.spells ?? []).map((taught) => find(world.spells, taught)))
      spells.set(spell.id, { ...spell, effects: scaled(spell.effects, form) });
  }
  return { ...world, items, skills, spells };
}

const known = new WeakMap<World, World>();

/** A world with its relics and skills as a daily run has them. The Deep is walked by a hero of the story, and needs none. */
export function withForms(world: World): World {
  const forms = world.descent?.forms ?? {};
  if (Object.keys(forms).length === 0) return world;
  const formed = known.get(world) ?? reform(world, forms);
  known.set(world, formed);
  return formed;
}
