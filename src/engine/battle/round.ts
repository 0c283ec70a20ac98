import { copy } from '../game-state.js';
import { refuse } from '../refusal.js';
import type { World } from '../world.js';
import type { BattleAction } from './actions.js';
import { heroActs } from './actions.js';
import { ensureAllowed } from './choices.js';
import type { Battle, Bout, Clash, Fighter, HeroFighter, Side } from './fighter.js';
import { followersOf, heroesIn, heroIn, isStanding, otherSide, winningSide } from './fighter.js';
import { hurtsAfter } from './hurts.js';
import { monsterActs } from './monsters.js';
import { openBattle } from './turns.js';

/*
 * The one loop of every fight. The sides take turns. In a side's turn its heroes act by seat, and then its monsters,
 * allies and servants in the order in which they came.
 */

/** What monsters add to their offence in each round that a fight outlasts its patience. */
export const DREAD_PERCENT = 20;

export function resultOf(battle: Battle): Side | 'draw' | undefined {
  const { lastRound } = battle.terms;
  return winningSide(battle) ?? (lastRound !== null && battle.round > lastRound ? 'draw' : undefined);
}

/** The heroes whose turn it is, who can act and have not chosen yet. */
export function undecided(battle: Battle): HeroFighter[] {
  return heroesIn(battle).filter(
    (hero) => hero.side === battle.turn && isStanding(hero) && !hero.statuses.stun && !battle.chosen[hero.seat],
  );
}

/** Since the choice, the target may have fallen, the wound have healed or the guard have broken. */
export function nextBest(battle: Battle, hero: Fighter, chosen: BattleAction | undefined): BattleAction {
  if (!chosen || chosen.kind === 'guard' || (chosen.kind === 'attack' && !hero.armed)) return { kind: 'guard' };
  const target = battle.fighters.find(({ key }) => key === (chosen.target ?? hero.key));
  const isThere = target !== undefined && isStanding(target);
  if (chosen.kind !== 'heal') return isThere ? chosen : { ...chosen, target: undefined };
  return isThere && target.healthLeft < target.health ? chosen : nextBest(battle, hero, { kind: 'attack' });
}

function playTurn(clash: Clash): void {
  const { battle } = clash;
  const { turn, terms, chosen } = battle;
  if (turn === terms.first) {
    if (battle.round === 1) openBattle(clash);
    clash.log.push({ type: 'round', round: battle.round });
  }
  for (const hero of heroesIn(battle))
    if (hero.side === turn) heroActs(clash, hero, nextBest(battle, hero, chosen[hero.seat]));
  for (const other of battle.fighters.filter(({ side, role }) => side === turn && role !== 'hero'))
    monsterActs(clash, other);
  battle.chosen = {};
  battle.turn = otherSide(turn);
  if (battle.turn === terms.first) battle.round += 1;
  for (const ally of battle.fighters) if (ally.role === 'ally' && ally.side === battle.turn) delete ally.braced;
}

/** Plays the turn that is due, and goes on until a hero has a choice again or the last round is complete. */
function playTurns(clash: Clash): void {
  const { battle } = clash;
  const { first, patience } = battle.terms;
  do playTurn(clash);
  while (resultOf(battle) === undefined ? undecided(battle).length === 0 : battle.turn !== first);
  if (patience === null || battle.round <= patience) return;
  for (const monster of battle.fighters.filter((fighter) => fighter.side === 1 && !fighter.hero && isStanding(fighter)))
    monster.offence += Math.ceil((monster.offence * DREAD_PERCENT) / 100);
}

/** Takes a hero's choice, and plays on if nobody else has to choose. A first choice stands. */
export function playRound(clash: Clash, hero: Fighter, action: BattleAction): void {
  const { world, battle } = clash;
  const { seat = 0 } = hero;
  if (hero.side !== battle.turn) refuse('not-your-turn');
  if (!isStanding(hero)) refuse('fighter-fallen');
  if (hero.statuses.stun && undecided(battle).length > 0) refuse('fighter-stunned');
  ensureAllowed(world, battle, hero, action);
  if (battle.chosen[seat]) refuse('already-chosen');
  battle.chosen = { ...battle.chosen, [seat]: action };
  if (undecided(battle).length === 0) playTurns(clash);
}

/**
 * A copy of a battle to play on, which shares whatever no round changes. Fallen servants are left out: they stay until
 * the next move only so that the last log can name them.
 */
export function fork(battle: Battle): Battle {
  const fighters = battle.fighters
    .filter((fighter) => isStanding(fighter) || fighter.role !== 'servant')
    .map((fighter) => {
      const twin = { ...fighter, statuses: copy(fighter.statuses), counts: { ...fighter.counts } };
      if (fighter.announced) twin.announced = copy(fighter.announced);
      return twin;
    });
  return { ...battle, fighters };
}

/** Plays on a copy of a battle, and gives that with its log. */
export function fightOn(world: World, before: Battle, play: (clash: Clash) => void): Bout {
  const clash: Clash = { world, battle: fork(before), log: [] };
  play(clash);
  return { battle: { ...clash.battle, hurts: hurtsAfter(clash) }, log: clash.log };
}

/** While others have yet to choose, nothing has happened, and the last log stays. */
export function chooseAction(world: World, bout: Bout, seat: number, action: BattleAction): Bout {
  const next = fightOn(world, bout.battle, (clash) => playRound(clash, heroIn(clash.battle, seat), action));
  return next.log.length > 0 ? next : { ...bout, battle: { ...bout.battle, chosen: next.battle.chosen } };
}

/** Plays the turn if nobody is left to choose, or if it is forced. Whoever has not chosen defends. */
export function playIfDue(world: World, bout: Bout, isForced = false): Bout {
  const isDue = resultOf(bout.battle) === undefined && (isForced || undecided(bout.battle).length === 0);
  return isDue ? fightOn(world, bout.battle, playTurns) : bout;
}

/** A hero leaves the field with their followers, and the others fight on. */
export function retreat(world: World, bout: Bout, seat: number): Bout {
  const battle = copy(bout.battle);
  const hero = heroIn(battle, seat);
  for (const gone of [hero, ...followersOf(battle, hero)]) gone.healthLeft = 0;
  return playIfDue(world, { ...bout, battle });
}
