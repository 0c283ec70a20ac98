import type { BattleEvent } from './battle/events.js';
import type { Foe } from './battle/fighter.js';
import type { Fight } from './game-state.js';
import type { Goods, Text } from './world.js';

/** A wild companion that is beaten is only `scared` off. */
export type FightOutcome = 'victory' | 'defeat' | 'fled' | 'tamed' | 'scared';

/** What happened in a move, as facts. Screens are drawn from these and the state, now and in a replay. */
export type GameEvent =
  | { type: 'created' | 'armed' | 'arena-cleared' | 'arena-won' }
  | { type: 'moved'; place: string; via?: readonly string[] }
  /** In a conversation, `speaker` is who answers and `topic` what the hero said. */
  | { type: 'said'; text: Text; speaker?: string; topic?: Text }
  | { type: 'put'; item: string; holder: string }
  | { type: 'opened' | 'closed'; holder: string }
  | { type: 'ended'; ending: string }
  | { type: 'took' | 'dropped' | 'crafted'; item: string; count: number }
  | { type: 'bought' | 'sold'; item: string; count: number; gold: number }
  | { type: 'equipped' | 'unequipped' | 'consumed'; item: string }
  | { type: 'gained' | 'lost' | 'sent'; goods: Goods }
  | { type: 'recovered' | 'experience'; amount: number }
  | { type: 'level'; level: number }
  | { type: 'spell-learnt'; spell: string }
  | { type: 'skill-learnt'; skill: string }
  | { type: 'skills-reset'; gold: number }
  | { type: 'fused'; item: string; gold: number }
  | { type: 'quest-begun' | 'quest-advanced' | 'quest-completed' | 'quest-rewarded' | 'quest-abandoned'; quest: string }
  | { type: 'bounty-claimed' | 'bounty-advanced' | 'bounty-paid'; monster: string; left: number }
  | { type: 'queued'; foe: Foe }
  /** Rounds were fought. The battle is kept here only once it has ended and left the state. */
  | { type: 'fought'; log: BattleEvent[]; ended?: Fight & { outcome: FightOutcome } };
