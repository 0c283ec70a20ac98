import { describe, expect } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { beginFloor } from '../../src/engine/descent/run.js';
import { startRun } from '../../src/features/descent/playing.js';
import { COMMANDS } from '../../src/features/list.js';
import { veinOf } from '../../src/features/reliquary/veins.js';
import { cleanUp } from '../../src/game/jobs.js';
import { SANDPIT } from '../discord/party.js';
import { forgedId, Player, startFight } from '../players.js';
import { ground } from '../proving-ground.js';
import { sallyAndLeave } from '../sorties.js';
import { inArcanum, pairOnGround } from '../with-server.js';

const DAGGER = { item: 'dagger' };

const it = pairOnGround.extend('logged', ({ server }) => {
  return () =>
    server
      .rows('select command from admin_log')
      .map(({ command }) => command)
      .slice(1);
});

function startOver(player) {
  player.erase();
  player.do('hero create', { race: 'brute' });
}

function descend(player) {
  const context = player.context();
  return startRun(context, 'deep', 0, { world: ground, seed: 1 }, beginFloor(ground, 1, context.state.player));
}

describe('a ban', () => {
  it('refuses oneself, a bot, a stranger, a repeat, and the lifting of none', ({ server, admin, ann, bob }) => {
    const targets = [admin, { id: '1', bot: true }, server.join('Stranger')];
    for (const command of ['admin ban', 'admin mute'])
      expect(targets.map((player) => admin.refused(command, { player }))).toEqual([
        'partner-self',
        'partner-bot',
        'member-unknown',
      ]);
    admin.do('admin ban', { player: bob });
    expect(admin.refused('admin ban', { player: bob })).toBe('already-ban');
    expect(admin.refused('admin unban', { player: ann })).toBe('not-under-ban');
    expect(ann.refused('admin unban', { player: bob })).toBe('admins-only');
  });

  it('stops every command and button but those over one’s own data and DMs', ({ admin, bob }) => {
    admin.do('admin ban', { player: bob });
    const open = [...COMMANDS.values()].filter(
      ({ name, admin: isAdmin }) => !isAdmin && bob.press(forgedId(name)).refusal !== 'banned',
    );
    expect(open.map(({ name }) => name)).toEqual([
      'block',
      'unblock',
      'mail block',
      'mail stop',
      'privacy export',
      'privacy erase',
    ]);
    expect(bob.suggest('buy', 'item')).toEqual([]);
  });

  it('ends the member’s dealings, takes them off the boards, and loses nothing of theirs but a duel', ({
    server,
    admin,
    ann,
    bob,
  }) => {
    bob.grant(DAGGER).do('market sell', { ...DAGGER, price: 5 });
    bob.do('market order', { item: 'rations', price: 7 });
    const table = bob.do('trade open', { player: ann });
    bob.click(bob.do('trade add', { gold: 1 }), 'Confirm');
    ann.click(bob.do('duel', { player: ann, stake: 10 }), 'Accept');
    ann.click(bob.click(ann.do('raid'), 'Join'), 'Start');
    admin.do('admin ban', { player: bob });
    expect(server.rows('select * from listings')).toEqual([]);
    expect(
      server.rows("select count(*) as left from participants join activities on id = activity_id where kind = 'raid'"),
    ).toEqual([{ left: 1 }]);
    expect(ann.click(table, 'Confirm').refusal).toBeDefined();
    for (const command of ['give', 'duel', 'message', 'trade open'])
      expect(ann.refused(command, { player: bob, gold: 1, text: 'Hello' })).toBe('partner-banned');
    expect(ann.do('top').text + ann.do('look').text).not.toContain('Bob');
    expect(ann.do('inbox').text).not.toContain('Admin');
    admin.click(admin.do('admin sanctions'), /Unban Bob/);
    expect([ann.sheet.gold, bob.sheet.gold, bob.sheet.inventory]).toEqual([110, 90, { dagger: 1 }]);
    expect(ann.do('top').text).toContain('Bob');
  });

  it('reaches someone who erased their data first, and outlasts all else that is kept of them', ({
    server,
    admin,
    bob,
  }) => {
    bob.erase();
    admin.do('admin ban', { player: bob });
    server.wait(400 * DAY_MS);
    cleanUp(server.game.services, server.now);
    expect(bob.refused('hero create', { race: 'brute' })).toBe('banned');
    admin.click(admin.do('admin sanctions'), /Unban Someone/);
    bob.do('hero create', { race: 'brute' });
  });
});

it('a mute stops letters, pings and chosen names, and leaves the game', ({ admin, ann, bob }) => {
  admin.do('admin mute', { player: bob });
  expect(bob.refused('message', { player: ann, text: 'Oi' })).toBe('muted');
  expect(bob.do('duel', { player: ann }).screen.ping).toBeUndefined();
  bob.erase();
  expect(bob.refused('hero create', { race: 'brute', name: 'Vile' })).toBe('muted');
  bob.do('hero create', { race: 'brute' });
  admin.do('admin unmute', { player: bob });
  bob.do('message', { player: ann, text: 'Sorry' });
});

describe('a report', () => {
  it('is told to each admin once, and closed by a click', ({ admin, ann, bob }) => {
    ann.do('report', { player: bob, reason: 'Rude' });
    expect([1, 2].map(() => admin.do('help').text.includes('/admin reports'))).toEqual([true, false]);
    const list = admin.do('admin reports');
    expect(list.text).toMatch(/1 open.*Bob.*Ann.*Rude/s);
    expect(admin.click(list, 'Close #1').text).toContain('0 open');
    expect(admin.click(list, 'Close #1').refusal).toBe('report-closed');
  });

  it('keeps the letter that its sender erases, until it is answered', ({ server, admin, ann, bob }) => {
    bob.do('message', { player: ann, text: 'Turnip' });
    ann.click(ann.do('inbox'), 'Report Bob');
    bob.erase();
    const list = admin.do('admin reports');
    expect([list.text.includes('Turnip'), list.text.includes('Bob')]).toEqual([true, false]);
    admin.click(list, 'Ban #1');
    expect([bob.refused('look'), server.rows('select * from reports')]).toEqual(['banned', []]);
  });

  it('cannot be of somebody else’s letter', ({ server, ann, bob }) => {
    bob.do('message', { player: ann, text: 'Secret' });
    expect(server.hero('Cat', 'brute').press(forgedId('report letter|1')).refusal).toBe('message-gone');
  });

  it('fits a screen however many and long they are, and goes after 30 days', ({ server, admin, ann, bob }) => {
    for (let count = 0; count < 5; count++) ann.do('report', { player: bob, reason: '*'.repeat(count ? 10 : 500) });
    admin.click(admin.do('admin reports'), /Mute/);
    expect(admin.do('admin reports').text).toContain('0 open');
    server.wait(30 * DAY_MS);
    cleanUp(server.game.services, server.now);
    expect(server.rows('select * from reports')).toEqual([]);
  });
});

describe('erasing resets', () => {
  it.for([
    ['report', { reason: 'Rude' }, 5, 3_600_000, 'reports-too-fast'],
    ['message', { text: 'Oi' }, 10, 60_000, 'messages-too-fast'],
  ])('no limit on /%s', ([command, words, most, span, refusal], { server, ann, bob }) => {
    const args = { player: ann, ...words };
    for (let count = 0; count < most; count++) bob.do(command, args);
    startOver(bob);
    server.wait(span - 1);
    expect(bob.refused(command, args)).toBe(refusal);
    server.wait(1);
    bob.do(command, args);
  });

  inArcanum('no vein', ({ ann, bob }) => {
    const vein = (player) => veinOf(player.context(), { playerId: player.context().player.id, world: 'arcanum' });
    const [first, second] = [ann, bob].map(vein);
    for (const player of [ann, bob]) player.erase();
    expect([bob, ann].map(vein)).toEqual([second, first]);
  });
});

describe('a rename', () => {
  it('reaches every row that holds the name', ({ server, admin, ann }) => {
    const vile = server.join('Cat');
    vile.do('hero create', { race: 'knight', name: 'Vile' });
    vile.grant(DAGGER).do('market sell', { ...DAGGER, price: 5 });
    vile.click(ann.do('duel', { player: vile }), 'Accept');
    ann.click(vile.click(ann.do('raid'), 'Join'), 'Start');
    descend(vile);
    admin.do('admin rename', { player: vile, name: 'Mild' });
    const tables = server.rows("select name from sqlite_master where type = 'table'");
    const holding = (word) =>
      tables
        .filter(({ name }) => JSON.stringify(server.rows(`select * from ${name}`)).includes(word))
        .map(({ name }) => name);
    expect(holding('Vile')).toEqual([]);
    expect(holding('Mild')).toEqual(['heroes', 'admin_log']);
    for (const command of ['raid', 'market browse']) expect(ann.do(command).text).toContain('Mild');
  });

  inArcanum('is not brought back by undo, redo, a save, a replay, the news or the export', ({ server, ann }) => {
    const vile = server.join('Cat');
    vile.do('hero create', { race: 'human', name: 'Vile' });
    vile.do('save', { name: 'old' });
    startFight(vile);
    vile.do('flee');
    server.admin.do('admin rename', { player: vile, name: 'Mild' });
    server.wait(DAY_MS);
    const shown = [
      vile.do('undo'),
      vile.do('redo'),
      vile.do('load', { name: 'old' }),
      ann.do('news'),
      ann.do('top'),
      vile.do('replay'),
    ];
    for (let step = 0; step < 4; step++) shown.push(vile.click(shown.at(-1), /Next/));
    const all = shown.map(({ text }) => text).join() + vile.do('privacy export').screen.file.bytes;
    expect([all.includes('Vile'), vile.sheet.name, ann.do('news').text.includes('Mild')]).toEqual([
      false,
      'Mild',
      true,
    ]);
  });
});

it('a deletion asks first, settles the duel, and spares a newer hero', ({ admin, ann, bob }) => {
  ann.click(bob.do('duel', { player: ann, stake: 10 }), 'Accept');
  const question = admin.do('admin delete', { player: bob });
  expect(bob.state).toBeDefined();
  admin.click(question, 'Confirm');
  expect([bob.state, ann.sheet.gold]).toEqual([undefined, 110]);
  expect(bob.do('inbox').text).toContain('deleted your hero');
  bob.do('hero create', { race: 'brute' });
  expect([admin.click(question, 'Confirm').refusal, bob.sheet.gold]).toEqual(['hero-gone', 0]);
});

describe('a removal', () => {
  it('reaches listings, swaps and orders, and leaves the offers that it does not need', ({ server, admin, ann }) => {
    ann.grant({ ...DAGGER, count: 2 }).do('market sell', { ...DAGGER, price: 5 });
    ann.do('market swap', { give: 'dagger', get: 'rations' });
    ann.do('market order', { item: 'rations', price: 90 });
    admin.do('admin remove', { player: ann, ...DAGGER, count: 2 });
    expect(server.rows('select kind from listings')).toEqual([{ kind: 'order' }]);
    admin.do('admin remove', { player: ann, gold: 60 });
    expect([server.rows('select * from listings'), ann.sheet.gold, ann.sheet.inventory]).toEqual([[], 40, {}]);
  });

  it('reaches potions taken to the Deep', ({ server, admin, ann }) => {
    const { id, version } = descend(ann.grant({ item: 'potion' }));
    expect(ann.press(forgedId(`descent pack|${id}|potion`, { stamp: String(version) })).refusal).toBeUndefined();
    expect(admin.do('admin remove', { player: ann, item: 'potion' }).text).toContain('Removed from');
    ann.press(forgedId('descent abandon'));
    expect([ann.sheet.inventory, JSON.parse(server.rows('select run from descents')[0].run).hero.pouch]).toEqual([
      {},
      {},
    ]);
  });

  it('seals the past even when it finds too little, and then takes nothing', ({ admin, ann }) => {
    ann.do('buy', DAGGER);
    ann.do('buy', DAGGER);
    ann.do('save', { name: 'rich' });
    ann.do('undo');
    expect(admin.do('admin remove', { player: ann, ...DAGGER, count: 2 }).text).toMatch(
      /Nothing was removed.*has only/,
    );
    expect([ann.refused('redo'), ann.refused('load', { name: 'rich' })]).toEqual(['nothing-to-redo', 'save-sealed']);
    expect(ann.sheet.inventory).toEqual({ dagger: 1 });
  });
});

it('account-age keeps a new account from giving, trading and staking until it is old enough', ({
  server,
  admin,
  ann,
}) => {
  const young = new Player(server, 'Young', String(BigInt(server.now - DAY_MS - Date.UTC(2015, 0)) << 22n));
  young.do('hero create', { race: 'brute' });
  young.do('give', { player: ann, gold: 1 });
  young.grant(DAGGER);
  ann.grant(DAGGER).do('market sell', { ...DAGGER, price: 50 });
  admin.do('admin settings', { 'account-age': 7 });
  const args = { player: ann, gold: 1, stake: 1, price: 1, listing: 1 };
  for (const command of ['give', 'trade open', 'duel', 'market buy'])
    expect(young.refused(command, args)).toBe('account-too-new');
  for (const command of ['market sell', 'market order'])
    expect(young.refused(command, { ...args, ...DAGGER })).toBe('account-too-new');
  expect(young.click(ann.do('duel', { player: young, stake: 5 }), 'Accept').refusal).toBe('account-too-new');
  ann.do('give', { player: young, gold: 1 });
  server.wait(6 * DAY_MS);
  young.do('give', args);
});

describe('a world', () => {
  it('is reset only by its name, leaving no row of it, and other worlds and bans alone', ({
    server,
    admin,
    ann,
    bob,
  }) => {
    sallyAndLeave(ann);
    ann.grant({ item: 'flint' }).do('relic enshrine', { relic: 'flint' });
    ann.do('market order', { ...DAGGER, price: 5 });
    bob.click(ann.do('duel', { player: bob, stake: 5 }), 'Accept');
    ann.do('raid');
    descend(ann);
    bob.do('world play', { world: 'student-flat' });
    admin.do('admin mute', { player: bob });
    const { form } = admin.click(admin.do('admin reset', { world: ground.id }), 'Confirm').screen;
    const typing = (confirm) => ['admin reset', { ...form.control.args, confirm }];
    expect(admin.refused(...typing('Arcanum'))).toBe('reset-wrong-name');
    admin.do(...typing(ground.name.en.toUpperCase()));
    const inWorld = server.rows(
      "select m.name from sqlite_master m, pragma_table_info(m.name) c where c.name = 'world' and m.type = 'table'",
    );
    const left = inWorld.filter(
      ({ name }) => server.rows(`select * from ${name} where world = '${ground.id}'`).length > 0,
    );
    expect(left.map(({ name }) => name).sort()).toEqual(['players', 'servers']);
    expect([bob.state.player.name, bob.refused('message', { player: ann, text: 'Oi' })]).toEqual(['Bob', 'muted']);
    expect(ann.do('inbox').text).toContain('afresh');
    ann.do('hero create', { race: 'brute' });
    expect(ann.sheet.gold).toBe(100);
  });

  it('can be hidden, unless players start there, and keeps its heroes', ({ admin, ann }) => {
    const flat = { world: 'student-flat' };
    ann.do('world play', flat);
    admin.do('admin settings', { 'hide-world': flat.world });
    expect([ann.sheet.race, ann.refused('world play', flat)]).toEqual(['knight', 'world-hidden']);
    expect(ann.do('world list').text + JSON.stringify(ann.suggest('world play', 'world'))).not.toContain(flat.world);
    for (const args of [flat, { 'hide-world': ground.id }])
      expect(admin.refused('admin settings', args)).toBe('starting-world-hidden');
    admin.do('admin settings', { 'show-world': flat.world });
    expect(ann.sheet.race).toBeNull();
  });
});

describe('the log', () => {
  it('holds what changed something, and no look, question or refusal', async ({ admin, bob, logged }) => {
    for (const command of ['admin settings', 'admin ledger', 'admin delete', 'admin unban'])
      admin.try(command, { player: bob });
    expect(logged()).toEqual([]);
    admin.do('admin grant', { player: bob, gold: 5 });
    admin.do('admin settings', { undo: false });
    await admin.upload(SANDPIT.bytes);
    expect(logged()).toEqual(['admin grant', 'admin settings', 'admin world upload']);
    expect(admin.do('admin log').text).toMatch(/world.yml.*undo: false.*admin grant Bob \(@bob\)\ngold: 5/s);
  });

  it('finds again an admin who erased themselves, and forgets after 90 days', ({ server, admin, ann, bob }) => {
    ann.do('report', { player: bob, reason: 'Rude' });
    const question = admin.do('privacy erase');
    ann.do('report', { player: bob, reason: 'Ruder' });
    admin.click(question, 'Confirm');
    expect(ann.try('admin log', {}, { admin: true }).text).toContain('Someone who erased');
    expect(admin.do('admin log').text).toContain('Admin (@admin)');
    server.wait(90 * DAY_MS);
    cleanUp(server.game.services, server.now);
    expect(server.rows('select * from admin_log')).toEqual([]);
  });
});
