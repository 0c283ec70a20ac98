import type { Companion, Cue, Trick } from '../companions/companion.js';
import { find, type World } from '../world.js';
import { type Assault, assail, assist, isHostile } from './assault.js';
import type { Battle, Clash, Deed, Fighter } from './fighter.js';
import { enemiesOf, fighterOf, followersOf, isLeader } from './fighter.js';
import { isSo } from './traits.js';

/* A companion keeps its beat whatever happens, so that its hero can plan rounds ahead. */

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
  return signals.some((signal) => (signal === 'new' ? deed !== before : signal === deed));
}

export function hasCue(cue: Cue): boolean {
  return cue.do.length > 0 || cue.if !== undefined;
}

/** Whether an ally will parry for a hero this round, whatever the hero does. */
export function isCovered(world: World, battle: Battle, hero: Fighter): boolean {
  return alliesOf(battle, hero).some((ally) => {
    const trick = dueTrick(world, ally);
    return trick?.covers && !hasCue(trick);
  });
}

/** An ally does its trick if it gets its cue. It goes for whom its hero attacked last, or else for any who fits. */
export function allyActs(clash: Clash, ally: Fighter & { master: number }): void {
  const { world, battle, log } = clash;
  const hero = fighterOf(battle, ally.master);
  const trick = dueTrick(world, ally);
  if (!trick || (trick.do.length > 0 && !isSignal(trick.do, hero.last, ally.saw))) return;
  const rank = (enemy: Fighter): number => (enemy.key === hero.lastTarget ? 0 : isLeader(enemy) ? 1 : 2);
  const enemies = enemiesOf(battle, ally).sort((a, b) => rank(a) - rank(b));
  const target = enemies.find((enemy) => isSo(battle, trick.if, hero, enemy));
  if (!target) return;
  const perform = (method: Assault & Pick<Trick, 'sweep'>): void => {
    if (isHostile(method)) for (const victim of method.sweep ? enemies : [target]) assail(clash, ally, victim, method);
    assist(clash, hero, method.effects);
  };
  log.push({ type: 'trick', who: ally.key, trick: companionOf(world, ally)?.tricks.indexOf(trick) ?? 0 });
  if (trick.covers) hero.braced = true;
  if (trick.echo && hero.lastSpell) perform(find(world.spells, hero.lastSpell));
  perform(trick);
}

export function keepBeat(battle: Battle, ally: Fighter & { master: number }): void {
  ally.step += 1;
  ally.saw = fighterOf(battle, ally.master).last;
}
