import { HEAL } from '../battle/actions.js';
import type { Circumstance, Effect, Trait } from '../battle/powers.js';
import { raceOf } from '../hero/player.js';
import { find, type World } from '../world.js';

/** The effect that brings a circumstance about. */
const CAUSES: Partial<Record<Circumstance, Effect['kind']>> = {
  charged: 'charge',
  served: 'summon',
  raging: 'rage',
  shielded: 'shield',
  'foe-bleeding': 'wound',
  'foe-weak': 'weaken',
};

/** What must come from somewhere before a trait can act: a spell, healing, or a kind of effect. */
function needOf(trait: Trait): { readonly use?: string; readonly effect?: Effect['kind'] } {
  if (trait.kind === 'uses') return { use: trait.of };
  const effect = 'if' in trait && trait.if ? CAUSES[trait.if] : undefined;
  if (trait.kind !== 'trigger') return { effect };
  const own = trait.spend ? 'charge' : trait.on === 'loss' || trait.on === 'summon' ? 'summon' : effect;
  return { use: trait.on === 'heal' ? HEAL : trait.of, effect: own };
}

/** Charges do nothing until another trait or a spell uses them. */
function onlyCharges(trait: Trait): boolean {
  return trait.kind === 'trigger' && trait.effects.every(({ kind }) => kind === 'charge');
}

/** Whether a skill or a relic works for a hero who has nothing else but what the race starts with. */
export function suits(
  world: World,
  race: string | null,
  traits: readonly Trait[],
  taught: readonly string[] = [],
): boolean {
  if (taught.length === 0 && traits.length > 0 && traits.every(onlyCharges)) return false;
  const own = raceOf(world, { race });
  const spells = [...(own?.spells ?? []), ...taught];
  const uses = own?.healing ? [HEAL, ...spells] : spells;
  const sources = [...spells.map((id) => find(world.spells, id)), ...traits, ...(own?.traits ?? [])];
  const effects = sources
    .flatMap((source) => ('effects' in source ? source.effects : []))
    .map(({ kind }) => (kind === 'fester' ? 'wound' : kind));
  return traits
    .map(needOf)
    .every(({ use, effect }) => (!use || uses.includes(use)) && (!effect || effects.some((kind) => kind === effect)));
}
