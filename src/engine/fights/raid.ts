import type { Bout } from '../battle/fighter.js';
import { fightOn } from '../battle/round.js';
import { type BySeat, beginBattle, entrantOf, withCompanion } from '../battle/setup.js';
import { MOST_ROUNDS, openBattle } from '../battle/turns.js';
import { ensureLight, isLight } from '../goods/goods.js';
import type { Arrival } from '../goods/transfer.js';
import type { Player } from '../hero/player.js';
import { percentOf } from '../numbers.js';
import { refuse } from '../refusal.js';
import type { RaidBoss, Stats, World } from '../world.js';
import { liftedTo } from './levelling.js';

export const PARTY = { least: 2, most: 6 } as const;

/** An even match: the rounds that the party's plain blows need, and the blows that would fell the whole party. */
const ROUNDS_TO_WIN = 12;
const BLOWS_TO_LOSE = 16;
const DEFENCE_PERCENT = 20;

export const TIERS = [1, 2, 3] as const;
export type Tier = (typeof TIERS)[number];

/** Percentages of the boss's health and blows, and the share of its reward that each tier adds to those below. */
const TIER_TERMS: Record<Tier, { health: number; blow: number; reward: number }> = {
  1: { health: 100, blow: 100, reward: 100 },
  2: { health: 140, blow: 155, reward: 50 },
  3: { health: 185, blow: 225, reward: 50 },
};

function scaleTo(party: readonly Stats[], boss: RaidBoss, tier: Tier): Stats {
  const total = (stat: keyof Stats): number => party.reduce((sum, hero) => sum + hero[stat], 0);
  // Measured against the weakest arm, so that nobody's blows count for nothing.
  const defence = percentOf(boss.defence, percentOf(DEFENCE_PERCENT, Math.min(...party.map(({ offence }) => offence))));
  // A larger party spreads single blows thinly, but each of them must stay survivable.
  const blow = ((total('health') / party.length) * (2 + party.length / 2)) / BLOWS_TO_LOSE;
  const health = percentOf(boss.health, (total('offence') - defence * party.length) * ROUNDS_TO_WIN);
  const terms = TIER_TERMS[tier];
  return {
    health: Math.max(1, percentOf(terms.health, health)),
    offence: Math.round(total('defence') / party.length) + percentOf(terms.blow, percentOf(boss.offence, blow)),
    defence,
  };
}

/**
 * Copies of heroes against one boss. Everyone below the party's highest level is lifted to it. A boss that outlasts
 * the last round escapes, so that every raid ends.
 */
export function beginRaid(
  world: World,
  boss: RaidBoss,
  players: readonly Player[],
  tier: Tier = 1,
  companions: BySeat = [],
): Bout {
  const leader = players.reduce((best, player) => (player.level > best.level ? player : best));
  const party = players.map((player, seat) =>
    withCompanion(
      player.level === leader.level ? entrantOf(world, player) : liftedTo(world, player, leader),
      companions[seat],
    ),
  );
  const monster = { foe: boss.id, stats: scaleTo(party, boss, tier), level: leader.level };
  return fightOn(world, beginBattle(world, [party, [monster]], { lastRound: MOST_ROUNDS }), openBattle);
}

export function tiersUpTo(highest: Tier): Tier[] {
  return TIERS.filter((tier) => tier <= highest);
}

/** What some tiers' shares come to. The items go with the first. */
export function raidReward(boss: RaidBoss, level: number, tiers: readonly Tier[] = [1]): Required<Arrival> {
  const percent = tiers.reduce((sum, tier) => sum + TIER_TERMS[tier].reward, 0);
  return {
    gold: percentOf(percent, boss.gold * level),
    items: tiers.includes(1) ? boss.items : {},
    experience: percentOf(percent, boss.experience * level),
  };
}

/** A world's raid bosses take turns, a day each. */
export function bossOfTheDay(world: World, day: number): string {
  const bosses = [...world.raids.keys()];
  return bosses[day % bosses.length] ?? refuse('no-raids');
}

/** Who of a lobby sets out. One overloaded bag must not hold up a party that can go without it. */
export function selectParty<Member>(
  world: World,
  lobby: readonly Member[],
  sheetOf: (member: Member) => Player,
): Member[] {
  if (lobby.length < PARTY.least) refuse('party-small', PARTY);
  const party = lobby.filter((member) => isLight(world, sheetOf(member)));
  if (party.length < PARTY.least) for (const member of lobby) ensureLight(world, sheetOf(member), 'rival-overloaded');
  return party;
}

/** What a win brought one of the party: the tiers that were paid, and at which level. */
export interface RaidShare {
  readonly level: number;
  readonly tiers: readonly Tier[];
}

export interface RaidState {
  readonly boss: string;
  readonly tier: Tier;
  readonly bout: Bout | null;
  /** The seats of those who have made a choice, and the shares of those of them who saw it won. */
  readonly acted: readonly number[];
  readonly shares: Readonly<Record<number, RaidShare>>;
}
