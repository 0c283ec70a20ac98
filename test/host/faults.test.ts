import SQLite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { audit } from '../../src/features/admin/audit.js';
import { damageTable } from './damage.js';
import { column, embedded, makeHeroes, running, tavern } from './hosting.js';
import { killUnderLoad } from './kills.js';

const POTION = { item: 'healing-potion' };

it('keeps every acknowledged move through kill -9 under load', async () => {
  const { covered } = await killUnderLoad(4);
  for (const what of ['finds chosen', 'orders filled', 'sorties paid', 'fronts settled'])
    expect(covered[what], what).toBeGreaterThan(0);
});

it('moves once and stays up, however Discord misbehaves', async () => {
  const { discord, ann, bob } = await tavern();
  const { faults } = discord;
  const bot = await running(discord);
  await makeHeroes(ann, bob);
  const failing = (fault) => () => faults.failNext('/callback', fault);
  const mishaps = {
    'a repeated event': () => faults.duplicateNext(),
    'a dropped socket': () => faults.dropSocket(),
    'a resumable close': () => faults.closeSocket(4000),
    'a 429': failing({ status: 429, retryAfterMs: 50 }),
    'a 500': failing({ status: 500, times: 2 }),
    'a 502 after the answer was taken': failing({ status: 502, applied: true }),
    'a broken connection': failing({ status: 'reset' }),
  };
  let gifts = 0;
  const expectOneMore = async (mishap) => {
    await ann.command('look');
    gifts += 1;
    expect(column(bot.databasePath, 'select gold from heroes order by name'), mishap).toEqual([50 - gifts, 50 + gifts]);
  };
  const give = () => ann.command('give', { player: bob, gold: 1 });
  for (const [mishap, arrange] of Object.entries(mishaps)) {
    arrange();
    await give();
    await expectOneMore(mishap);
  }

  faults.expireNext();
  await expect(give()).rejects.toThrow();
  await expectOneMore('an expired interaction');

  faults.failNext('/callback', { status: 503, times: Infinity });
  give();
  await discord.until(() => /"HTTPError"/.test(bot.stdout));
  faults.clear();
  await expectOneMore('an answer that never got through');

  expect(bot.exit).toBeUndefined();
  expect(discord.identifies).toBe(1);
  await give();
  await bot.restart();
  faults.redeliverLast();
  await expectOneMore('an event repeated after a restart');
  expect(discord.refusals).toEqual([]);
});

describe('players get a private answer, and nothing is half written, when the database is', () => {
  const expectApology = (answer, words) => {
    expect(answer.text).toMatch(words);
    expect(answer.ephemeral).toBe(true);
  };

  it('locked', async () => {
    // Discord's own limit applies: a crowd that waited for the lock one after another would miss it.
    const { discord, guild, ann } = await tavern({ callbackMs: 3000 });
    const crowd = Array.from({ length: 10 }, (_, index) => guild.addMember(`Guest${index}`));
    const bot = await running(discord);
    await makeHeroes(ann);
    const intruder = new SQLite(bot.databasePath).exec('begin immediate');
    const suggestions = crowd[0].autocomplete('buy', 'item', 'hea');
    const answers = await Promise.all([ann.command('buy', POTION), ...crowd.map((guest) => guest.command('look'))]);
    for (const answer of answers) expectApology(answer, /database is busy/);
    await suggestions;
    intruder.close();
    await ann.command('buy', POTION);
    expect(column(bot.databasePath, 'select gold from heroes')).toEqual([40]);
  });

  it('full', async () => {
    const { discord, ann, bob } = await tavern();
    const { db, value } = await embedded(discord);
    await makeHeroes(ann, bob);
    db.$client.exec('vacuum').pragma('max_page_count = 1');
    let gifts = -1;
    let answer;
    do {
      gifts += 1;
      answer = await ann.command('give', { player: bob, gold: 1 });
    } while (!answer.ephemeral);
    expectApology(answer, /could not use its database/);
    expect(value("select gold from heroes where name = 'Bob'")).toBe(50 + gifts);
    expect(audit(db).discrepancies).toEqual([]);
    db.$client.pragma('max_page_count = 1000000');
    expect((await ann.command('give', { player: bob, gold: 1 })).ephemeral).toBe(false);
  });

  it('damaged', async () => {
    const { discord, ann } = await tavern();
    const first = await embedded(discord);
    await makeHeroes(ann);
    await first.stop();
    damageTable(first.path, 'snapshots');
    const { db, value } = await embedded(discord, { path: first.path });
    expectApology(await ann.command('buy', POTION), /could not use its database/);
    expect(value('select gold from heroes')).toBe(50);
    expect(audit(db).discrepancies).toEqual([]);
    expect((await ann.command('look')).text).toContain('Hearthford');
  });
});

it('refuses a player past COMMANDS_PER_MINUTE without the database, and nobody else', async () => {
  const { discord, ann, bob } = await tavern();
  const bot = await running(discord, { env: { COMMANDS_PER_MINUTE: '2' } });
  await makeHeroes(ann, bob);
  await ann.command('buy', POTION);
  const intruder = new SQLite(bot.databasePath).exec('begin immediate');
  const refusal = await ann.command('buy', POTION);
  intruder.close();
  expect(refusal.text).toMatch(/more than 2 commands in a minute. Try again in \d+ s/);
  expect(refusal.ephemeral).toBe(true);
  await bob.command('buy', POTION);
  expect(column(bot.databasePath, 'select gold from heroes')).toEqual([40, 40]);
});
