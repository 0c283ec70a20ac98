import { dayOf } from '../calendar.js';
import type { Bounty, GameState } from '../game-state.js';
import { award, coins } from '../goods/goods.js';
import { earn } from '../hero/growth.js';
import { monstersAt, placeOf } from '../places/surroundings.js';
import { refuse } from '../refusal.js';
import { roll } from '../rolls.js';
import { ensurePeace, type Turn } from '../turn.js';
import { find, type Monster, type World } from '../world.js';

const WORTHY_PREY = 5;

export function todaysBounty(state: GameState, today: number): Bounty | undefined {
  const { bounty } = state.progress;
  return bounty?.day === today ? bounty : undefined;
}

/** The strongest few of the ordinary monsters that the hero has beaten and can find again. */
export function bountyPrey(world: World, state: GameState): Monster[] {
  const roaming = state.progress.visited.flatMap((id) => monstersAt(world, state, find(world.places, id)));
  return [...new Set(roaming)]
    .filter((monster) => !monster.boss && (state.progress.kills[monster.id] ?? 0) > 0)
    .sort((a, b) => b.level - a.level)
    .slice(0, WORTHY_PREY);
}

export function claimBounty(turn: Turn): void {
  const { world, state, now, today = dayOf(now) } = turn;
  ensurePeace(state);
  if (!world.bounty) refuse('no-bounties');
  if (todaysBounty(state, today)) refuse('bounty-taken');
  if (!placeOf(world, state).town) refuse('bounty-in-town');
  const prey = bountyPrey(world, state);
  if (prey.length === 0) refuse('bounty-too-early');
  const hunt = { monster: roll(turn, 'bounty').pick(prey).id, left: world.bounty.kills };
  state.progress.bounty = { day: today, ...hunt };
  turn.events.push({ type: 'bounty-claimed', ...hunt });
}

export function countBountyKill(turn: Turn, monster: Monster): void {
  const bounty = todaysBounty(turn.state, turn.today ?? dayOf(turn.now));
  const terms = turn.world.bounty;
  if (!terms || bounty?.monster !== monster.id || bounty.left === 0) return;
  bounty.left -= 1;
  turn.events.push({
    type: bounty.left > 0 ? 'bounty-advanced' : 'bounty-paid',
    monster: monster.id,
    left: bounty.left,
  });
  if (bounty.left > 0) return;
  award(turn, coins(terms.gold * monster.level));
  earn(turn, terms.experience * monster.level);
}
