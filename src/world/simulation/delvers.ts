import { isHostile } from '../../engine/battle/assault.js';
import { enemiesOf, type Fighter, heroIn, servantsOf } from '../../engine/battle/fighter.js';
import type { Answer } from '../../engine/battle/powers.js';
import { threatsTo } from '../../engine/battle/tactics.js';
import { choicesIn, choose } from '../../engine/descent/run.js';
import type { Choice, Run, Site, Skirmish } from '../../engine/descent/state.js';
import { diceFor } from '../../engine/rolls.js';
import { find } from '../../engine/world.js';

/** A way to play a run: which of the choices to make now. */
export type Policy = (site: Site, run: Run, choices: readonly Choice[]) => Choice | undefined;

const LOW_HEALTH = 0.35;

/** Plays until `isDone`, or the run's end, and returns the choices made with the states in which they were. */
export function playRun(site: Site, start: Run, policy: Policy, isDone = (_: Run): boolean => false) {
  const steps: { readonly run: Run; readonly choice: Choice }[] = [];
  let run = start;
  while (run.stage.kind !== 'over' && !isDone(run)) {
    const choice = policy(site, run, choicesIn(site.world, run));
    if (!choice) throw new Error('A run that is not over has no choice');
    steps.push({ run, choice });
    run = choose(site, run, choice);
  }
  return { run, steps };
}

/** Outside a fight: makes for a camp and for healing when hurt, and otherwise takes anything. */
const wander: Policy = ({ seed }, { hero, trail }, choices) => {
  const heals = (choice: Choice): boolean =>
    choice.kind === 'door' ? choice.door.kind === 'rest' : choice.kind === 'deal' && choice.deal.terms.health > 0;
  const wanted = choices.filter(({ kind }) => kind !== 'leave');
  const cure = hero.healthLeft < hero.health * 0.6 ? wanted.find(heals) : undefined;
  return cure ?? diceFor(seed, `wander:${choices.length}`, trail.length).pick(wanted.length > 0 ? wanted : choices);
};

function attackOn(choices: readonly Choice[], targets: readonly Fighter[], isSpell: (id?: string) => boolean) {
  return targets
    .map(({ key }) => choices.find((it) => it.kind === 'attack' && it.target === key && isSpell(it.spell)))
    .find(Boolean);
}

function weakestFirst({ battle }: Skirmish): Fighter[] {
  return enemiesOf(battle, heroIn(battle)).sort((a, b) => a.healthLeft - b.healthLeft);
}

const isPlain = (spell?: string): boolean => spell === undefined;

/** Strikes the weakest monster, whatever is announced. */
export const attacker: Policy = (site, run, choices) =>
  run.stage.kind === 'fight'
    ? (attackOn(choices, weakestFirst(run.stage), isPlain) ?? choices[0])
    : wander(site, run, choices);

/** Parries what can be parried, casts at what a spell stops, spares what waits to be struck, heals when low, and keeps a servant. */
export const answerer: Policy = (site, run, choices) => {
  if (run.stage.kind !== 'fight') return wander(site, run, choices);
  const { world } = site;
  const { battle } = run.stage;
  const hero = heroIn(battle);
  const threats = threatsTo(world, battle, hero);
  const wanting = (answer: Answer): Fighter[] =>
    threats.flatMap(({ monster, move }) => (move.answer === answer ? [monster] : []));
  const open = weakestFirst(run.stage).filter((monster) => !wanting('hold').includes(monster));
  const guard = choices.find(({ kind }) => kind === 'guard');
  const cures = (choice: Choice): boolean =>
    choice.kind === 'heal' ||
    (choice.kind === 'item' && find(world.items, choice.item).effects.some(({ kind }) => kind === 'heal'));
  const harms = (id?: string): boolean => id !== undefined && isHostile(find(world.spells, id));
  const summons = (id?: string): boolean =>
    id !== undefined && find(world.spells, id).effects.some(({ kind }) => kind === 'summon');
  const isBoss = find(world.encounters, run.stage.encounter).rank === 'guardian';
  const ranked = [
    wanting('guard').length > 0 || !hero.armed ? guard : undefined,
    hero.healthLeft < hero.health * LOW_HEALTH ? choices.find(cures) : undefined,
    attackOn(choices, wanting('spell'), harms),
    choices.find(
      (choice) => choice.kind === 'attack' && summons(choice.spell) && servantsOf(battle, hero).length === 0,
    ),
    // Nothing is worth keeping back from a guardian.
    isBoss ? attackOn(choices, open, (id) => !isPlain(id)) : undefined,
    attackOn(choices, open, isPlain),
  ];
  return ranked.find(Boolean) ?? guard ?? choices[0];
};
