import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { storeEvent } from '../../src/db/events.js';
import { DAY_MS, SEASON_WEEKS, WEEK_DAYS } from '../../src/engine/calendar.js';
import { beginFloor } from '../../src/engine/descent/run.js';
import { oweRole } from '../../src/features/achievements/store.js';
import { dungeonOn, fixDungeon } from '../../src/features/descent/dungeons.js';
import { startRun } from '../../src/features/descent/playing.js';
import { eventFinishers } from '../../src/features/events/tables.js';
import { setAside } from '../../src/features/hero/deleted.js';
import { grantFind } from '../../src/features/relics/finds.js';
import { cleanUp, runDueJobs } from '../../src/game/jobs.js';
import { raiseTally } from '../../src/game/members/tallies.js';
import { grantTitle } from '../../src/game/members/titles.js';
import { forgedId, Server } from '../players.js';
import { ground } from '../proving-ground.js';
import { sallyAndLeave } from '../sorties.js';

/** The tables that hold nothing about any one player. A new table must be exported and erased, or listed here. */
const IMPERSONAL = [
  '__drizzle_migrations',
  'sqlite_sequence',
  'servers',
  'worlds',
  'world_headings',
  'world_bases',
  'add_ons',
  'events',
  'prices',
  'requests',
  'fronts',
  'companies',
  'achievement_roles',
  'erased_claims',
  'erasures',
  'news_posts',
  'running_days',
  'safety_copies',
];

/** A player with something in every table. */
function busyPlayer() {
  const server = new Server({ worlds: [ground] });
  const [zed, bob] = [server.hero('Zedekiah', 'knight'), server.hero('Bob', 'brute')];
  setAside(zed.context(), zed.context().hero);
  sallyAndLeave(zed);
  zed.tap('war flag', { hold: 'well' });
  server.wait(SEASON_WEEKS * WEEK_DAYS * DAY_MS);
  runDueJobs(server.game.services, server.now);
  zed.try('admin settings', { 'news-channel': '1' }, { admin: true });
  zed.grant({ companion: 'gander' });
  zed.do('buy', { item: 'dagger', count: 3 });
  zed.do('look', { at: 'dagger' });
  zed.do('equip', { item: 'dagger' });
  zed.do('quest begin', { quest: 'cull' });
  zed.do('market sell', { item: 'dagger', price: 5 });
  zed.grant({ item: 'flint' }).do('relic enshrine', { relic: 'flint' });
  bob.do('save', { name: 'before' });
  bob.do('give', { player: zed, gold: 2 });
  zed.do('give', { player: bob, gold: 1 });
  zed.do('message', { player: bob, text: 'from Zedekiah' });
  bob.do('message', { player: zed, text: 'to Zedekiah' });
  zed.do('trade open', { player: bob });
  zed.click(zed.do('nim puzzle'), '3');
  zed.do('nim daily', { go: true });
  zed.do('nim resign');
  bob.click(zed.do('nim start', { opponent: bob }), 'Accept');
  bob.click(zed.do('duel', { player: bob, stake: 10 }), 'Accept');
  zed.click(bob.click(zed.do('raid'), 'Join'), 'Start');
  zed.do('save', { name: 'mine' });
  const context = zed.context();
  raiseTally(context, context.hero, 'duels-won');
  grantTitle(context, context.hero, 'hero');
  grantFind(context, context.player.id, ground, 'deep:1');
  startRun(context, 'deep', 0, { world: ground, seed: 1 }, beginFloor(ground, 1, context.state.player));
  const dungeon = dungeonOn(context, ground, 0);
  fixDungeon(context, { ...dungeon, bonesOf: context.player.id, kept: Buffer.from('the old world') });
  zed.do('report', { player: bob, reason: 'Zedekiah saw it' });
  server.admin.do('admin rename', { player: zed, name: 'Zedekiah' });
  zed.do('companion name', { name: 'Zedekiah the Less' });
  server.admin.do('admin mute', { player: zed });
  oweRole(server.db, server.id, context.player.id, '1');
  const fair = { serverId: server.id, world: ground.id, id: 'fair', name: {}, description: {} };
  storeEvent(server.db, { ...fair, file: 'fair.yml', bytes: Buffer.from('') });
  server.db
    .insert(eventFinishers)
    .values({ ...fair, event: 'fair', playerId: context.player.id })
    .run();
  zed.do('block', { player: server.admin });
  bob.do('block', { player: zed });
  const tables = server.rows("select name from sqlite_master where type = 'table'").map(({ name }) => name);
  return { server, zed, bob, tables: tables.filter((name) => !IMPERSONAL.includes(name)) };
}

it('has every table on the privacy page, and no other', () => {
  const tables = new Server().rows("select name from sqlite_master where type = 'table' and name not like 'sqlite%'");
  const firstCells = readFileSync('docs/privacy.md', 'utf8').match(/^\| `[^|]+/gm);
  const listed = firstCells.join().match(/\w+/g);
  expect(listed.toSorted()).toEqual(tables.map(({ name }) => name).toSorted());
});

describe('the export', () => {
  it('gives each hero’s sheet with its totals', () => {
    const { zed } = busyPlayer();
    const { screen } = zed.do('privacy export');
    expect(screen.private).toBe(true);
    expect(JSON.parse(screen.file.bytes).heroes).toMatchObject([
      {
        ...{ world: 'proving-ground', name: 'Zedekiah', race: 'knight', level: 1, experience: 0, gold: 71 },
        ...{ health: 100, healthLeft: 100, offence: 32, defence: 2, armed: false, location: 'town' },
        ...{
          inventory: { dagger: 1 },
          equipment: { weapon: 'dagger' },
          spellbook: ['bolt'],
          quests: ['cull'],
          completedQuests: ['slay'],
        },
      },
    ]);
  });

  it('covers every table, with snapshots made readable and the secret seed left out', () => {
    const { zed, tables } = busyPlayer();
    const json = zed.do('privacy export').screen.file.bytes.toString();
    const exported = JSON.parse(json).tables;
    expect(tables.filter((table) => !(exported[table]?.length > 0))).toEqual([]);
    expect([exported.saves[0].body.state.location, /"(seed|kept)"/.test(json)]).toEqual(['town', false]);
    expect(exported.heroes[0]).toMatchObject({ skills: [], kills: {}, fight: null });
  });

  it('gives every step its own state, but for a damaged one', () => {
    const server = new Server({ worlds: [ground] });
    const ann = server.hero('Ann', 'knight').grant({ gold: 1000 });
    for (let move = 0; move < 30; move++) ann.do('buy', { item: 'dagger' });
    server.db.$client.exec('update snapshots set checksum = checksum + 1 where step = 20');
    const { snapshots } = JSON.parse(ann.do('privacy export').screen.file.bytes).tables;
    const daggers = snapshots.map(({ body }) => body.state && (body.state.player.inventory.dagger ?? 0));
    expect(daggers).toEqual(Array.from({ length: 31 }, (_, step) => (step === 20 ? undefined : step)));
  });
});

describe('erasing', () => {
  it('needs a confirmation, and then leaves no trace in any table', () => {
    const { server, zed, tables } = busyPlayer();
    const question = zed.do('privacy erase');
    expect(zed.state).toBeDefined();
    zed.click(question, 'Confirm');
    const left = tables.map((table) => server.rows(`select * from ${table}`).flatMap(Object.values).join()).join();
    expect([left.includes('Zedekiah'), left.includes(zed.id), server.db.$client.pragma('foreign_key_check')]).toEqual([
      false,
      false,
      [],
    ]);
    expect(server.rows('select count(*) as heroes from heroes')).toEqual([{ heroes: 1 }]);
  });

  it('pays out the duel, frees the partner, and leaves their ledger whole but without a name', () => {
    const { server, zed, bob } = busyPlayer();
    zed.erase();
    expect(bob.sheet.gold).toBe(109);
    expect(bob.do('ledger').text).toMatch(/\+20 gold · a duel won · \d/);
    expect([bob.refused('trade show'), bob.do('raid').text.includes('Someone'), bob.do('nim start').refusal]).toEqual([
      'no-trade',
      true,
      undefined,
    ]);
    server.expectBalanced();
  });

  it('reaches a hero whose world is no longer there', () => {
    const server = new Server({ worlds: [ground] });
    const ann = server.hero('Ann', 'knight');
    server.options.worlds = [];
    server.restart();
    ann.erase();
    expect(server.rows('select * from heroes')).toEqual([]);
  });

  it('is not undone by an old button', () => {
    const server = new Server();
    const zed = server.hero('Zedekiah');
    const question = zed.do('privacy erase');
    expect([1, 2].map(() => zed.click(question, 'Confirm').refusal)).toEqual([undefined, 'erased-already']);
    expect(zed.press(forgedId('mail stop', { owner: zed.id })).refusal).toBeUndefined();
    expect(server.rows('select name from players')).toEqual([]);
  });

  it('earns no second starting gold, and is no way round a block', () => {
    const { zed, bob } = busyPlayer();
    zed.erase();
    zed.do('hero create', { race: 'brute' });
    expect(zed.refused('message', { player: bob, text: 'me again' })).toBe('muted');
    zed.server.admin.do('admin unmute', { player: zed });
    expect([zed.sheet.gold, zed.refused('message', { player: bob, text: 'me again' })]).toEqual([0, 'partner-blocked']);
  });

  it('remembers what was claimed for 30 days, by a digest that differs between servers, and then forgets', () => {
    const server = new Server();
    const zed = server.hero('Zedekiah');
    const eraseAndReturn = (days) => {
      zed.erase();
      server.wait(days * DAY_MS);
      cleanUp(server.game.services, server.now);
      zed.try('inventory');
      zed.do('hero create', { race: 'human' });
      return zed.sheet.gold;
    };
    expect([0, 29, 29, 30].map(eraseAndReturn)).toEqual([0, 0, 0, 50]);
    for (const id of ['1', '2']) {
      server.id = id;
      zed.do('hero create', { race: 'human' });
      zed.erase();
    }
    const rows = server.rows('select * from erased_claims');
    expect([new Set(rows.map(({ digest }) => digest)).size, JSON.stringify(rows).includes(zed.id)]).toEqual([2, false]);
  });
});
