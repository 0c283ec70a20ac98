import { expect, it, onTestFinished, vi } from 'vitest';
import { COMMANDS } from '../../src/features/list.js';
import type { Screen } from '../../src/screens/screen.js';
import { Painter } from '../../src/workers/painter.js';
import { invalidField } from '../stand-in/errors.js';
import type { Modal } from '../stand-in/index.js';
import { makeHeroes } from './party.js';
import { openTavern } from './tavern.js';

/** Adds to whatever a command shows. */
function amend(name: string, extra: Screen) {
  const command = COMMANDS.get(name);
  const { run } = command;
  const spy = vi.spyOn(command, 'run').mockImplementation((...given) => ({ ...run(...given), ...extra }));
  onTestFinished(() => spy.mockRestore());
}

async function withHeroes() {
  const paint = vi.spyOn(Painter.prototype, 'paint').mockResolvedValue(Buffer.from('a picture'));
  onTestFinished(() => paint.mockRestore());
  const tavern = await openTavern();
  const { discord, ann, bob, until, game } = tavern;
  // The log would not do, as it tells only once of a trouble that comes and goes.
  const failures = vi.spyOn(game.services.troubles, 'warn').mock.calls;
  await makeHeroes(ann, bob);
  /** After it, the next move is deferred. */
  const loseAnswer = async () => {
    const before = failures.length;
    discord.faults.expireNext();
    void ann.command('help');
    await until(() => failures.length > before);
  };
  return { ...tavern, loseAnswer };
}

it.each([false, true])('pings from a hero’s card with a new message (deferred: %s)', async (isDeferred) => {
  const { ann, bob, loseAnswer } = await withHeroes();
  const card = await ann.memberMenu('Hero card', bob);
  for (const label of ['Trade', 'Even duel']) {
    if (isDeferred) await loseAnswer();
    expect(await ann.click(card, label)).toMatchObject({ pings: [bob.id], ephemeral: false });
  }
  expect(card.edits).toBe(0);
});

it('pings from a command or the member menu whose answer was deferred', async () => {
  const { guild, ann, bob, loseAnswer } = await withHeroes();
  for (const invite of [
    () => ann.command('trade open', { player: bob }),
    () => ann.memberMenu('Duel', bob),
    () => ann.command('nim start', { opponent: bob }),
  ]) {
    await loseAnswer();
    expect(await invite()).toMatchObject({ pings: [bob.id], ephemeral: false });
  }
  expect(guild.channel.messages.filter(({ loading }) => loading)).toEqual([]);
});

it('pings from a menu, from a form and beside a picture', async () => {
  const { ann, bob } = await withHeroes();
  const [help, table] = [await ann.command('help'), await ann.command('trade open', { player: bob })];
  const form = await ann.click<Modal>(await ann.click(table, 'Change my offer'), 'Add gold');
  for (const name of ['help', 'trade add', 'map']) amend(name, { ping: bob.id, private: undefined });
  expect((await ann.choose(help, help.selects[0].options[0].value)).pings).toEqual([bob.id]);
  expect((await ann.submit(form, '7')).pings).toEqual([bob.id]);
  expect(await ann.command('map')).toMatchObject({ pings: [bob.id], files: [{ name: 'map.jpeg' }], ephemeral: false });
});

it.each(['/callback', 'POST /webhooks'])('pings in plain words if %s refuses the invitation', async (route) => {
  const { discord, ann, bob, loseAnswer } = await withHeroes();
  if (route !== '/callback') await loseAnswer();
  discord.faults.failNext(route, { status: 400, error: invalidField('embeds.0', 'Not today') });
  expect(await ann.command('duel', { player: bob })).toMatchObject({ pings: [bob.id], embeds: [] });
});
