import { HEAL } from '../battle/actions.js';
import type { Effect, Trait } from '../battle/powers.js';
import { raceOf } from '../hero/player.js';
import type { World } from '../world.js';
import { find } from '../world.js';

const CHARGES = ':charges';
const SERVANT = ':servant';

function effectsIn(traits: readonly Trait[]): Effect[] {
  return traits.flatMap((trait) => (trait.kind === 'trigger' ? trait.effects : []));
}

/** What must come from somewhere before a trait can act: a spell, healing, charges or a servant. */
function needOf(trait: Trait): string | undefined {
  if (trait.kind === 'uses') return trait.of;
  if ('if' in trait && trait.if === 'charged') return CHARGES;
  if ('if' in trait && trait.if === 'served') return SERVANT;
  if (trait.kind !== 'trigger') return undefined;
  if (trait.spend) return CHARGES;
  if (trait.on === 'loss' || trait.on === 'summon') return SERVANT;
  return trait.on === 'heal' ? HEAL : trait.of;
}

/** Whether a skill or a relic works for a hero who has nothing else but what the race starts with. */
export function suits(
  world: World,
  race: string | null,
  traits: readonly Trait[],
  taught: readonly string[] = [],
): boolean {
  const own = raceOf(world, { race });
  const spells = [...(own?.spells ?? []), ...taught];
  const effects = [
    ...spells.flatMap((id) => find(world.spells, id).effects),
    ...effectsIn([...traits, ...(own?.traits ?? [])]),
  ];
  const has = (kind: Effect['kind']): boolean => effects.some((effect) => effect.kind === kind);
  const known = [undefined, ...spells, own?.healing && HEAL, has('charge') && CHARGES, has('summon') && SERVANT];
  return traits.every((trait) => known.includes(needOf(trait)));
}
