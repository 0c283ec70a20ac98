import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { storeWorld } from '../../src/db/worlds.js';
import { noteHeadings } from '../../src/upgrades/first-release.js';
import { pool } from '../../src/workers/pool.js';
import type { TaskName } from '../../src/workers/tasks.js';
import { scratch } from '../host/hosting.js';
import { expectRefusal, makeHeroes, SANDPIT } from './party.js';
import { openTavern } from './tavern.js';

/** Watches the pool, and keeps one kind of task from it until `release` is called. */
function holdBack(kind: TaskName) {
  const { run } = pool;
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const spy = vi.spyOn(pool, 'run').mockImplementation(async (name, input) => {
    if (name === kind) await released;
    return run.call(pool, name, input);
  });
  onTestFinished(() => spy.mockRestore());
  return { release, tasks: (counted = kind) => spy.mock.calls.filter(([name]) => name === counted).length };
}

function store(db, guild, id: string) {
  const data = JSON.stringify({ id, name: `The ${id}`, start: 'hall', places: { hall: { name: 'Great Hall' } } });
  const heading = { id, name: { en: `The ${id}` }, description: {} };
  storeWorld(db, { serverId: guild.id, id, data, source: Buffer.from(data) }, heading);
}

describe('a stored world', () => {
  it('is listed and suggested without being read', async () => {
    const { db, guild, ann } = await openTavern();
    await makeHeroes(ann);
    store(db, guild, 'moor');
    db.$client.exec("update worlds set data = 'unreadable'");
    expect(await ann.autocomplete('world play', 'world', 'moo')).toEqual([{ name: 'The moor', value: 'moor' }]);
    expect((await ann.command('world list')).text).toContain('The moor');
  });

  it('gets its heading in the upgrade, if 0.1.0 stored it', async () => {
    const { db, game, guild, ann } = await openTavern();
    await makeHeroes(ann);
    store(db, guild, 'moor');
    db.$client.exec('delete from world_headings');
    noteHeadings(db.$client);
    expect(game.services.library.list(guild.id).at(-1).name).toEqual({ en: 'The moor' });
  });

  it('is loaded once, on the pool, while its players’ answers are deferred and others play on', async () => {
    const { discord, db, guild, ann, bob, cat, until } = await openTavern();
    await makeHeroes(ann, bob, cat);
    store(db, guild, 'moor');
    const list = await bob.command('world list');
    const { release, tasks } = holdBack('world');
    const callbacks = () => discord.requests.filter((line) => line.endsWith('/callback')).length;
    const before = callbacks();
    const entering = [ann.command('world play', { world: 'moor' }), bob.click(list, 'The moor')];
    expect((await cat.command('look')).text).toContain('Hearthford');
    await until(() => callbacks() === before + 3);
    release();
    for (const { text } of await Promise.all(entering)) expect(text).toContain('Great Hall');
    expect(list.text).toContain('Great Hall');
    expect(tasks()).toBe(1);
  });
});

describe('uploads', () => {
  const upload = (member) => member.command('admin world upload', { file: SANDPIT });

  it('meet the rate limit before anything is fetched or checked', async () => {
    const { discord, admin } = await openTavern({}, { commandsPerMinute: 2 });
    const { release, tasks } = holdBack('upload');
    const uploads = Array.from({ length: 12 }, () => upload(admin));
    for (const answer of await Promise.all(uploads.slice(2))) expectRefusal(answer, 'more than 2 commands');
    release();
    for (const { content } of await Promise.all(uploads.slice(0, 2))) expect(content).toContain('sandpit');
    expect([tasks(), discord.requests.filter((line) => line.includes('/attachments/')).length]).toEqual([2, 2]);
  });

  it('queue up to five for a member and twenty in all', async () => {
    const { guild, until } = await openTavern({ deferredMs: 115_000 });
    const { release, tasks } = holdBack('upload');
    const admins = ['A', 'B', 'C', 'D', 'E'].map((name) => guild.addMember(name, { admin: true }));
    const queued = admins.slice(0, 4).flatMap((admin) => [1, 2, 3, 4, 5].map(() => upload(admin)));
    await until(() => tasks() === 20);
    expectRefusal(await upload(admins[0]), 'You have 5 files in the queue');
    expectRefusal(await upload(admins[4]), 'The queue holds 20 files');
    release();
    for (const { content } of await Promise.all(queued)) expect(content).toContain('sandpit');
  });
});

it('limits how often a member may ask for suggestions', async () => {
  const { ann, bob } = await openTavern({}, { commandsPerMinute: 1 });
  const found = async (member) => (await member.autocomplete('world play', 'world', 'arc')).length;
  const answers = [];
  for (let count = 0; count < 6; count++) answers.push(await found(ann));
  expect([...answers, await found(bob)]).toEqual([1, 1, 1, 1, 1, 0, 1]);
});

it('makes exports and audits on the pool, and a large export only once a minute', async () => {
  const { db, ann, bob, admin, skip } = await openTavern({}, { path: join(scratch(), 'arcanum.db') });
  await makeHeroes(ann);
  await makeHeroes(bob);
  db.$client.exec(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 4000)
    insert into ledger (hero_id, at, reason, asset, amount) select 1, 0, 'grant', 'gold', i % 2 * 2 - 1 from n`);
  const { release, tasks } = holdBack('export');
  release();
  const exported = async (member) => JSON.parse((await member.command('privacy export')).files[0].bytes);
  const [first, second] = await Promise.all([exported(ann), ann.command('privacy export')]);
  expect(first.tables.ledger.length).toBeGreaterThan(4000);
  expectRefusal(second, 'once a minute');
  for (const { heroes } of await Promise.all([bob, bob].map(exported))) expect(heroes[0].name).toBe('Bob');
  skip(60_000);
  expect((await exported(ann)).heroes[0].name).toBe('Ann');
  expect(tasks()).toBe(4);
  expect((await admin.command('admin audit')).text).toContain('passed');
  expect(tasks('reading')).toBe(1);
});

it('joins a bundled world’s files on the pool', async () => {
  const { admin } = await openTavern();
  const { release, tasks } = holdBack('download');
  release();
  const { files } = await admin.command('admin world download', { world: 'student-flat' });
  expect([files[0].name, tasks()]).toEqual(['student-flat.yml', 1]);
});
