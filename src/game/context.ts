import { hasBlocked } from '../db/blocks.js';
import { Custody } from '../db/custody.js';
import type { Database } from '../db/database.js';
import { findHero, type Hero, heroWithId } from '../db/heroes.js';
import {
  deletePlayer,
  ensureServer,
  findPlayer,
  findPlayerWithId,
  insertPlayer,
  type PlayerRow,
  playerWithId,
  refreshPlayer,
  type Server,
} from '../db/players.js';
import type { GameState } from '../engine/game-state.js';
import { asOf } from '../engine/hero/recovery.js';
import { refuse } from '../engine/refusal.js';
import { UnknownId, type World } from '../engine/world.js';
import { languageOf, type Translator, translator } from '../i18n/catalogue.js';
import { cleanLine, clip } from '../i18n/markup.js';
import type { View } from '../screens/view.js';
import { DEFAULT_WORLD } from '../world/bundled.js';
import type { Library } from './library.js';
import type { Person, Request } from './request.js';

export const NAME_LENGTH = 32;

/** The part of a command's definition that help needs. */
export interface Listed {
  readonly name: string;
  readonly hidden?: boolean;
  readonly admin?: boolean;
}

/** What every request has in common. */
export interface Services {
  readonly db: Database;
  readonly library: Library;
  readonly topics: Readonly<Record<string, readonly Listed[]>>;
  /** Discord carries DMs and limits a message's length; the terminal does neither. */
  readonly frontEnd: 'discord' | 'terminal';
  /** Since when players have been able to reach the game. Time before that counts against nobody. */
  onlineSince: number;
}

export function languageFor(player: PlayerRow, server: Server): string | undefined {
  return languageOf(player.language) ?? languageOf(server.language) ?? languageOf(player.locale);
}

export function tidyName(name: string): string {
  return clip(cleanLine(name), NAME_LENGTH) || '?';
}

/** One request's way to the game. It loads each hero at most once, so that no two copies can disagree. */
export class Context implements View {
  readonly db: Database;
  readonly server: Server;
  readonly player: PlayerRow;
  /** This request gave the player a hero, in a world that needs no `/hero create`. */
  hasUnaskedHero = false;
  private readonly isNewcomer: boolean;
  private heroes: Hero[] = [];
  private current?: World;

  constructor(
    readonly services: Services,
    readonly request: Request,
    readonly now: number,
  ) {
    const { server, user, locale } = request;
    this.db = services.db;
    this.server = ensureServer(this.db, server.id, server.name && cleanLine(server.name));
    const account = { id: user.id, name: user.name && tidyName(user.name), handle: tidyName(user.handle) };
    const known = findPlayer(this.db, server.id, user.id);
    this.isNewcomer = !known;
    this.player = known
      ? refreshPlayer(this.db, known, account, locale)
      : insertPlayer(this.db, server.id, account, locale);
  }

  /** Keeps no record of someone whom only this request brought in, as when an erased player presses an old button. */
  forgetNewcomer(): void {
    if (this.isNewcomer && !this.hasUnaskedHero) deletePlayer(this.db, this.player);
  }

  get t(): Translator {
    return translator(languageFor(this.player, this.server));
  }

  findWorld(id: string | null): World | undefined {
    return id === null ? undefined : this.services.library.find(this.server.id, id);
  }

  worldWithId(id: string): World {
    const world = this.findWorld(id);
    if (!world) throw new UnknownId(id);
    return world;
  }

  /** The world that the player is in. A button of a trade or a match sets it to that one's world. */
  get world(): World {
    this.current ??=
      this.findWorld(this.player.world) ?? this.findWorld(this.server.world) ?? this.worldWithId(DEFAULT_WORLD);
    return this.current;
  }

  set world(world: World) {
    this.current = world;
  }

  get custody(): Custody {
    return new Custody(this.db, this.world, this.now);
  }

  private keep<Found extends Hero | undefined>(hero: Found): Found {
    if (hero) this.heroes.push(hero);
    return hero;
  }

  forget(deleted: Hero): void {
    this.heroes = this.heroes.filter((hero) => hero !== deleted);
  }

  findHero(playerId = this.player.id): Hero | undefined {
    const { id } = this.world;
    const known = this.heroes.find((hero) => hero.playerId === playerId && hero.world === id);
    return known ?? this.keep(findHero(this.db, playerId, id));
  }

  heroWithId(id: number): Hero {
    return this.heroes.find((hero) => hero.id === id) ?? this.keep(heroWithId(this.db, id));
  }

  /** The two heroes of a trade or a duel, by side. */
  partiesTo({ firstId, secondId }: { readonly firstId: number; readonly secondId: number }): [Hero, Hero] {
    return [this.heroWithId(firstId), this.heroWithId(secondId)];
  }

  /** The player's hero. A world without races makes one when it is first needed. */
  get hero(): Hero {
    const hero = this.findHero();
    if (hero) return hero;
    if (this.world.races.size > 0) refuse('no-hero');
    this.hasUnaskedHero = true;
    return this.keep(this.custody.create(this.player, this.player.name, null).hero);
  }

  /** The hero's game as of now. */
  get state(): GameState {
    return this.stateOf(this.hero);
  }

  stateOf(hero: Hero): GameState {
    return asOf(this.worldWithId(hero.world), hero.state, this.now);
  }

  get step(): number {
    return this.hero.step;
  }

  get canUndo(): boolean {
    return this.server.undo && this.hero.step > this.hero.sealedStep;
  }

  get roomy(): boolean {
    return this.services.frontEnd === 'terminal';
  }

  playerWithId(id: number): PlayerRow {
    return id === this.player.id ? this.player : playerWithId(this.db, id);
  }

  /** Who the other side of a ledger row or a move was, unless there was none or they have been erased. */
  partnerName(id: number | null): string | undefined {
    const partner = id === null ? undefined : findPlayerWithId(this.db, id);
    return partner?.serverId === this.server.id ? partner.name : undefined;
  }

  private playerOf({ id }: Person): PlayerRow | undefined {
    return findPlayer(this.db, this.server.id, id);
  }

  nameOf(person: Person): string {
    return tidyName(person.name ?? this.playerOf(person)?.name ?? '');
  }

  /** The hero that somebody has in this world. */
  heroOf(person: Person, player = this.playerOf(person)): Hero {
    if (person.bot) refuse('partner-bot');
    return (player && this.findHero(player.id)) ?? refuse('partner-no-hero', { name: this.nameOf(person) });
  }

  /** Refuses dealings with oneself, a bot, or someone who has blocked the player. Returns their row, if they have one. */
  ensureApproachable(person: Person): PlayerRow | undefined {
    if (person.id === this.player.userId) refuse('partner-self');
    if (person.bot) refuse('partner-bot');
    const player = this.playerOf(person);
    if (player && hasBlocked(this.db, player, this.player.userId)) refuse('partner-blocked', { name: player.name });
    return player;
  }

  partner(person: Person): Hero {
    return this.heroOf(person, this.ensureApproachable(person));
  }
}
