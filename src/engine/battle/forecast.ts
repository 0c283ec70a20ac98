import type { World } from '../world.js';
import { find } from '../world.js';
import type { BattleAction } from './actions.js';
import { heroActs } from './actions.js';
import { alliesOf, coverOf, dueTrick, hasCue } from './allies.js';
import type { BattleEvent } from './events.js';
import type { Battle, Clash, Fighter, HeroFighter } from './fighter.js';
import { enemiesOf, fighterOf, heroesIn, isLeader, isStanding, STATUSES } from './fighter.js';
import { monsterActs } from './monsters.js';
import type { Move } from './powers.js';
import { fork, nextBest } from './round.js';
import { openBattle } from './turns.js';

/** What a turn costs one hero, after defence and traits, and what would be left of that if they stood en garde. */
export interface Hit {
  readonly hero: HeroFighter;
  readonly damage: number;
  readonly guarded: number;
  /** Who breaks their guard earlier in the round, so that nothing is parried. */
  readonly breaker?: Fighter;
}

/** What one monster will do this round if the heroes do nothing about it. */
export interface Intent {
  readonly kind: 'blow' | 'move' | 'stunned' | 'rising';
  readonly move?: Move;
  /** What its turn would bring about, step by step. */
  readonly log: readonly BattleEvent[];
  readonly hits: readonly Hit[];
  /** The move that it announces next. */
  readonly next?: Move;
}

/** What a fighter loses in a log, counting what a shield would soak up and what is more than it has left. */
export function damageTo(key: number, log: readonly BattleEvent[]): number {
  let total = 0;
  for (const event of log) {
    if (event.type === 'harmed' && event.who === key) total += event.amount;
    if (event.type !== 'blow' || event.target !== key) continue;
    total += event.adjustments.reduce((sum, [why, change]) => (why === 'shield' ? sum : sum + change), event.damage);
  }
  return total;
}

/** A copy to try things on. The traits of a fight's start, if they are still to come, have acted in it. */
function rehearsalOf(world: World, real: Battle): Battle {
  const battle = fork(real);
  if (battle.round === 1) openBattle({ world, battle, log: [] });
  return battle;
}

function heroesToMove(battle: Battle): HeroFighter[] {
  return heroesIn(battle).filter((hero) => hero.side === battle.turn && isStanding(hero));
}

interface Rehearsed {
  readonly log: readonly BattleEvent[];
  readonly next?: string;
  /** By the key of each hero whose guard is down when this turn comes, who broke it. */
  readonly breakers: ReadonlyMap<number, number>;
}

/** Plays the monsters' turns on a copy, against heroes who cannot fall and are taken to have struck them all. */
function rehearse(world: World, real: Battle, isBraced: boolean): Map<number, Rehearsed> {
  const battle = rehearsalOf(world, real);
  const heroes = heroesToMove(battle);
  for (const hero of heroes) {
    const cover = coverOf(world, battle, hero);
    if (cover) cover.braced = true;
    if (isBraced) heroActs({ world, battle, log: [] }, hero, { kind: 'guard' });
    else {
      Object.assign(hero, { braced: cover !== undefined, last: 'plain', lastTarget: undefined });
      // The hero's turn comes first, so whatever ends with it is gone when the monsters act.
      for (const kind of STATUSES) if (hero.statuses[kind]?.rounds === 1) delete hero.statuses[kind];
    }
    delete hero.statuses.shield;
  }
  const healths = heroes.map(({ healthLeft }) => healthLeft);
  const turns = new Map<number, Rehearsed>();
  const breakers = new Map<number, number>();
  for (const monster of battle.fighters.filter(
    (it) => it.side !== battle.turn && !it.hero && it.role !== 'ally' && isStanding(it),
  )) {
    for (const [index, hero] of heroes.entries()) {
      hero.healthLeft = healths[index] ?? hero.health;
      hero.statuses.revive = { amount: 100 };
      monster.announced?.strikers.push(hero.key);
    }
    const isPunishing = monster.announced && find(world.moves, monster.announced.move).answer === 'hold';
    // A blow that waits for a striker may never come, so the monsters that follow see the turn without it.
    const clash: Clash = { world, battle: isPunishing ? fork(battle) : battle, log: [] };
    const actor = fighterOf(clash.battle, monster.key);
    monsterActs(clash, actor);
    turns.set(monster.key, { log: clash.log, next: actor.announced?.move, breakers: new Map(breakers) });
    if (isPunishing) {
      monster.announced?.strikers.splice(0);
      monsterActs({ world, battle, log: [] }, monster);
    }
    for (const { key, armed } of heroes) if (!armed && !breakers.has(key)) breakers.set(key, monster.key);
  }
  return turns;
}

/** By key, for the enemies of those to move. It is found by playing the round, so it promises only what the rules do. */
export function intentsIn(world: World, battle: Battle): Map<number, Intent> {
  const [open, braced] = [rehearse(world, battle, false), rehearse(world, battle, true)];
  const intents = new Map<number, Intent>();
  for (const monster of battle.fighters) {
    const turn = open.get(monster.key);
    if (!turn) continue;
    const { log, next } = turn;
    const guarded = braced.get(monster.key);
    const move = monster.announced && find(world.moves, monster.announced.move);
    const hits = heroesToMove(battle)
      .filter(({ key }) => damageTo(key, log) > 0 || log.some((event) => event.type === 'blow' && event.target === key))
      .map((hero) => ({
        hero,
        damage: damageTo(hero.key, log),
        guarded: damageTo(hero.key, guarded?.log ?? []),
        breaker: battle.fighters.find(({ key }) => key === guarded?.breakers.get(hero.key)),
      }));
    const kind = monster.statuses.stun ? 'stunned' : !monster.armed ? 'rising' : move ? 'move' : 'blow';
    intents.set(monster.key, { kind, move, log, hits, next: next === undefined ? undefined : find(world.moves, next) });
  }
  return intents;
}

/** What the turn of a hero, or of one of their followers, would bring about before anybody else acts. */
export function preview(world: World, real: Battle, { key }: Fighter, action?: BattleAction): BattleEvent[] {
  const clash: Clash = { world, battle: rehearsalOf(world, real), log: [] };
  const actor = fighterOf(clash.battle, key);
  if (actor.hero) heroActs(clash, actor, nextBest(clash.battle, actor, action));
  else monsterActs(clash, actor);
  return clash.log;
}

/** The allies that an action would give their cue, each with what its trick would bring about. */
export function cuedBy(world: World, real: Battle, { key }: Fighter, action: BattleAction): [Fighter, BattleEvent[]][] {
  const waiting = (battle: Battle): Fighter[] =>
    alliesOf(battle, fighterOf(battle, key)).filter((ally) => {
      const trick = dueTrick(world, ally);
      return trick && hasCue(trick);
    });
  if (waiting(real).length === 0) return [];
  const battle = rehearsalOf(world, real);
  heroActs({ world, battle, log: [] }, fighterOf(battle, key), nextBest(battle, fighterOf(battle, key), action));
  return waiting(battle).flatMap((ally) => {
    const log: BattleEvent[] = [];
    monsterActs({ world, battle, log }, ally);
    return log.some(({ type }) => type === 'trick') ? [[ally, log]] : [];
  });
}

/** Whether an action would win the battle before anybody can answer it. */
export function wouldWin(world: World, battle: Battle, hero: Fighter, action: BattleAction): boolean {
  const fallen = preview(world, battle, hero, action).flatMap((event) => (event.type === 'fell' ? event.who : []));
  return enemiesOf(battle, hero).every((enemy) => !isLeader(enemy) || fallen.includes(enemy.key));
}
