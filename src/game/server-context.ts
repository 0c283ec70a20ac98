import { Custody } from '../db/custody.js';
import type { Database } from '../db/database.js';
import { deleteHero, findHero, type Hero, heroWithId } from '../db/heroes.js';
import { findPlayerWithId, type PlayerRow, playerWithId, type Server } from '../db/players.js';
import { firstDayOf, seasonOfWeek, weekOfDay } from '../engine/calendar.js';
import type { GameState } from '../engine/game-state.js';
import { asOf } from '../engine/hero/recovery.js';
import { dayIn, startIn } from '../engine/time-zones.js';
import { UnknownId, type World, type WorldHeading } from '../engine/world.js';
import { DEFAULT_WORLD } from '../world/bundled.js';
import type { Command } from './command.js';
import type { Feature } from './feature.js';
import { heavyForJob } from './heavy-work.js';
import type { Library } from './library.js';
import type { Log } from './log.js';
import type { Troubles } from './troubles.js';

/** What every request and job has in common. */
export interface Services {
  readonly db: Database;
  readonly log: Log;
  readonly troubles: Troubles;
  readonly library: Library;
  readonly features: readonly Feature[];
  readonly commands: ReadonlyMap<string, Command>;
  /** Discord carries DMs and limits a message's length; the terminal does neither. */
  readonly frontEnd: 'discord' | 'terminal';
  /** The host has ruled that nobody gets a DM without asking for them, whatever a server's admins say. */
  readonly dmsOptIn?: boolean;
  /** Since when players have been able to reach the game. Time before that counts against nobody. */
  onlineSince: number;
}

/**
 * One server's game at one moment, with no player: all that a job has. It loads each world and each hero at most once,
 * so that no two copies can disagree.
 */
export class ServerContext {
  readonly db: Database;
  /** The players for whose screen this request or job has left a notice. */
  readonly notified = new Set<number>();
  /** While it is set, loading a world writes nothing. */
  isViewing = false;
  private heroes: Hero[] = [];
  private day?: number;
  private readonly worlds = new Map<string, World | undefined>();

  constructor(
    readonly services: Services,
    readonly server: Server,
    readonly now: number,
  ) {
    this.db = services.db;
  }

  /** The day by the server's own clock, counted as `dayOf` counts. */
  get today(): number {
    this.day ??= dayIn(this.server.zones, this.now);
    return this.day;
  }

  get week(): number {
    return weekOfDay(this.today);
  }

  get season(): number {
    return seasonOfWeek(this.week);
  }

  /** When one of the server's days begins. */
  startOf(day: number): number {
    return startIn(this.server.zones, day);
  }

  /** When today ends. */
  get midnight(): number {
    return this.startOf(this.today + 1);
  }

  get seasonEndsAt(): number {
    return this.startOf(firstDayOf(this.season + 1));
  }

  /** The player whose request this is. A job has none. */
  get actorId(): number | null {
    return null;
  }

  /** The result of work for the pool. The key names whatever it rests on. See `heavy`. */
  heavy<T>(work: () => Promise<T>, key: string): T {
    return heavyForJob(work, `${this.server.id} ${key}`);
  }

  get onlineSince(): number {
    return this.services.onlineSince;
  }

  findWorld(id: string | null): World | undefined {
    if (id === null) return undefined;
    if (!this.worlds.has(id)) this.worlds.set(id, this.services.library.find(this.server.id, id, this.isViewing));
    return this.worlds.get(id);
  }

  /**
   * Goes on in the version of a world that has just been stored. The library must not be asked for it before the
   * commit: it would postpone the request, and then read what had been rolled back.
   */
  adopt(world: World): void {
    this.worlds.set(world.id, world);
  }

  worldWithId(id: string): World {
    const world = this.findWorld(id);
    if (!world) throw new UnknownId(id);
    return world;
  }

  /** The worlds that no admin has hidden. */
  get openWorlds(): WorldHeading[] {
    return this.services.library.list(this.server.id).filter(({ id }) => !this.server.hiddenWorlds.includes(id));
  }

  /** The world in which the server's new players start. */
  get startingWorld(): World {
    return this.findWorld(this.server.world) ?? this.worldWithId(DEFAULT_WORLD);
  }

  custodyIn(world: World): Custody {
    return new Custody(this.db, world, this.now, this.today, (hero, change) => {
      if (!this.heroes.includes(hero)) this.keep(hero);
      for (const feature of this.services.features) feature.afterChange?.(this, hero, change);
    });
  }

  private keep<Found extends Hero | undefined>(hero: Found): Found {
    if (hero) this.heroes.push(hero);
    return hero;
  }

  deleteHero(deleted: Hero): void {
    deleteHero(this.db, deleted);
    this.heroes = this.heroes.filter((hero) => hero !== deleted);
  }

  findHeroIn(world: string, playerId: number): Hero | undefined {
    const known = this.heroes.find((hero) => hero.playerId === playerId && hero.world === world);
    return known ?? this.keep(findHero(this.db, playerId, world));
  }

  heroWithId(id: number): Hero {
    return this.heroes.find((hero) => hero.id === id) ?? this.keep(heroWithId(this.db, id));
  }

  /** A hero's game as of now. */
  stateOf(hero: Hero): GameState {
    return asOf(this.worldWithId(hero.world), hero.state, this.now);
  }

  playerWithId(id: number): PlayerRow {
    return playerWithId(this.db, id);
  }

  /** Who the other side of a ledger row or a move was, unless there was none or they have been erased. */
  partnerName(id: number | null): string | undefined {
    const partner = id === null ? undefined : findPlayerWithId(this.db, id);
    return partner?.serverId === this.server.id ? partner.name : undefined;
  }
}
