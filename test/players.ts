import SQLite from 'better-sqlite3';
import { expect } from 'vitest';
import { databaseOver, IN_MEMORY } from '../src/db/database.js';
import { heroWithId } from '../src/db/heroes.js';
import { arrivalsSince } from '../src/db/ledger.js';
import { readSnapshot } from '../src/db/snapshots.js';
import { decodeClick, encodeOrigin } from '../src/discord/custom-id.js';
import { payloadOf } from '../src/discord/payload.js';
import { changeInHoldings } from '../src/engine/goods/goods.js';
import { statsOf } from '../src/engine/hero/player.js';
import { audit } from '../src/features/admin/audit.js';
import { FEATURES } from '../src/features/list.js';
import { Context } from '../src/game/context.js';
import { Game } from '../src/game/game.js';
import { unmarked } from '../src/i18n/markup.js';
import { controlsOf } from '../src/screens/screen.js';
import { openDatabase } from '../src/upgrades/index.js';
import { checkMessage } from './stand-in/index.js';

/** What a fight's button would do, at the end of its label. */
const FORECAST = /( (☠️|(❤️)?[−+💥🔥💫]\d*))+$/u;

/** All the words on a screen. */
export function wordsOf({ note, title, text, fields = [], footer }) {
  const parts = [note, title, text, ...fields.flatMap((field) => [field.name, field.text]), footer];
  return unmarked(parts.filter(Boolean).join('\n'));
}

/** Somebody on a server, talking straight to the dispatcher. Every answer is checked against Discord's limits. */
export class Player {
  locale = 'en-US';
  admin = false;

  constructor(
    readonly server,
    readonly name: string,
    readonly id: string,
  ) {}

  request(command, args = {}, more = {}) {
    const user = { id: this.id, name: this.name, handle: this.name.toLowerCase() };
    return {
      server: { id: this.server.id, name: 'Tavern' },
      user,
      locale: this.locale,
      admin: this.admin,
      command,
      args,
      ...more,
    };
  }

  answer(reply) {
    const payload = payloadOf(reply.screen, reply);
    if (!reply.screen.form) expect(checkMessage(payload)).toEqual([]);
    const errors = this.server.errors.splice(0);
    if (!this.server.allowErrors) expect(errors, JSON.stringify(errors)).toEqual([]);
    const controls = controlsOf(reply.screen);
    return {
      ...reply,
      at: this.server.now,
      payload,
      controls,
      labels: controls.map(({ label }) => label.replace(FORECAST, '')),
      text: wordsOf(reply.screen),
    };
  }

  /** A slash command, whatever comes of it. */
  try(command, args = {}, more = {}) {
    return this.answer(this.server.game.handle(this.request(command, args, more)));
  }

  /** A slash command that has to work. */
  do(command, args = {}) {
    const reply = this.try(command, args);
    expect(reply.refusal && reply.text).toBeUndefined();
    return reply;
  }

  /** The cause for which a command is refused, having checked that the refusal is private and changed no hero. */
  refused(command, args = {}) {
    const before = this.server.dump();
    const reply = this.try(command, args);
    expect(reply.screen.private).toBe(true);
    expect(this.server.dump()).toEqual(before);
    return reply.refusal;
  }

  /** Presses a button or picks from a menu, by way of the id that Discord would send back. */
  click(reply, label: string | RegExp, typed = {}) {
    const fits = (text) =>
      typeof label === 'string' ? text === label || text.replace(FORECAST, '') === label : label.test(text);
    const id = clickIds(reply.payload).find((entry) => fits(entry.label))?.id;
    if (!id) throw new Error(`No "${label}" among ${reply.labels.join(', ')}`);
    return this.press(id, typed);
  }

  press(id: string, typed = {}) {
    const { command, args, ...click } = decodeClick(id);
    return this.try(command, { ...args, ...typed }, { click });
  }

  /** A command that only buttons reach, as if one had been pressed. */
  tap(command, args = {}) {
    return this.try(command, args, { click: { owner: this.id, stamp: '' } });
  }

  suggest(command, option, typed = '') {
    return this.server.game.suggest(this.request(command), option, typed);
  }

  /** A slash command that may need heavy work, whatever comes of it. */
  async ask(command, args = {}) {
    return this.answer(await this.server.game.respond(this.request(command, args)));
  }

  /** Uploads a file, and stops at any question. */
  offer(text: string | Uint8Array, name = 'world.yml') {
    const bytes = Buffer.from(text);
    const file = { name, size: bytes.length, read: async () => bytes };
    return this.ask('admin world upload', { file });
  }

  async upload(text: string | Uint8Array, name = 'world.yml') {
    return this.confirm(await this.offer(text, name));
  }

  /** Says yes to a reply, if it is a question. That may need heavy work. */
  async confirm(reply) {
    const yes = reply.controls.find(({ style }) => style === 'danger');
    if (!yes) return reply;
    const id = clickIds(reply.payload).find(({ label }) => label === yes.label).id;
    const { command, args, ...click } = decodeClick(id);
    return this.answer(await this.server.game.respond(this.request(command, args, { click })));
  }

  /** Erases their data, by way of the question. */
  erase() {
    return this.click(this.do('privacy erase'), 'Confirm');
  }

  deleteHero() {
    return this.click(this.do('hero delete'), 'Confirm');
  }

  /** A context of theirs outside any request, in which to set up what play would take long to reach. */
  context() {
    return new Context(this.server.game.services, this.request('look'), this.server.now);
  }

  get state() {
    return this.server.game.peek(this.request('look'), (context) => context.findHero() && context.state);
  }

  /** The hero's sheet with its totals. */
  get sheet() {
    return this.server.game.peek(this.request('look'), ({ world, state }) => ({
      ...state.player,
      ...statsOf(world, state.player),
    }));
  }

  /** Puts goods into the hero's hands through an admin's grant. */
  grant(goods) {
    const { admin } = this.server;
    const reply = admin.do('admin grant', { player: this, ...goods });
    const yes = reply.controls.find(({ style }) => style === 'danger');
    if (yes) expect(admin.click(reply, yes.label).refusal).toBeUndefined();
    return this;
  }
}

/** The id of a button that no screen has offered, as in `war fame` or `market buy|3`. */
export function forgedId(call: string, { owner = null, stamp = '' } = {}) {
  return `${encodeOrigin(0, { owner, stamp })}|${call}`;
}

/** Every enabled button and menu entry of a message, with the id that pressing it sends. */
export function clickIds(payload): { id: string; label: string }[] {
  return payload.components
    .flatMap((row) => row.components)
    .filter(({ disabled }) => !disabled)
    .flatMap(({ custom_id, label, options }) =>
      options
        ? options.map((option) => ({ id: `${custom_id}|${option.value}`, label: option.label }))
        : [{ id: custom_id, label }],
    );
}

/** What only a move or an arrival changes. The tables may give quests back in another order than a snapshot. */
function lasting({ player: { healthLeft: _health, ...player }, wholeAt: _wholeAt, ...rest }) {
  const [completedQuests, rewardedQuests] = [player.completedQuests, player.rewardedQuests].map((ids) =>
    ids.toSorted(),
  );
  return { ...rest, player: { ...player, completedQuests, rewardedQuests } };
}

/** A migrated database to start from, since copying one is far quicker than running the migrations again. */
const EMPTY = openDatabase(IN_MEMORY).$client.exec('vacuum').serialize();

/** A server on a real SQLite database, with a clock that moves only when told to. */
export class Server {
  id = '900000000000000001';
  now = Date.UTC(2027, 0, 1, 12);
  errors = [];
  allowErrors = false;
  members = 0;
  db;
  game;
  admin;

  constructor(readonly options = {}) {
    this.db = options.path ? openDatabase(options.path) : databaseOver(new SQLite(EMPTY));
    this.restart();
    this.admin = this.join('Admin');
    this.admin.admin = true;
    if (options.worlds) this.admin.do('admin settings', { world: options.worlds[0].id });
  }

  /** A new dispatcher over the same database, as after a restart. */
  restart() {
    const record = (facts) => this.errors.push(facts);
    const log = { debug() {}, info() {}, warn: record, error: record };
    this.game = new Game({
      features: FEATURES,
      frontEnd: 'discord',
      ...this.options,
      db: this.db,
      log,
      clock: () => this.now,
    });
  }

  join(name: string) {
    return new Player(this, name, String(800000000000000000n + BigInt(++this.members)));
  }

  hero(name: string, race = 'human') {
    const player = this.join(name);
    player.do('hero create', { race });
    return player;
  }

  wait(milliseconds: number) {
    this.now += milliseconds;
  }

  rows(sql: string) {
    return this.db.$client.prepare(sql).all();
  }

  /** Everything that a refusal must leave alone. */
  dump() {
    const tables =
      'heroes inventory equipment spellbook quests ledger snapshots saves listings escrow enshrined activities participants';
    return JSON.stringify(tables.split(' ').map((table) => this.rows(`select * from ${table}`)));
  }

  /** Each hero's goods are the sum of their ledger, and their game the sum of their history. */
  expectBalanced() {
    expect(audit(this.db).discrepancies).toEqual([]);
    for (const { id } of this.rows('select id from heroes')) {
      const hero = heroWithId(this.db, id);
      const snapshot = readSnapshot(this.db, hero, hero.step);
      const { gold, items } = arrivalsSince(this.db, hero, snapshot.arrivals);
      expect(changeInHoldings(snapshot.state.player, hero.state.player)).toEqual({ gold, items });
      if (snapshot.arrivals === hero.arrivals) expect(lasting(snapshot.state)).toEqual(lasting(hero.state));
    }
  }
}

/** Two ready heroes at the start of Arcanum. */
export function twoHeroes(options = {}) {
  const server = new Server(options);
  return { server, ann: server.hero('Ann'), bob: server.hero('Bob', 'orc') };
}

export function startFight(player) {
  player.do('go', { to: 'burnt-mill' });
  player.do('engarde');
  player.do('attack');
}
