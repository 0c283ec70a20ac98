import { type BattleAction, ensureDoable, heroActs } from '../battle/actions.js';
import type { BattleEvent } from '../battle/events.js';
import {
  type Battle,
  type Clash,
  enlistHero,
  enlistMonster,
  type Fighter,
  fighterOf,
  isStanding,
  newBattle,
  servantsOf,
  winningSide,
} from '../battle/fighter.js';
import { monstersAct } from '../battle/monsters.js';
import { clearFallen, MOST_ROUNDS, openBattle } from '../battle/turns.js';
import { dayOf } from '../calendar.js';
import { copy } from '../game-state.js';
import { ensureLight, isLight } from '../goods/goods.js';
import type { Arrival } from '../goods/transfer.js';
import type { Player } from '../hero/player.js';
import { percentOf } from '../numbers.js';
import { Refusal, refuse } from '../refusal.js';
import type { RaidBoss, Stats, World } from '../world.js';
import { atLevel, matchGear } from './levelling.js';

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

/** Copies of heroes against one boss. The heroes' keys are their places in the party, and the boss's is next. */
export interface Raid {
  battle: Battle;
  /** What each hero has chosen for this round, by key. */
  deeds: Record<number, BattleAction>;
  log: BattleEvent[];
}

function scaleTo(party: readonly Fighter[], boss: RaidBoss, tier: Tier): Stats {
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

/** Everyone below the party's highest level is lifted to it, with gear to match. */
function enlistParty({ world, battle }: Clash, players: readonly Player[]): Fighter[] {
  const leader = players.reduce((best, player) => (player.level > best.level ? player : best));
  return players.map((player) => {
    if (player.level === leader.level) return enlistHero(world, battle, 0, player);
    const fighter = enlistHero(world, battle, 0, atLevel(world, player, leader.level));
    matchGear(world, fighter, leader);
    return fighter;
  });
}

export function beginRaid(world: World, boss: RaidBoss, players: readonly Player[], tier: Tier = 1): Raid {
  const clash: Clash = { world, battle: newBattle(), log: [] };
  const party = enlistParty(clash, players);
  const monster = enlistMonster(world, clash.battle, 1, boss.id, scaleTo(party, boss, tier));
  monster.level = Math.max(...party.map(({ level }) => level));
  openBattle(clash);
  return { battle: clash.battle, deeds: {}, log: clash.log };
}

/** A boss that outlasts the round limit escapes, so that every raid ends. */
export function raidResult({ battle }: Raid): 'victory' | 'defeat' | undefined {
  const side = winningSide(battle);
  if (side === 0) return 'victory';
  return side === 1 || battle.round > MOST_ROUNDS ? 'defeat' : undefined;
}

/** The heroes who can act this round and have not chosen yet. */
function undecided({ battle, deeds }: Raid): Fighter[] {
  return battle.fighters.filter((hero) => hero.hero && isStanding(hero) && !hero.statuses.stun && !deeds[hero.key]);
}

/** A first choice stands. Another is refused until the round is overdue. */
export function chooseAction(world: World, raid: Raid, key: number, action: BattleAction, isOverdue = false): Raid {
  const hero = fighterOf(raid.battle, key);
  if (!isStanding(hero)) refuse('raid-fallen');
  if (hero.statuses.stun) refuse('raid-stunned');
  ensureDoable(world, raid.battle, hero, action);
  if (raid.deeds[key] && !isOverdue) refuse('raid-chosen');
  return { ...raid, deeds: { [key]: action, ...raid.deeds } };
}

/** A hero leaves the field with their servants, and the others fight on. */
export function retreat(raid: Raid, key: number): Raid {
  const battle = copy(raid.battle);
  const fighter = fighterOf(battle, key);
  for (const gone of [fighter, ...servantsOf(battle, fighter)]) gone.healthLeft = 0;
  return { ...raid, battle };
}

/** An ally may have felled the target or healed the wound since the choice was made; the next best thing is done. */
function stillDoable({ world, battle }: Clash, hero: Fighter, chosen: BattleAction | undefined): BattleAction {
  const plain: BattleAction = { kind: 'attack' };
  const options = chosen ? [chosen, chosen.kind === 'attack' ? { ...chosen, target: undefined } : plain, plain] : [];
  for (const action of options) {
    try {
      ensureDoable(world, battle, hero, action);
      return action;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return { kind: 'guard' };
}

/** Plays the round. Whoever has not chosen defends, and a round in which nobody can choose follows at once. */
export function resolveRound(world: World, raid: Raid): Raid {
  const battle = copy(raid.battle);
  const clash: Clash = { world, battle, log: [] };
  const next: Raid = { battle, deeds: {}, log: clash.log };
  let { deeds } = raid;
  clearFallen(battle);
  do {
    clash.log.push({ type: 'round', round: battle.round });
    for (const hero of battle.fighters.filter((fighter) => fighter.hero)) {
      heroActs(clash, hero, stillDoable(clash, hero, deeds[hero.key]));
    }
    monstersAct(clash, 0);
    monstersAct(clash, 1);
    battle.round += 1;
    deeds = {};
  } while (!raidResult(next) && undecided(next).length === 0);
  return next;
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
export function bossOfTheDay(world: World, now: number): string {
  const bosses = [...world.raids.keys()];
  return bosses[dayOf(now) % bosses.length] ?? refuse('no-raids');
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

/** Plays the round if it is forced or nobody is left to choose. Otherwise the raid is returned as it was. */
export function playIfDue(world: World, raid: Raid, isForced: boolean): Raid {
  return !raidResult(raid) && (isForced || undecided(raid).length === 0) ? resolveRound(world, raid) : raid;
}
