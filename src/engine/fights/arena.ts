import type { Foe, WildMonster } from '../battle/fighter.js';
import type { Fight, GameState } from '../game-state.js';
import { statsOf } from '../hero/player.js';
import { percentOf } from '../numbers.js';
import { monstersAt } from '../places/surroundings.js';
import { refuse } from '../refusal.js';
import { roll } from '../rolls.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find, type Monster, type World } from '../world.js';
import { beginFight, provoke } from './fight.js';

export const QUEUE_LIMIT = 10;

/** An even match lasts about this many plain blows, and would need this many to fell the hero. */
const BLOWS_TO_WIN = 5;
const BLOWS_TO_LOSE = 11;
const DEFENCE_PERCENT = 20;
const GOLD_PER_LEVEL = [2, 5] as const;

/** The monsters that the hero has fought, or has seen in a place visited. Servants are not met on their own. */
export function monstersMet(world: World, state: GameState): Monster[] {
  const { visited, kills } = state.progress;
  const places = visited.map((id) => find(world.places, id));
  const seen = places.flatMap((place) => monstersAt(world, state, place));
  const fought = places.flatMap((place) => place.monsters).filter(({ id }) => id in kills);
  return [...new Set([...seen, ...fought.map(({ id }) => find(world.monsters, id))])];
}

function createRandomMonster(turn: Turn): WildMonster {
  const { world, state } = turn;
  const { forms, names } = world.arena ?? refuse('no-random-monsters');
  const dice = roll(turn, 'arena');
  const form = dice.pick([...forms.values()]);
  const hero = statsOf(world, state.player);
  const { level } = state.player;
  const vary = (percent: number, base: number): number => percentOf(percent + dice.between(-10, 10), base);
  const defence = percentOf(form.defence, percentOf(DEFENCE_PERCENT, hero.offence));
  return {
    form: form.id,
    name: dice.pick([...names.keys()]),
    move: dice.pick(form.moves),
    level,
    health: Math.max(1, vary(form.health, (hero.offence - defence) * BLOWS_TO_WIN)),
    offence: hero.defence + Math.max(1, vary(form.offence, hero.health / BLOWS_TO_LOSE)),
    defence,
    gold: level * dice.between(...GOLD_PER_LEVEL),
  };
}

/** Queues a monster already met or, without an id, a newly generated one. */
export function addMonster(turn: Turn, id?: string): void {
  const { world, state } = turn;
  ensurePeace(state);
  if (state.progress.arena.length >= QUEUE_LIMIT) refuse('queue-full', { limit: QUEUE_LIMIT });
  if (id !== undefined && !monstersMet(world, state).some((monster) => monster.id === id)) {
    refuse('monster-unmet', { name: find(world.monsters, id).name });
  }
  const foe: Foe = id ?? createRandomMonster(turn);
  state.progress.arena.push(foe);
  turn.events.push({ type: 'queued', foe });
}

export function clearArena(turn: Turn): void {
  ensurePeace(turn.state);
  if (turn.state.progress.arena.length === 0) refuse('queue-empty');
  turn.state.progress.arena = [];
  turn.events.push({ type: 'arena-cleared' });
}

/** Faces the head of the queue, which leaves it only once it is beaten. */
export function startBattle(turn: Turn, companion?: string): void {
  ensurePeace(turn.state);
  beginFight(turn, turn.state.progress.arena[0] ?? refuse('queue-empty'), true, companion);
  turn.events.push({ type: 'fought', log: [] });
}

/** The fight that an attack belongs to: the one under way, one with a monster here or, failing that, the queue's next. */
export function engage(turn: Turn, target?: string, companion?: string): Fight {
  const { world, state } = turn;
  if (state.fight) return state.fight;
  const [queued] = state.progress.arena;
  const isQueueMeant = queued !== undefined && target === undefined && monstersAt(world, state).length === 0;
  return isQueueMeant ? beginFight(turn, queued, true, companion) : provoke(turn, target, companion);
}
