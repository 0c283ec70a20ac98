import { type GameState, newGame } from '../../engine/game-state.js';
import { RECOVERY_MS } from '../../engine/hero/recovery.js';
import { placeOf } from '../../engine/places/surroundings.js';
import { play } from '../../engine/play.js';
import { Refusal } from '../../engine/refusal.js';
import type { Setting, Turn } from '../../engine/turn.js';
import type { World } from '../../engine/world.js';

/** A move, with the sentence that a player could type for it. The rounds of a fight have none. */
export type SimulatedMove = ((turn: Turn) => void) & { readonly line?: string };

export function worded(line: string, move: (turn: Turn) => void): SimulatedMove {
  return Object.assign((turn: Turn) => move(turn), { line });
}

/** One step of the way to a state. */
export interface Footstep {
  readonly state: GameState;
  readonly line: string | undefined;
}

export interface RegionReport {
  moves: number;
  defeats: number;
  /** The hero's level when they first came, and at their last move there. */
  levels: [number, number];
}

/** One simulated hero's game, with the tally of where its moves were made. */
export class Run {
  state: GameState;
  moves = 0;
  readonly regions = new Map<string, RegionReport>();
  private readonly origins = new WeakMap<GameState, { before: GameState; line: string | undefined }>();

  constructor(
    readonly world: World,
    readonly race: string | null,
    readonly seed: number,
    /** It comes to every fight. */
    readonly companion?: string,
  ) {
    this.state = newGame(world, 'Simulated', race, world.start.gold);
  }

  /** Time passes between moves, so that the hero is never found waiting. */
  private setting(moves: number): Setting {
    return { world: this.world, seed: this.seed, now: moves * RECOVERY_MS };
  }

  /** Where a move would lead from a state, or nothing if it is refused. */
  imagine(state: GameState, move: SimulatedMove): GameState | undefined {
    try {
      return play(this.setting(this.moves + 1), state, move).state;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /** The moves that led to the present state, without those of the branches that were given up. */
  trail(): Footstep[] {
    const steps: Footstep[] = [];
    let { state } = this;
    for (let origin = this.origins.get(state); origin; origin = this.origins.get(state)) {
      steps.push({ state, line: origin.line });
      state = origin.before;
    }
    return steps.reverse();
  }

  region(): RegionReport {
    const id = placeOf(this.world, this.state).region ?? '';
    const { level } = this.state.player;
    const report = this.regions.get(id) ?? { moves: 0, defeats: 0, levels: [level, level] };
    this.regions.set(id, report);
    return report;
  }

  /** Makes a move, and tells whether the rules allowed it. */
  attempt(move: SimulatedMove): boolean {
    const next = this.imagine(this.state, move);
    if (!next) return false;
    const region = this.region();
    this.origins.set(next, { before: this.state, line: move.line });
    this.state = next;
    this.moves += 1;
    region.moves += 1;
    region.levels[1] = next.player.level;
    return true;
  }
}
