import type { GameState } from '../../engine/game-state.js';
import { buy } from '../../engine/goods/merchant.js';
import { go } from '../../engine/places/explore.js';
import { stepsOf } from '../../engine/places/routes.js';
import { placeOf } from '../../engine/places/surroundings.js';
import { type Lead, nextLead } from '../../engine/quests/guide.js';
import { beginQuest, getReward } from '../../engine/quests/quests.js';
import { find, type Monster, type World } from '../../engine/world.js';
import { Curiosity, unbeatenHere } from './curiosity.js';
import { doChore } from './errands.js';
import { type FightResult, fightOut, rehearse, type Style } from './fights.js';
import { type RegionReport, Run, worded } from './run.js';

const MOST_MOVES = 20_000;
/** Losing this often to one monster means that it cannot be beaten without grinding. */
const MOST_DEFEATS = 3;

export interface Playthrough {
  readonly race: string | null;
  /** The story was won or, in a world without endings, every quest was rewarded or else every place seen. */
  readonly finished: boolean;
  /** The endings that were reached, each in a branch of its own. */
  readonly endings: readonly string[];
  /** The monster, quest or place that stopped an unfinished run. */
  readonly obstacle?: string;
  /** The moves to the first dead end that it met: a game that is not over, and can no longer be finished. */
  readonly deadEnd?: readonly string[];
  readonly moves: number;
  readonly state: GameState;
  readonly regions: ReadonlyMap<string, RegionReport>;
  /** How each monster's first fight would go in either style. */
  readonly fights: ReadonlyMap<string, Readonly<Record<Style, FightResult>>>;
}

function follow(run: Run, { kind, quest, route }: Lead): boolean {
  const step = stepsOf(route)[0];
  if (step)
    return (
      run.imagine(run.state, (turn) => go(turn, step))?.location === step &&
      run.attempt(worded(`go ${step}`, (turn) => go(turn, step)))
    );
  if (kind === 'begin') return run.attempt(worded(`quest begin ${quest.id}`, (turn) => beginQuest(turn, quest.id)));
  if (kind === 'reward') return run.attempt(worded(`quest reward ${quest.id}`, (turn) => getReward(turn, quest.id)));
  const { goal } = quest;
  return goal.kind === 'bring' && run.attempt((turn) => buy(turn, goal.item, 1));
}

/** What a run has yet to see, in any of its branches: the endings, or else the quests, or else the places. */
function aimsLeft({ endings, quests, places }: World, curiosity: Curiosity): string[] {
  const [kind, aims] =
    endings.size > 0
      ? (['ending', endings] as const)
      : quests.size > 0
        ? (['done', quests] as const)
        : (['place', places] as const);
  return [...aims.keys()].filter((id) => !curiosity.hasSeen(kind, id));
}

/** Whether a hero who can do no more may simply have come to one of several ends, so that others are worth seeking. */
function mayBeAnEnd({ world, state }: Run): boolean {
  if (world.endings.size > 0) return true;
  if (world.quests.size === 0) return placeOf(world, state).exits.length === 0;
  return state.player.rewardedQuests.some((id) => find(world.quests, id).ending);
}

/**
 * The moves that have left a hero with nothing new to do, if that is a dead end. In a story without fights they stop
 * at the one that lost the game.
 */
function deadEndOf(run: Run, curiosity: Curiosity): string[] | undefined {
  const { endings, monsters, people, recipes } = run.world;
  const canBeWon = [...endings.values()].some(({ won }) => won);
  if (
    run.state.progress.ending ||
    (canBeWon ? !curiosity.isHopeless(run.state) : mayBeAnEnd(run) && endings.size === 0)
  )
    return undefined;
  // The search neither buys nor crafts, so where a hero can, it proves nothing.
  if (canBeWon && (recipes.size > 0 || [...people.values()].some(({ sells }) => sells.length > 0))) return undefined;
  const trail = run.trail();
  let [hopeful, hopeless] = [-1, trail.length - 1];
  while (canBeWon && monsters.size === 0 && hopeless - hopeful > 1) {
    const middle = (hopeful + hopeless) >> 1;
    if (curiosity.isHopeless(trail[middle]?.state ?? run.state)) hopeless = middle;
    else hopeful = middle;
  }
  return trail.slice(0, hopeless + 1).flatMap(({ line }) => line ?? []);
}

/**
 * Plays on through the real engine as a sensible player would: following the game's own hint, fighting each
 * ordinary monster once and quarry as quests ask, and trying things when no hint applies. It never grinds.
 * From an ending it goes back, to look for the others, unless one win is enough.
 */
export function playOn(run: Run, mostMoves = MOST_MOVES, oneWinIsEnough = false): Playthrough {
  const { world, race } = run;
  const lastMove = run.moves + mostMoves;
  const curiosity = new Curiosity(run);
  const fights = new Map<string, Record<Style, FightResult>>();
  const defeats = new Map<string, number>();
  let obstacle: string | undefined;
  let deadEnd: string[] | undefined;

  const fight = (monster: Monster): void => {
    if (!fights.has(monster.id)) {
      fights.set(monster.id, {
        careful: rehearse(run, monster, 'careful'),
        reckless: rehearse(run, monster, 'reckless'),
      });
    }
    const region = run.region();
    if (fightOut(run, monster, 'careful').won) return;
    region.defeats += 1;
    defeats.set(monster.id, (defeats.get(monster.id) ?? 0) + 1);
    if (defeats.get(monster.id) === MOST_DEFEATS) obstacle = monster.id;
  };

  for (
    curiosity.notice();
    !obstacle && aimsLeft(world, curiosity).length > 0 && run.moves < lastMove;
    curiosity.notice()
  ) {
    const { ending } = run.state.progress;
    const isOver = ending !== null;
    if (isOver && oneWinIsEnough && find(world.endings, ending).won) break;
    if (!isOver && doChore(run)) continue;
    const lead = isOver ? undefined : nextLead(world, run.state);
    const quarry = lead?.route?.distance === 0 ? lead.quarry : undefined;
    const monster = quarry === undefined ? unbeatenHere(world, run.state) : find(world.monsters, quarry);
    if (monster && !isOver) fight(monster);
    else if (!lead?.route || !follow(run, lead)) {
      const novelty = curiosity.findNovelty();
      if (!novelty) deadEnd ??= deadEndOf(run, curiosity);
      const path = novelty ?? (mayBeAnEnd(run) ? curiosity.branch() : undefined);
      if (!path) break;
      for (const move of path) run.attempt(move);
    }
  }
  const left = aimsLeft(world, curiosity);
  const reached = [...world.endings.values()].filter(({ id }) => !left.includes(id));
  const finished = left.length === 0 || reached.some(({ won }) => won);
  obstacle = finished ? undefined : (obstacle ?? nextLead(world, run.state)?.quest.id ?? left[0]);
  const endings = reached.map(({ id }) => id);
  return {
    race,
    finished,
    endings,
    obstacle,
    deadEnd,
    moves: run.moves,
    state: run.state,
    regions: run.regions,
    fights,
  };
}

export function simulate(world: World, race: string | null, seed = 1): Playthrough {
  return playOn(new Run(world, race, seed));
}
