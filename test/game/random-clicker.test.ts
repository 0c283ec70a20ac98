import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { ButtonStyle } from 'discord.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { storeEvent } from '../../src/db/events.js';
import { modalOf } from '../../src/discord/components.js';
import { decodeClick } from '../../src/discord/custom-id.js';
import { diceFor } from '../../src/engine/rolls.js';
import { exampleEvents } from '../../src/features/events/examples.js';
import { COMMANDS, FEATURES, OFFERED } from '../../src/features/list.js';
import { visibleOptions } from '../../src/game/command.js';
import { runDueJobs } from '../../src/game/jobs.js';
import { LANGUAGES } from '../../src/i18n/catalogue.js';
import { MOST_BUTTONS } from '../../src/screens/screen.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { clickIds, Server } from '../players.js';
import { checkModal } from '../stand-in/index.js';
import { veteran } from '../veterans.js';

const ITEMS = [...bundledWorld('arcanum').items.keys()];

/** As long as a name may be, and twice as long once it is escaped. */
const LONG_NAMES = ['*_~`|'.repeat(7).slice(0, 32), 'Щ'.repeat(31).concat('\\'), `<@1>[${'🐉'.repeat(13)}]`];
const BUGS = ['unexpected', 'no-such-command', 'option-missing', 'world-changed'];
const HEAP_MOVE = 'nim move';
const [EVENINGS, STEPS] = [5, 450];

/** An admin's changes would end the evening. */
const TYPED = OFFERED.filter(({ admin, kind }) => !admin || kind === 'view');

const commandOf = (id: string) => id.split('|')[3];

function faultsOf(reply): string[] {
  const enabled = clickIds(reply.payload);
  const buttons = reply.payload.components
    .flatMap((row) => row.components)
    .filter(({ options, custom_id }) => !options && commandOf(custom_id) !== HEAP_MOVE);
  return [
    BUGS.includes(reply.refusal) && reply.refusal,
    buttons.length > MOST_BUTTONS && `${buttons.length} buttons`,
    // A refusal is private, and leaves the screen before it in place.
    enabled.length === 0 && !reply.refusal && 'no way on',
    enabled.length !== reply.controls.filter(({ disabled }) => !disabled).length && 'controls lost',
  ].filter(Boolean);
}

/** The game draws its own seeds from the system, and would take the clicker another way each time. */
function seedTheGame(server, dice) {
  server.db.$client.exec(`update servers set secret = '${dice.between(1, 1e9)}'`);
  const drawn = vi.spyOn(crypto, 'randomInt').mockImplementation(() => dice.between(1, 1e9));
  syncBuiltinESMExports();
  onTestFinished(() => {
    drawn.mockRestore();
    syncBuiltinESMExports();
  });
}

/** Knows no feature: it types the listed commands and presses what it sees, favouring whatever has run least. */
class RandomClicker {
  dice = diceFor(8, 'clicks', 0);
  tried = new Map<string, number>();
  worked = new Set<string>();
  faults = new Map<string, string>();

  rarest(choices, nameOf) {
    const count = (choice) => this.tried.get(nameOf(choice)) ?? 0;
    return [0, 1, 2].map(() => this.dice.pick(choices)).sort((a, b) => count(a) - count(b))[0];
  }

  value(player, other, command, [name, { type, least = 1, most = 1, suggest }]) {
    if (type === 'person') return other;
    if (type === 'boolean') return this.dice.pick([true, false]);
    if (type === 'integer') return this.dice.pick([least, Math.min(most, least + 4), Math.min(most, 40)]);
    const suggestions = suggest ? player.suggest(command, name) : [];
    return suggestions.length > 0 ? this.dice.pick(suggestions).value : '\\'.repeat(most);
  }

  type(player, other) {
    const definition = this.rarest(TYPED, ({ name }) => name);
    const args = visibleOptions(definition)
      .filter(([name, { required }]) => required || (name !== 'language' && this.dice.between(0, 1) === 0))
      .map((option) => [option[0], this.value(player, other, definition.name, option)]);
    return [definition.name, player.try(definition.name, Object.fromEntries(args), { admin: definition.admin })];
  }

  press(player, screen) {
    // Changing the language would leave this player's untested.
    const ids = clickIds(screen.payload).filter(({ id }) => !/\|settings\|\w/.test(id));
    const { id } = this.rarest(ids, (entry) => commandOf(entry.id));
    const reply = player.press(id);
    const { form } = reply.screen;
    if (!form) return [commandOf(id), reply];
    const modal = modalOf(form, reply);
    expect(checkModal(modal)).toEqual([]);
    const answers = form.questions.map(({ option }) => [option, this.dice.pick(['7', LONG_NAMES[0]])]);
    return [commandOf(id), player.press(modal.custom_id, Object.fromEntries(answers))];
  }

  /** Three players, each in a language of their own. */
  playEvening(arrive, evening) {
    const { dice } = this;
    const server = new Server();
    server.admin.do('help');
    seedTheGame(server, dice);
    const fair = { ...exampleEvents()[0], serverId: server.id, endsAt: server.now };
    storeEvent(server.db, { ...fair, goal: { quests: ['who-ate-the-pie'], monsters: [] } });
    const players = LONG_NAMES.map((name, index) =>
      Object.assign(arrive(server, name), { locale: LANGUAGES[(evening + index) % LANGUAGES.length] }),
    );
    const screens = players.map((player) => [player.try('look')]);
    let shared;
    for (let step = 0; step < STEPS; step++) {
      const who = dice.between(0, 2);
      const [player, recent] = [players[who], screens[who]];
      server.wait(step % 200 === 199 ? 86_400_000 : dice.between(0, 8000));
      runDueJobs(server.game.services, server.now);
      // Mostly the newest screen, but also an old one, or one that the whole channel shares.
      const screen = dice.pick([...Array(5).fill(recent[0]), dice.pick(recent), ...Array(2).fill(shared ?? recent[0])]);
      const [command, reply] =
        dice.between(1, 6) === 1 ? this.type(player, players[(who + 1) % 3]) : this.press(player, screen);
      this.tried.set(command, (this.tried.get(command) ?? 0) + 1);
      if (!reply.refusal) this.worked.add(command);
      if (reply.screen.form) continue;
      for (const fault of faultsOf(reply)) this.faults.set(`${command}: ${fault}`, `${reply.text} [${reply.labels}]`);
      if (clickIds(reply.payload).length > 0) {
        screens[who] = [reply, ...recent.slice(0, 5)];
        if (reply.screen.shared) shared = reply;
      }
      if (step % 50 === 0 && player.state)
        server.admin.try('admin grant', { player, item: dice.pick(ITEMS), gold: 50 });
    }
    server.expectBalanced();
  }
}

it.each([
  ['a new hero', (server, name) => server.join(name)],
  ['a finished one', (server, name) => veteran(server, name, 'dwarf')],
])('a random clicker reaches every feature from %s, and meets only good screens', (_, arrive) => {
  const clicker = new RandomClicker();
  for (let evening = 0; evening < EVENINGS; evening++) clicker.playEvening(arrive, evening);
  expect(Object.fromEntries(clicker.faults)).toEqual({});
  const missed = FEATURES.filter(
    ({ commands }) => commands.length > 0 && !commands.some(({ name }) => clicker.worked.has(name)),
  );
  expect(missed.map(({ commands }) => commands[0].name)).toEqual([]);
  expect(clicker.worked.size).toBeGreaterThan(COMMANDS.size * 0.6);
});

/** The cause for which a request would be refused. Nothing that it does is kept. */
function refusalOf({ server }, request) {
  const client = server.db.$client;
  client.exec('begin');
  const { refusal } = server.game.handle(request);
  client.exec('rollback');
  // The test's server has no threads for heavy work.
  return refusal === 'workers-busy' ? undefined : refusal;
}

/** Commands that one suggestion completes, each with the option that it fills. */
const COMPLETED = TYPED.filter(({ admin }) => !admin).flatMap((definition) => {
  const options = visibleOptions(definition);
  return options
    .filter(([name, { suggest }]) => suggest && options.every(([other, { required }]) => other === name || !required))
    .map(([name]) => [definition.name, name]);
});

/** The world's own answer to a try is part of the game, and a list without it would give puzzles away. */
const ANSWERS = ['/take item: authored', '/use item: authored', '/use item: nothing-happens'];

/** All who share a message see the same buttons, though these are for somebody else. */
const FOR_OTHERS = [
  'button nim move: heap-table-twice',
  'button activity accept: own-challenge',
  'button duel act: not-your-turn',
  'button raid join: raid-under-way',
  'button trade confirm: in-fight',
  'button trade confirm: trade-confirmed',
];

/** Options whose suggestions are still to be narrowed. */
const UNNARROWED = ['/attack spell', '/attack target', '/descent board day', '/nim start heaps', '/raid tier'];

/** Also tries every highlighted button of each screen as it is drawn, and what one option suggests then. */
class TrustingClicker extends RandomClicker {
  misled = new Map<string, string>();

  type(player, other) {
    return this.follow(player, super.type(player, other));
  }

  press(player, screen) {
    return this.follow(player, super.press(player, screen));
  }

  follow(player, [command, reply]) {
    const highlighted = (reply.screen.form ? [] : reply.payload.components)
      .flatMap((row) => row.components)
      .filter(({ style, disabled }) => [ButtonStyle.Primary, ButtonStyle.Success].includes(style) && !disabled);
    for (const { custom_id, label } of highlighted) {
      const { command: next, args, ...click } = decodeClick(custom_id);
      const refusal = refusalOf(player, player.request(next, args, { click, admin: COMMANDS.get(command)?.admin }));
      if (refusal) this.misled.set(`button ${next}: ${refusal}`, `${label}, after ${command}`);
    }
    const [name, option] = this.dice.pick(COMPLETED.filter((names) => !UNNARROWED.includes(`/${names.join(' ')}`)));
    const suggestions = player.suggest(name, option);
    if (suggestions.length > 0) {
      const { value, label } = this.dice.pick(suggestions);
      const refusal = refusalOf(player, player.request(name, { [option]: value }));
      if (refusal) this.misled.set(`/${name} ${option}: ${refusal}`, label);
    }
    return [command, reply];
  }
}

it.each([
  ['a new hero', (server, name) => server.join(name)],
  ['one on the way', (server, name) => veteran(server, name, 'elf', 150)],
  ['a finished one', (server, name) => veteran(server, name, 'dwarf')],
])('no highlighted button or suggestion leads %s to a refusal', (_, arrive) => {
  const clicker = new TrustingClicker();
  for (let evening = 0; evening < 3; evening++) clicker.playEvening(arrive, evening);
  for (const known of [...ANSWERS, ...FOR_OTHERS]) clicker.misled.delete(known);
  expect([...clicker.misled].join('; ')).toBe('');
});
