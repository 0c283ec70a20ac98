import type { Companion, Cue, Trick } from '../companions/companion.js';
import { find, type World } from '../world.js';
import { type Assault, assail, assist, isHostile } from './assault.js';
import type { Battle, Clash, Deed, Fighter } from './fighter.js';
import { enemiesOf, fighterOf, followersOf, isLeader, targetsOf } from './fighter.js';
import { isSo } from './traits.js';

/* A companion keeps its beat whatever its hero does, so that they can plan rounds ahead. It waits only for its `if`. */

export function companionOf(world: World, { foe }: Fighter): Companion | undefined {
  return typeof foe === 'string' ? world.companions.get(foe) : undefined;
}

export function alliesOf(battle: Battle, hero: Fighter): Fighter[] {
  return followersOf(battle, hero).filter(({ role }) => role === 'ally');
}

/** The trick that an ally is coming to, and the rounds that it rests first. */
export function comingTrick(world: World, ally: Fighter): { trick: Trick; wait: number } | undefined {
  const beats = (companionOf(world, ally)?.tricks ?? []).flatMap((trick) =>
    Array.from({ length: trick.rest + 1 }, (_, rested) => ({ trick, wait: trick.rest - rested })),
  );
  return beats[ally.step % beats.length];
}

/** The trick of this round, if the ally is in a state to do it. */
export function dueTrick(world: World, ally: Fighter): Trick | undefined {
  const coming = ally.armed && !ally.statuses.stun ? comingTrick(world, ally) : undefined;
  return coming?.wait === 0 ? coming.trick : undefined;
}

export function isSignal(signals: Cue['do'], deed: Deed | undefined, before: Deed | undefined): boolean {
  return deed !== undefined && signals.some((signal) => (signal === 'new' ? deed !== before : signal === deed));
}

export function hasCue(cue: Cue): boolean {
  return cue.do.length > 0 || cue.if !== undefined;
}

/** The ally that will step in front of a hero this round, whatever the hero does. */
export function coverOf(world: World, battle: Battle, hero: Fighter): Fighter | undefined {
  return alliesOf(battle, hero).find((ally) => {
    const trick = dueTrick(world, ally);
    return trick?.covers && !hasCue(trick);
  });
}

/** It goes for whom its hero attacked last, or else for any who fits. */
function targetOf(battle: Battle, hero: Fighter, trick: Trick): Fighter | undefined {
  const rank = (enemy: Fighter): number => (enemy.key === hero.lastTarget ? 0 : isLeader(enemy) ? 1 : 2);
  return targetsOf(battle, hero)
    .sort((a, b) => rank(a) - rank(b))
    .find((enemy) => isSo(battle, trick.if, hero, enemy));
}

/** What a hero did with this turn: nothing, if they were stunned. */
function latestDeed({ log }: Clash, hero: Fighter): Deed | undefined {
  const latest = log.findLast(
    (event) => event.type === 'round' || (event.type === 'stunned' && event.who === hero.key),
  );
  return latest?.type === 'stunned' ? undefined : hero.last;
}

function perform(clash: Clash, ally: Fighter, hero: Fighter, trick: Trick, target: Fighter): void {
  const { world, battle, log } = clash;
  const use = (method: Assault & Pick<Trick, 'sweep'>, isSpell: boolean): void => {
    for (const victim of !isHostile(method) ? [] : method.sweep ? enemiesOf(battle, ally) : [target])
      assail(clash, ally, victim, method, { parried: isSpell && victim.braced && victim.armed });
    assist(clash, hero, method.effects);
  };
  log.push({ type: 'trick', who: ally.key, trick: companionOf(world, ally)?.tricks.indexOf(trick) ?? 0 });
  if (trick.covers) for (const guarded of [hero, ally]) guarded.braced = true;
  if (trick.echo && hero.lastSpell) use(find(world.spells, hero.lastSpell), true);
  use(trick, false);
}

/** An ally does the trick that is due if it gets its cue, and moves on a beat. */
export function allyActs(clash: Clash, ally: Fighter & { master: number }): void {
  const { world, battle } = clash;
  const hero = fighterOf(battle, ally.master);
  const [trick, deed, before] = [dueTrick(world, ally), latestDeed(clash, hero), ally.saw];
  const target = trick && targetOf(battle, hero, trick);
  ally.saw = deed;
  if (trick && !target) return;
  ally.step += 1;
  if (trick && target && (trick.do.length === 0 || isSignal(trick.do, deed, before)))
    perform(clash, ally, hero, trick, target);
}
