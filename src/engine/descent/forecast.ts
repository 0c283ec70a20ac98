import { type BattleAction, heroActs } from '../battle/actions.js';
import type { BattleEvent } from '../battle/events.js';
import { type Battle, type Clash, enemiesOf, type Fighter, fighterOf, STATUSES } from '../battle/fighter.js';
import { fork } from '../battle/look-ahead.js';
import { monsterActs } from '../battle/monsters.js';
import type { Move } from '../battle/powers.js';
import { heroIn } from '../fights/fight.js';
import { find, type World } from '../world.js';

/** What one monster will do this round if the hero does nothing about it. */
export interface Intent {
  readonly monster: Fighter;
  readonly kind: 'blow' | 'move' | 'stunned' | 'rising';
  readonly move?: Move;
  /** What its turn would bring about, step by step. */
  readonly log: readonly BattleEvent[];
  /** The damage to the hero, after defence and traits, and what a parry would leave of it. */
  readonly damage: number;
  readonly parried: number;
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

/** Plays the monsters' turns on a copy, against a hero who cannot fall and is taken to have struck them all. */
function rehearse(world: World, real: Battle, isBraced: boolean): Map<number, { log: BattleEvent[]; next?: string }> {
  const battle = fork(real);
  const hero = heroIn(battle);
  const turns = new Map<number, { log: BattleEvent[]; next?: string }>();
  if (isBraced) heroActs({ world, battle, log: [] }, hero, { kind: 'guard' });
  else {
    Object.assign(hero, { braced: false, last: 'plain' });
    // The hero's turn comes first, so whatever ends with it is gone when the monsters act.
    for (const kind of STATUSES) if (hero.statuses[kind]?.rounds === 1) delete hero.statuses[kind];
  }
  delete hero.statuses.shield;
  const { healthLeft } = hero;
  for (const monster of enemiesOf(battle, hero)) {
    const clash: Clash = { world, battle, log: [] };
    hero.healthLeft = healthLeft;
    hero.statuses.revive = { amount: 100 };
    monster.announced?.strikers.push(hero.key);
    const isPunishing = monster.announced && find(world.moves, monster.announced.move).answer === 'hold';
    // A blow that waits for a striker may never come, so it changes nothing for the monsters that follow.
    const stage = isPunishing ? { ...clash, battle: fork(battle) } : clash;
    const actor = fighterOf(stage.battle, monster.key);
    monsterActs(stage, actor);
    turns.set(monster.key, { log: clash.log, next: actor.announced?.move });
  }
  return turns;
}

/** Found by playing the round, so the screen can promise nothing that the rules would not do. */
export function intentsIn(world: World, battle: Battle): Intent[] {
  const hero = heroIn(battle);
  const [open, braced] = [false, true].map((isBraced) => rehearse(world, battle, isBraced));
  return enemiesOf(battle, hero).map((monster) => {
    const { log = [], next } = open?.get(monster.key) ?? {};
    const move = monster.announced && find(world.moves, monster.announced.move);
    return {
      monster,
      kind: monster.statuses.stun ? 'stunned' : !monster.armed ? 'rising' : move ? 'move' : 'blow',
      move,
      log,
      damage: damageTo(hero.key, log),
      parried: damageTo(hero.key, braced?.get(monster.key)?.log ?? []),
      next: next === undefined ? undefined : find(world.moves, next),
    };
  });
}

/** What the hero's own turn would bring about, before anybody else acts. */
export function preview(world: World, real: Battle, action: BattleAction): BattleEvent[] {
  const battle = fork(real);
  const clash: Clash = { world, battle, log: [] };
  heroActs(clash, heroIn(battle), action);
  return clash.log;
}
