import { type BattleAction, castableSpells, ensureDoable } from '../battle/actions.js';
import { strike } from '../battle/blows.js';
import { engarde, ensureArmed } from '../battle/creature.js';
import {
  type Bout,
  type Clash,
  enemiesOf,
  type Fighter,
  type Foe,
  fighterOf,
  heroIn,
  isStanding,
  monsterIn,
  winningSide,
} from '../battle/fighter.js';
import { amountOf } from '../battle/powers.js';
import { fightOn } from '../battle/round.js';
import { beginBattle, entrantOf, withCompanion } from '../battle/setup.js';
import { isOver, MOST_ROUNDS } from '../battle/turns.js';
import { beginTaming, companionsAt, isTamed, playOwnRound, tamingIn } from '../companions/taming.js';
import type { FightOutcome } from '../events.js';
import type { Fight } from '../game-state.js';
import { ensureLight, lose, stack } from '../goods/goods.js';
import { statsOf } from '../hero/player.js';
import { ensureHealer, recover, secondsToWait } from '../hero/recovery.js';
import { monstersAt } from '../places/surroundings.js';
import { refuse } from '../refusal.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find, type World } from '../world.js';
import { payForKill } from './spoils.js';

export function beginFight({ world, state, now }: Turn, foe: Foe, arena: boolean, companion?: string): Fight {
  ensurePeace(state);
  ensureArmed(state.player);
  ensureLight(world, state.player);
  if (state.wholeAt !== null) refuse('recovering', { seconds: secondsToWait(state, now) });
  const hero = withCompanion(entrantOf(world, state.player), companion);
  const isWild = typeof foe === 'string' && world.companions.has(foe);
  const battle = isWild ? beginTaming(world, hero, foe).battle : beginBattle(world, [[hero], [{ foe }]]);
  if (typeof foe === 'string') state.progress.kills[foe] ??= 0;
  delete state.progress.isBeaten;
  state.fight = { battle, arena };
  return state.fight;
}

function endFight({ state }: Turn, fight: Fight, outcome: FightOutcome): void {
  state.fight = null;
  if (outcome === 'victory' && fight.arena) state.progress.arena.shift();
  if (outcome !== 'defeat') return;
  state.location = state.progress.lastTown;
  state.player.armed = false;
  state.progress.isBeaten = true;
}

function outcomeOf(world: World, { battle, log }: Bout): FightOutcome | undefined {
  const side = winningSide(battle);
  if (side !== undefined) return side === 1 ? 'defeat' : tamingIn(world, battle) ? 'scared' : 'victory';
  if (log.some(({ type }) => type === 'fled')) return 'fled';
  return isTamed(world, battle) ? 'tamed' : undefined;
}

/** Fights on, then carries the result back to the hero: health, guard, kills, and the end if it came. */
function wage(turn: Turn, play: (clash: Clash, hero: Fighter) => void): void {
  const { world, state } = turn;
  const fight = state.fight ?? refuse('not-in-fight');
  const { battle, log } = fightOn(world, fight.battle, (clash) => play(clash, heroIn(clash.battle)));
  const { healthLeft, armed } = heroIn(battle);
  Object.assign(state.player, { healthLeft, armed });
  fight.battle = battle;

  const outcome = outcomeOf(world, { battle, log });
  turn.events.push({ type: 'fought', log: [...log], ...(outcome && { ended: { outcome, ...fight } }) });
  // A wild companion is a match at any level, and always comes back, so it pays nothing.
  for (const event of tamingIn(world, battle) ? [] : log) {
    const fallen = event.type === 'fell' ? fighterOf(battle, event.who) : undefined;
    if (fallen?.side === 1 && fallen.foe !== undefined) payForKill(turn, fallen.foe);
  }
  if (!outcome) return;
  endFight(turn, fight, outcome);
  if (fight.arena && outcome === 'victory' && state.progress.arena.length === 0)
    turn.events.push({ type: 'arena-won' });
}

export function fightRound(turn: Turn, action: BattleAction): void {
  if (action.kind === 'item') lose(turn, stack(action.item, 1));
  wage(turn, (clash, hero) => playOwnRound(clash, hero, action));
}

/** Attacks round after round, raising a broken guard, and casting the spell for as long as it lasts. */
export function fightAuto(turn: Turn, first: BattleAction & { kind: 'attack' }): void {
  wage(turn, (clash, hero) => {
    const { world, battle } = clash;
    const last = battle.round + MOST_ROUNDS;
    ensureDoable(world, battle, { ...hero, armed: true }, first);
    while (!isOver(battle) && !isTamed(world, battle) && battle.round < last) {
      const target = enemiesOf(battle, hero).find(({ key }) => key === first.target)?.key;
      const spell = castableSpells(world, battle, hero).find(({ id }) => id === first.spell)?.id;
      playOwnRound(clash, hero, hero.armed ? { kind: 'attack', target, spell } : { kind: 'guard' });
    }
  });
}

/** Starts a fight with a monster of this place: the one named, or else the first. */
export function provoke(turn: Turn, id?: string, companion?: string): Fight {
  const { world, state } = turn;
  const here = monstersAt(world, state);
  const monster = id === undefined ? here[0] : [...here, ...companionsAt(world, state)].find((it) => it.id === id);
  if (!monster && id !== undefined) refuse('target-absent', { name: find(world.monsters, id).name });
  ensureArmed(state.player);
  return beginFight(turn, monster?.id ?? refuse('nothing-to-fight'), false, companion);
}

/** Faces a wild companion of this place, without a blow. */
export function approach(turn: Turn, id: string): void {
  ensurePeace(turn.state);
  engarde(turn.state.player);
  provoke(turn, id);
  turn.events.push({ type: 'fought', log: [] });
}

/** Always works, for the price of one plain blow. */
export function flee(turn: Turn): void {
  wage(turn, (clash, hero) => {
    const monster = monsterIn(clash.battle);
    engarde(monster);
    strike(clash, monster, hero);
    if (isStanding(hero)) clash.log.push({ type: 'fled', who: hero.key });
  });
}

export function raiseGuard(turn: Turn): void {
  if (turn.state.fight) {
    fightRound(turn, { kind: 'guard' });
    return;
  }
  engarde(turn.state.player);
  turn.events.push({ type: 'armed' });
}

export function healSelf(turn: Turn): void {
  ensureHealer(turn.world, turn.state.player);
  if (turn.state.fight) fightRound(turn, { kind: 'heal' });
  else recover(turn);
}

/** Uses up a potion or the like. Outside a fight only its healing has anything to act on. */
export function consume(turn: Turn, id: string, target?: number): void {
  const { world, state } = turn;
  const item = find(world.items, id);
  if (item.effects.length === 0) refuse('not-usable', { item: item.name });
  if (state.fight) {
    fightRound(turn, { kind: 'item', item: id, target });
    return;
  }
  lose(turn, stack(id, 1));
  const healing = item.effects.find(({ kind }) => kind === 'heal');
  if (healing?.kind !== 'heal') refuse('only-in-fight', { item: item.name });
  turn.events.push({ type: 'consumed', item: id });
  recover(turn, amountOf(healing.amount, statsOf(world, state.player).health));
}
