import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { complaintAbout } from '../../src/host/complaint.js';
import { readSettings, SETTING_NAMES, unknownSettings } from '../../src/host/settings.js';
import { translator } from '../../src/i18n/catalogue.js';
import { scratch } from './hosting.js';

function saved(contents: string | Buffer) {
  const path = join(scratch(), '.env');
  writeFileSync(path, contents);
  return path;
}

const TEXT = '# Mine\nDISCORD_TOKEN=abc.def\nDATABASE_PATH=игра.db\n';

it.each([
  ['a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['UTF-16, as PowerShell writes it', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['spaces, lower case and curly quotes', 'discord_token = “abc.def”\nexport DATABASE_PATH="игра.db" # here'],
  ['the word Bot before the token', TEXT.replace('=abc', '=Bot abc')],
])('reads .env with %s', (_, contents) => {
  expect(readSettings({}, saved(contents))).toMatchObject({ DISCORD_TOKEN: 'abc.def', DATABASE_PATH: 'игра.db' });
});

it('lets the environment win, expands ~ and counts a shard once', () => {
  const path = saved('LOG_LEVEL=warn\nDATABASE_PATH=~/game.db\nSHARDS=[1, 1, 2]\nSHARD_COUNT=3');
  expect(readSettings({ LOG_LEVEL: 'DEBUG' }, path)).toMatchObject({
    LOG_LEVEL: 'debug',
    DATABASE_PATH: `${homedir()}/game.db`,
    SHARDS: [1, 2],
  });
});

it.each([
  ['HEALTH_PORT=70000', 'bad-setting'],
  ['COMMANDS_PER_MINUTE=1,200', 'bad-setting'],
  ['HEALTH_HOST=0.0.0.0:8080', 'bad-setting'],
  ['BACKUPS_KEPT=-1', 'bad-setting'],
  ['SHARDS=2\nSHARD_COUNT=2', 'bad-shards'],
  ['set DATABASE_PATH=game.db', 'setting-line'],
  ['DISCORD_TOKEN abc.def', 'setting-line'],
  [Buffer.from('DATABASE_PATH=café.db', 'latin1'), 'setting-encoding'],
])('refuses %s', (contents, code) => {
  expect(() => readSettings({}, saved(contents))).toThrow(code);
});

it.each(['"%"', "'%'", '“%”', '"%" # mine', ' "%"\r'])('reads every value as %j in the environment', (form) => {
  const plain = { DISCORD_TOKEN: 'abc.def', DATABASE_PATH: 'my game#1.db', BACKUPS_KEPT: '3', HEALTH_PORT: '' };
  const quoted = Object.fromEntries(Object.entries(plain).map(([name, value]) => [name, form.replace('%', value)]));
  expect(readSettings(quoted, saved(''))).toEqual(readSettings(plain, saved('')));
  expect(readSettings(quoted, saved(''))).toMatchObject({ ...plain, BACKUPS_KEPT: 3, HEALTH_PORT: undefined });
});

describe('DATABASE_PATH', () => {
  const pathFrom = (written) => readSettings({}, saved(`DATABASE_PATH=${written}`)).DATABASE_PATH;

  it.each([
    ['saves/', join('saves', 'arcanum.db')],
    ['src', join('src', 'arcanum.db')],
    ['"game#1.db"', 'game#1.db'],
    ['game.db # not old.db', 'game.db'],
    ['"game.db"#mine', 'game.db'],
    [':memory:', ':memory:'],
  ])('takes %s as %s', (written, meant) => expect(pathFrom(written)).toBe(meant));

  it.skipIf(process.platform === 'win32').each([
    ['game#1.db', "The database's path game#1.db has a #"],
    ['My Games #2/game.db', 'My Games #2/game.db has a #'],
    ['"C:\\new\\rpg.db"', 'C:\\new\\rpg.db is written for Windows'],
    ['$HOME/game.db', 'has a variable'],
    ['%APPDATA%\\game.db', 'has a variable'],
    ['sqlite:///game.db', 'is a URL'],
    ['"game.db', 'has a quote without its pair'],
  ])('names the slip in %s', async (written, words) => {
    const complaint = await Promise.resolve(written)
      .then(pathFrom)
      .catch((error) => complaintAbout(translator('en'), error));
    expect(complaint).toContain(words);
  });

  it('keeps to a game that such a slip has already begun', () => {
    const [cut, odd] = ['game', '$HOME.db'].map((name) => join(scratch(), name));
    for (const path of [cut, odd]) writeFileSync(path, '');
    expect([`${cut}#1.db`, `${cut}/`, odd].map(pathFrom)).toEqual([cut, cut, odd]);
  });
});

it('names what a misspelt setting may have meant', () => {
  expect(unknownSettings(saved('DISCORD_TOKN=abc'))).toEqual([{ name: 'DISCORD_TOKN', meant: 'DISCORD_TOKEN' }]);
});

it('has an example that is valid and lists every setting', () => {
  expect(readSettings({}, '.env.example')).toEqual(readSettings({}, saved('')));
  for (const name of SETTING_NAMES) expect(readFileSync('.env.example', 'utf8')).toContain(`${name}=`);
});
