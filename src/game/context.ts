import { hasBlocked } from '../db/blocks.js';
import { enrol } from '../db/claims.js';
import { companyOf, type Neighbour } from '../db/company.js';
import type { Custody } from '../db/custody.js';
import type { Hero } from '../db/heroes.js';
import { deletePlayer, ensureServer, findPlayer, type PlayerRow, refreshPlayer, type Server } from '../db/players.js';
import { banOf } from '../db/sanctions.js';
import type { GameState } from '../engine/game-state.js';
import { refuse } from '../engine/refusal.js';
import type { World } from '../engine/world.js';
import { languageOf, type Translator, translator } from '../i18n/catalogue.js';
import { cleanLine, clip } from '../i18n/markup.js';
import { reworded, type View } from '../screens/view.js';
import { heavy } from './heavy-work.js';
import { kennelOf } from './members/kennels.js';
import { toldApart } from './members/names.js';
import type { Person, Request } from './request.js';
import { ServerContext, type Services } from './server-context.js';

export const NAME_LENGTH = 32;

export function languageFor(player: PlayerRow, server: Server): string | undefined {
  return languageOf(player.language) ?? languageOf(server.language) ?? languageOf(player.locale);
}

export function tidyName(name: string): string {
  return clip(cleanLine(name), NAME_LENGTH) || '?';
}

/** One request's way to the game: the server's, with a player, their language and their world. */
export class Context extends ServerContext {
  readonly player: PlayerRow;
  /** This request gave the player a hero, in a world that needs no `/hero create`. */
  hasUnaskedHero = false;
  /** What an admin's command adds to its entry in the log. With any, it is entered even if it wrote nothing. */
  forLog?: Record<string, string>;
  private readonly isNewcomer: boolean;
  private current?: World;
  private wording?: Translator;
  /** What has been worked out from a stored state of the hero. Every change replaces that state. */
  private derived?: { readonly stored: GameState; readonly state: GameState; view?: View };
  private met?: { readonly hero: Hero; readonly location: string; readonly company: Neighbour[] };

  constructor(
    services: Services,
    readonly request: Request,
    now: number,
  ) {
    const { server, user, locale } = request;
    super(services, ensureServer(services.db, server.id, server.name && cleanLine(server.name), server.botId), now);
    const account = { id: user.id, name: user.name && tidyName(user.name), handle: tidyName(user.handle) };
    const known = findPlayer(this.db, server.id, user.id);
    this.isNewcomer = !known;
    this.player = known ? refreshPlayer(this.db, known, account, locale) : enrol(this.db, this.server, account, locale);
  }

  /** Keeps no record of someone whom only this request brought in, as when an erased player presses an old button. */
  forgetNewcomer(): boolean {
    const isForgotten = this.isNewcomer && !this.hasUnaskedHero;
    if (isForgotten) deletePlayer(this.db, this.player);
    return isForgotten;
  }

  get t(): Translator {
    const plain = translator(languageFor(this.player, this.server));
    if (this.wording?.language !== plain.language) this.wording = reworded(plain, () => this.current);
    return this.wording;
  }

  /** The world that the player is in, unless the request has entered another. */
  get world(): World {
    const { world } = this.player;
    this.current ??=
      this.findWorld(world && this.server.hiddenWorlds.includes(world) ? null : world) ?? this.startingWorld;
    return this.current;
  }

  /** Plays the rest of this request in a given world, as a button of a match in that world does. */
  enter(world: string): void {
    this.current = this.worldWithId(world);
  }

  get custody(): Custody {
    return this.custodyIn(this.world);
  }

  findHero(playerId = this.player.id): Hero | undefined {
    return this.findHeroIn(this.world.id, playerId);
  }

  /** A world without races has nothing to choose, so the player is given a hero when one is first needed. */
  provideHero(): void {
    if (this.world.races.size > 0 || this.findHero()) return;
    this.hasUnaskedHero = true;
    this.custody.create(this.player, this.player.name, null);
  }

  override get actorId(): number {
    return this.player.id;
  }

  override heavy<T>(work: () => Promise<T>, key: string): T {
    return heavy(this.request, work, key);
  }

  get hero(): Hero {
    return this.findHero() ?? refuse('no-hero');
  }

  private get latest(): NonNullable<Context['derived']> {
    const { hero } = this;
    if (this.derived?.stored !== hero.state) this.derived = { stored: hero.state, state: this.stateOf(hero) };
    return this.derived;
  }

  /** The hero's game as of now. */
  get state(): GameState {
    return this.latest.state;
  }

  /** The hero's game as a plain value. It reads who else is at their place, so take it after a move and not before. */
  get view(): View {
    const { t, world, now, today, isTerminal, hero, latest } = this;
    if (latest.view?.t !== t) {
      const canUndo = this.server.undo && hero.step > hero.sealedStep;
      const around = { company: this.company, kennel: kennelOf(this, hero) };
      latest.view = { t, world, now, today, isTerminal, state: latest.state, step: hero.step, canUndo, ...around };
    }
    return latest.view;
  }

  private get company(): Neighbour[] {
    const { hero } = this;
    const { location, fight } = hero.state;
    if (fight) return [];
    if (this.met?.hero !== hero || this.met.location !== location)
      this.met = { hero, location, company: toldApart(this, companyOf(this.db, hero)) };
    return this.met.company;
  }

  get isTerminal(): boolean {
    return this.services.frontEnd === 'terminal';
  }

  override playerWithId(id: number): PlayerRow {
    return id === this.player.id ? this.player : super.playerWithId(id);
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

  ensureOtherMember(person: Person): void {
    if (person.id === this.player.userId) refuse('partner-self');
    if (person.bot) refuse('partner-bot');
  }

  /** Refuses dealings with oneself, a bot, or someone who is banned or has blocked the player. Returns their row, if any. */
  ensureApproachable(person: Person): PlayerRow | undefined {
    this.ensureOtherMember(person);
    const player = this.playerOf(person);
    if (player && banOf(this.db, player.id)) refuse('partner-banned', { name: player.name });
    if (player && hasBlocked(this.db, player, this.player.userId)) refuse('partner-blocked', { name: player.name });
    return player;
  }

  /** Somebody whom the player has blocked could accept nothing from them. */
  ensureNotBlocking(userId: string, name: string): void {
    if (hasBlocked(this.db, this.player, userId)) refuse('partner-blocked-by-you', { name });
  }

  partner(person: Person): Hero {
    return this.heroOf(person, this.ensureApproachable(person));
  }
}
