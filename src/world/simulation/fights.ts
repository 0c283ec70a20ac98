import { heroIn } from '../../engine/battle/fighter.js';
import { carefulAction } from '../../engine/battle/tactics.js';
import { MOST_ROUNDS } from '../../engine/battle/turns.js';
import { fightRound, flee, provoke, raiseGuard } from '../../engine/fights/fight.js';
import { statsOf } from '../../engine/hero/player.js';
import type { Monster } from '../../engine/world.js';
import { potionAtHand } from './errands.js';
import { Run } from './run.js';

/** `careful` answers announced moves; `reckless` presses Attack, and raises its guard only when it must. */
export type Style = 'careful' | 'reckless';

export interface FightResult {
  readonly won: boolean;
  readonly rounds: number;
  /** The share of health left, in percent. */
  readonly health: number;
}

export function fightOut(run: Run, monster: Monster, style: Style, potions = true): FightResult {
  const { world } = run;
  const kills = run.state.progress.kills[monster.id] ?? 0;
  if (!run.state.player.armed) run.attempt(raiseGuard);
  let rounds = 0;
  do {
    const potion = potions ? potionAtHand(run) : undefined;
    const isPlayed = run.attempt((turn) => {
      const { battle } = turn.state.fight ?? provoke(turn, monster.id, run.companion);
      if (rounds === MOST_ROUNDS) flee(turn);
      else if (style === 'careful') fightRound(turn, carefulAction(world, battle, heroIn(battle), potion));
      else fightRound(turn, { kind: turn.state.player.armed ? 'attack' : 'guard' });
    });
    if (!isPlayed) break;
    rounds += 1;
  } while (run.state.fight);
  const { player, progress } = run.state;
  const won = (progress.kills[monster.id] ?? 0) > kills;
  return { won, rounds, health: won ? Math.round((100 * player.healthLeft) / statsOf(world, player).health) : 0 };
}

/** Fights a copy of the game, without potions, to see how a style would fare. */
export function rehearse(run: Run, monster: Monster, style: Style): FightResult {
  const rehearsal = new Run(run.world, run.race, run.seed, run.companion);
  rehearsal.state = run.state;
  rehearsal.moves = run.moves;
  return fightOut(rehearsal, monster, style, false);
}
