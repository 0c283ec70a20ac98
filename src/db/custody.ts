import type { GameEvent } from '../engine/events.js';
import { type GameState, newGame } from '../engine/game-state.js';
import { changeInHoldings } from '../engine/goods/goods.js';
import { type Arrival, receive } from '../engine/goods/transfer.js';
import { play, type Step } from '../engine/play.js';
import { forgetMissing, missingForGame } from '../engine/references.js';
import { refuse } from '../engine/refusal.js';
import type { Turn } from '../engine/turn.js';
import type { Goods, World } from '../engine/world.js';
import { claim } from './claims.js';
import type { Database } from './database.js';
import { type Hero, insertHero, saveHero } from './heroes.js';
import { arrivalsSince, type Entry, enter } from './ledger.js';
import { type PlayerRow, updatePlayer } from './players.js';
import { sealSaves } from './saves.js';
import { storeSnapshot } from './snapshots.js';

/** A state from the past, with the hero's count of arrivals at the time. */
interface Past {
  readonly state: GameState;
  readonly arrivals: number;
}

/** What a hero's game was, and what has happened to it. Going back or forth in its history has no events. */
export interface HeroChange {
  readonly before: GameState;
  readonly events: readonly GameEvent[];
}

/**
 * The only code that changes a hero. It derives the ledger, the snapshot and the seal from each change, so that
 * no command has to remember them:
 *
 * - whatever leaves a hero's own game does so in a move with a `sent` event, and that seals the past;
 * - whatever enters it does so through `deliver`, and comes along when the past is restored.
 */
export class Custody {
  constructor(
    private readonly db: Database,
    private readonly world: World,
    private readonly now: number,
    private readonly today: number,
    private readonly afterChange?: (hero: Hero, change: HeroChange) => void,
  ) {}

  create(player: PlayerRow, name: string, race: string | null): { hero: Hero; step: Step } {
    const { db, world } = this;
    const isFirst = claim(db, player.id, `start:${world.id}`);
    const gold = isFirst ? world.start.gold : 0;
    const step: Step = { state: newGame(world, name, race, gold, isFirst), events: [{ type: 'created' }] };
    const hero = insertHero(db, player, world.id, step.state, isFirst ? this.now : null);
    // The player stays with their hero, even if the server's starting world changes.
    updatePlayer(db, player, { world: world.id });
    this.record(hero, step, this.entry('start'));
    return { hero, step };
  }

  /** One of the hero's own moves. */
  move(hero: Hero, reason: string, move: (turn: Turn) => void, partnerId?: number): Step {
    const step = this.play(hero, hero.state, move);
    this.record(hero, step, this.entry(reason, partnerId));
    return step;
  }

  /** A gain from outside. It is no move: it cannot be undone, and leaves redo and the hero's buttons as they were. */
  deliver(hero: Hero, reason: string, arrival: Arrival, partnerId?: number): Step {
    const step = this.play(hero, hero.state, (turn) => receive(turn, arrival));
    hero.arrivals += 1;
    enter(this.db, hero, arrival, this.entry(reason, partnerId), hero.arrivals);
    this.save(hero, step);
    return step;
  }

  /** A change from outside that moves no goods, such as being healed. */
  tend(hero: Hero, change: (turn: Turn) => void): Step {
    const step = this.play(hero, hero.state, change);
    this.account(hero, step.state, this.entry('tended'));
    this.save(hero, step);
    return step;
  }

  /** Stands the hero on another step of their history. Returns what came along. */
  rewind(hero: Hero, reason: 'undo' | 'redo', past: Past & { readonly step: number }): Required<Arrival> {
    if (past.step < hero.sealedStep) throw new Error('A sealed snapshot cannot be restored');
    const { step, arrived } = this.revive(hero, past);
    hero.step = past.step;
    hero.version += 1;
    this.account(hero, step.state, this.entry(reason));
    this.save(hero, { ...step, events: [] });
    return arrived;
  }

  /** Loading is a move of its own, and so it can be undone. Returns what came along. */
  load(hero: Hero, save: Past & { readonly sealedBy: string | null }): Required<Arrival> {
    if (save.sealedBy !== null) throw new Error('A sealed save cannot be restored');
    const { step, arrived } = this.revive(hero, save);
    this.record(hero, { state: step.state, events: [] }, this.entry('load'));
    return arrived;
  }

  private revive(hero: Hero, past: Past): { step: Step; arrived: Required<Arrival> } {
    forgetMissing(this.world, past.state);
    const arrived = arrivalsSince(this.db, hero, past.arrivals);
    const unknown = Object.keys(arrived.items).filter((item) => !this.world.items.has(item));
    const [id] = [...missingForGame(this.world, past.state), ...unknown];
    if (id !== undefined) refuse('snapshot-outdated', { id });
    return { step: this.play(hero, past.state, (turn) => receive(turn, arrived)), arrived };
  }

  private play(hero: Hero, state: GameState, move: (turn: Turn) => void): Step {
    if (hero.world !== this.world.id) throw new Error('Goods never cross worlds');
    return play({ world: this.world, now: this.now, today: this.today, seed: hero.seed }, state, move);
  }

  private entry(reason: string, partnerId?: number): Entry {
    return { reason, partnerId: partnerId ?? null, at: this.now };
  }

  private record(hero: Hero, step: Step, entry: Entry): void {
    hero.step += 1;
    hero.movedAt = this.now;
    hero.version += 1;
    if (step.events.some(({ type }) => type === 'sent')) {
      hero.sealedStep = hero.step;
      sealSaves(this.db, hero, entry);
    }
    this.account(hero, step.state, entry);
    storeSnapshot(this.db, hero, step, entry);
    this.save(hero, step);
  }

  private save(hero: Hero, { state, events }: Step): void {
    const before = hero.state;
    saveHero(this.db, this.world, hero, state);
    this.afterChange?.(hero, { before, events });
  }

  private account(hero: Hero, state: GameState, entry: Entry): void {
    enter(this.db, hero, changeInHoldings(hero.state.player, state.player), entry);
  }
}

/** Goods that have left a hero's bag and are still theirs. */
export interface Holding {
  readonly goods: Goods;
  giveBack(): void;
}
