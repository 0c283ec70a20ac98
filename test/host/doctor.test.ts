import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkNode } from '../../src/host/doctor.js';
import { translator } from '../../src/i18n/catalogue.js';
import { damageTable } from './damage.js';
import { arcanum, contentsOf, embedded, launch, scratch, storedGame, tavern } from './hosting.js';

it('passes a sound installation, and changes nothing here or on Discord', async () => {
  const { discord } = await tavern();
  const { folder, path } = storedGame();
  const before = contentsOf(folder);
  const { code, stdout } = await arcanum(discord, path, ['doctor']);
  expect(stdout).toMatch(
    /Node.*SQLite.*settings.*Heroes: 1.*arcanum, duchess, student-flat.*token of Arcanum.*All is well/s,
  );
  expect(code).toBe(0);
  expect(stdout).not.toContain(discord.token);
  expect(contentsOf(folder)).toEqual(before);
  expect(discord.requests.filter((line) => !line.startsWith('GET'))).toEqual([]);
  expect(discord.identifies).toBe(0);
});

it('reports every fault at once, each with its cure', async () => {
  const { discord } = await tavern();
  const { path } = storedGame();
  damageTable(path, 'ledger');
  const { code, stdout } = await arcanum(discord, path, ['doctor'], { DISCORD_TOKEN: 'not.the.token' });
  expect(stdout).toMatch(/✗.*is damaged.*restore a backup.*✗.*Reset the token.*Faults to mend: 2/s);
  expect(code).toBe(1);
});

it('creates no database, and points out a misspelt setting', async () => {
  const { discord } = await tavern();
  const folder = scratch();
  const options = { args: ['doctor'], databasePath: join(folder, 'data', 'new.db'), env: { DISCORD_TOKEN: undefined } };
  const run = launch(discord, options);
  writeFileSync(join(run.cwd, '.env'), 'DISCORD_TOKN=secret');
  await run.exited;
  expect(run.stdout).toMatch(/Did you mean DISCORD_TOKEN.*will be created.*✗ DISCORD_TOKEN is not set/s);
  expect(run.stdout).not.toContain('secret');
  expect(readdirSync(folder)).toEqual([]);
});

it('asks Discord nothing while a setting is bad', async () => {
  const { discord } = await tavern();
  const { code, stdout } = await arcanum(discord, join(scratch(), 'new.db'), ['doctor'], { LOG_LEVEL: 'loud' });
  expect(stdout).toMatch(/✗ LOG_LEVEL is "loud"/);
  expect(code).toBe(1);
  expect(discord.requests).toEqual([]);
});

it('knows an old Node', () => {
  for (const old of ['18.20.0', '20.9.0', '21.7.3', '22.11.0'])
    expect(() => checkNode(translator(), old)).toThrow('doctor-node-old');
  for (const fine of ['20.20.0', '22.12.0', '24.1.0']) expect(checkNode(translator(), fine)).toContain(fine);
});

it('names each setting of the portal that keeps the game from working', async () => {
  const { discord } = await tavern();
  Object.assign(discord.portal, {
    scopes: ['applications.commands'],
    endpointUrl: 'https://example.com/interactions',
    requiresCodeGrant: true,
  });
  const { code, stdout } = await arcanum(discord, join(scratch(), 'new.db'), ['doctor']);
  expect(stdout).toMatch(/✗.*add the scope "bot".*\n✗.*Interactions Endpoint URL.*\n✗.*Requires OAuth2 Code Grant/);
  expect([code, stdout]).toEqual([1, expect.stringContaining('Faults to mend: 3')]);
});

it('finds an earlier bot’s commands, as the start does, and removes them only when told to', async () => {
  const { discord, guild } = await tavern();
  guild.commands = ['look'];
  const { logged } = await embedded(discord);
  const { message, facts } = await discord.until(() => logged[0]);
  expect([message, facts.commands]).toEqual([expect.stringContaining('doctor --remove-old-commands'), ['look']]);
  const doctor = (...flags) => arcanum(discord, join(scratch(), 'new.db'), ['doctor', ...flags]);
  expect((await doctor()).stdout).toMatch(/✗.*Tavern: \/look.*doctor --remove-old-commands/);
  expect(guild.commands).toEqual(['look']);
  expect((await doctor('--remove-old-commands')).code).toBe(0);
  expect(guild.commands).toEqual([]);
});

it.each(['doctor', 'start'])('has %s say until when Discord bars the bot, and not wait for it', async (command) => {
  const { discord } = await tavern();
  discord.faults.failNext('/', { status: 429, retryAfterMs: 82_721_000, times: 100 });
  const { code, stdout, stderr } = await arcanum(discord, join(scratch(), 'new.db'), [command]);
  const [, until] = /rate-limited this bot or its address until (\S+)\./.exec(stdout + stderr);
  expect((Date.parse(until) - Date.now()) / 3_600_000).toBeCloseTo(23, 1);
  expect(code).toBe(1);
});
