import type { GameState } from '../../engine/game-state.js';
import { buy } from '../../engine/goods/merchant.js';
import { go } from '../../engine/places/explore.js';
import { stepsOf } from '../../engine/places/routes.js';
import { type Lead, nextLead } from '../../engine/quests/guide.js';
import { beginQuest, getReward } from '../../engine/quests/quests.js';
import { find, type Monster, type World } from '../../engine/world.js';
import { Curiosity, unbeatenHere } from './curiosity.js';
import { doChore } from './errands.js';
import { type FightResult, fightOut, rehearse, type Style } from './fights.js';
import { type RegionReport, Run } from './run.js';

const MOST_MOVES = 20_000;
/** Losing this often to one monster means that it cannot be beaten without grinding. */
const MOST_DEFEATS = 3;

export interface Playthrough {
  readonly race: string | null;
  /** Every quest was rewarded or, in a world without quests, every place was seen. */
  readonly finished: boolean;
  /** The monster, quest or place that stopped an unfinished run. */
  readonly obstacle?: string;
  readonly moves: number;
  readonly state: GameState;
  readonly regions: ReadonlyMap<string, RegionReport>;
  /** How each monster's first fight would go in either style. */
  readonly fights: ReadonlyMap<string, Readonly<Record<Style, FightResult>>>;
}

function follow(run: Run, { kind, quest, route }: Lead): boolean {
  const step = stepsOf(route)[0];
  if (step) return run.attempt((turn) => go(turn, step));
  if (kind === 'begin') return run.attempt((turn) => beginQuest(turn, quest.id));
  if (kind === 'reward') return run.attempt((turn) => getReward(turn, quest.id));
  const { goal } = quest;
  return goal.kind === 'bring' && run.attempt((turn) => buy(turn, goal.item, 1));
}

function isFinished({ world, state }: Run): boolean {
  return world.quests.size > 0
    ? state.player.rewardedQuests.length === world.quests.size
    : state.progress.visited.length === world.places.size;
}

function leftUndone({ world, state }: Run): string | undefined {
  const { player, progress } = state;
  return (
    nextLead(world, state)?.quest.id ??
    [...world.quests.keys()].find((id) => !player.rewardedQuests.includes(id)) ??
    [...world.places.keys()].find((id) => !progress.visited.includes(id))
  );
}

/**
 * Plays on through the real engine as a sensible player would: following the game's own hint, fighting each
 * ordinary monster once and quarry as quests ask, and trying things when no hint applies. It never grinds.
 */
export function playOn(run: Run, mostMoves = MOST_MOVES): Playthrough {
  const { world, race } = run;
  const lastMove = run.moves + mostMoves;
  const curiosity = new Curiosity(run);
  const fights = new Map<string, Record<Style, FightResult>>();
  const defeats = new Map<string, number>();
  let obstacle: string | undefined;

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

  while (!obstacle && !isFinished(run) && run.moves < lastMove) {
    curiosity.notice();
    if (doChore(run)) continue;
    const lead = nextLead(world, run.state);
    const quarry = lead?.route?.distance === 0 ? lead.quarry : undefined;
    const monster = quarry === undefined ? unbeatenHere(world, run.state) : find(world.monsters, quarry);
    if (monster) fight(monster);
    else if (!lead?.route || !follow(run, lead)) {
      const path = curiosity.findNovelty();
      if (!path) break;
      for (const move of path) run.attempt(move);
    }
  }
  const finished = isFinished(run);
  if (!finished) obstacle ??= leftUndone(run);
  return { race, finished, obstacle, moves: run.moves, state: run.state, regions: run.regions, fights };
}

export function simulate(world: World, race: string | null, seed = 1): Playthrough {
  return playOn(new Run(world, race, seed));
}
