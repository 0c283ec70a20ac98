import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { pool } from '../../src/workers/pool.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { loadSources } from '../../src/world/load.js';
import { verdictOnUpload } from '../../src/world/verdict.js';
import { Player, Server } from '../players.js';
import { HALL, LIGHTHOUSE, load, times } from './drafts.js';

async function playing(text, id = 'lighthouse') {
  const server = new Server();
  const reply = await server.admin.upload(text, `${id}.yml`);
  expect(reply.refusal && reply.text).toBeUndefined();
  const ann = server.join('Ann');
  ann.do('world play', { world: id });
  return { server, admin: server.admin, ann };
}

async function holdingMatches() {
  const game = await playing(LIGHTHOUSE);
  game.ann.do('go', { to: 'kitchen' });
  game.ann.do('take', { item: 'matches' });
  return game;
}

const download = async (admin, world) => (await admin.ask('admin world download', { world })).screen.file;

test('the checking thread hands back the same verdict', async () => {
  const source = { file: 'lighthouse.yml', bytes: Buffer.from(LIGHTHOUSE) };
  const { world } = loadSources([source], 'lighthouse');
  expect(await pool.run('upload', source)).toEqual({ ...verdictOnUpload(source), world });
});

describe('replacing a world', () => {
  test('keeps its heroes, and seals their past only if goods change', async () => {
    const { server, admin, ann } = await holdingMatches();
    ann.do('save', { name: 'before' });
    const [before, rows] = [ann.state, server.dump()];
    expect((await admin.offer(LIGHTHOUSE.replace('name: Kitchen', 'name: Galley'))).text).toContain('is replaced');
    expect([ann.do('look').text, server.dump()]).toEqual([expect.stringContaining('Galley'), rows]);
    const dearer = parse(LIGHTHOUSE);
    dearer.items.matches.price = 77;
    expect((await admin.upload(stringify(dearer))).text).toContain('sealed');
    expect(ann.state).toEqual(before);
    expect(ann.refused('undo')).toBe('undo-sealed');
    expect(ann.refused('load', { name: 'before' })).toBe('save-sealed');
    server.expectBalanced();
  });

  test('is refused, by name, if it drops ids in use', async () => {
    const { admin, ann } = await holdingMatches();
    const reply = await admin.upload(LIGHTHOUSE.replaceAll('matches', 'flint').replaceAll('kitchen', 'galley'));
    expect(reply.refusal).toBe('ids-in-use');
    expect(reply.text).toContain('kitchen, matches');
    ann.do('undo');
  });

  test('with a faulty or oversized file leaves the running one alone', async () => {
    const { server, admin, ann } = await holdingMatches();
    const before = [server.dump(), server.rows('select * from worlds')];
    const reply = await admin.upload(`id: lighthouse\n${HALL}${times(100, (i) => `  attic${i}:\n`)}`);
    expect(reply.text).toContain('world.yml:5: The place "attic0"');
    expect(String(reply.screen.file.bytes).split('\n')).toHaveLength(100);
    expect((await admin.upload('#'.repeat(3_000_000))).refusal).toBe('fault-too-large');
    expect([server.dump(), server.rows('select * from worlds')]).toEqual(before);
    ann.do('undo');
  });
});

test('an upload with a trap is taken, with a warning', async () => {
  const reply = await new Server().admin.upload(LIGHTHOUSE.replace('- { to: stairs, label: Down }', ''));
  expect([reply.refusal, reply.text]).toEqual([undefined, expect.stringMatching(/yml:\d+: Warning: .*lamp-room/)]);
});

describe('a stored world', () => {
  test('stays open to its heroes, although the check has since grown stricter', async () => {
    const { server, ann } = await holdingMatches();
    server.db.$client.exec(`update worlds set data = json_set(data, '$.places.unreachable', json('{}'))`);
    server.restart();
    expect(ann.do('look').text).toContain('Kitchen');
  });

  test('once removed, leaves its goods readable in old mail, and gives starting gold again if it returns', async () => {
    const text = `id: bank\nstart: { place: hall, gold: 9 }\nplaces:\n  hall:\nitems:\n  ingot:\n`;
    const { admin, ann } = await playing(text, 'bank');
    ann.grant({ item: 'ingot' });
    admin.click(admin.do('admin world remove', { world: 'bank' }), 'Confirm');
    expect(ann.do('inbox').text).toContain('granted you: ingot. 🌍 bank');
    await admin.upload(text);
    ann.do('world play', { world: 'bank' });
    expect(ann.sheet.gold).toBe(9);
  });

  test('survives a restart, and downloads as the file that uploads it again', async () => {
    const saved = Buffer.from(`\ufeff${HALL}    items: no\nitems:\n  no:\n`, 'utf16le');
    const { server, admin, ann } = await playing(saved, 'bare');
    server.restart();
    ann.do('take', { item: 'no' });
    const { name, bytes } = await download(admin, 'bare');
    expect(Buffer.from(bytes)).toEqual(saved);
    expect((await admin.upload(bytes, name)).text).toContain('bare is replaced');
  });

  test('can be Arcanum itself, under a new id', async () => {
    const server = new Server();
    const text = String((await download(server.admin, 'arcanum')).bytes);
    const reply = await server.admin.upload(text.replace(/^id: arcanum$/m, 'id: ours'));
    expect(reply.text).toContain('Warning: the world "arcanum" has the same name');
    const apart = expect.arrayContaining(['Arcanum (arcanum)', 'Arcanum (ours)']);
    expect(server.admin.do('world list').labels).toEqual(apart);
    expect(server.admin.suggest('world play', 'world').map(({ label }) => label)).toEqual(apart);
    server.admin.do('world play', { world: 'Arcanum (ours)' });
    expect(server.rows('select world from players')).toEqual([{ world: 'ours' }]);
    expect(server.game.services.library.find(server.id, 'ours')).toEqual({ ...bundledWorld('arcanum'), id: 'ours' });
    expect((await server.admin.upload(`id: arcanum\n${HALL}`)).refusal).toBe('world-bundled');
  });

  test("is its admins' alone, and goes with its heroes once they confirm", async () => {
    const { server, admin, ann } = await holdingMatches();
    const world = 'lighthouse';
    const stranger = new Player(Object.assign(Object.create(server), { id: '900000000000000002' }), 'Eve', admin.id);
    stranger.admin = true;
    expect(stranger.do('world list').text).not.toContain(world);
    for (const command of ['world play', 'admin world download', 'admin world remove']) {
      expect(stranger.refused(command, { world })).toBe('no-such-world');
    }
    expect((await ann.upload(LIGHTHOUSE)).refusal).toBe('admins-only');
    expect(admin.refused('admin world remove', { world: 'arcanum' })).toBe('world-not-stored');

    const question = admin.do('admin world remove', { world });
    expect(server.rows('select * from worlds')).toHaveLength(1);
    admin.click(question, 'Confirm');
    expect([server.rows('select * from worlds'), server.rows('select * from heroes')]).toEqual([[], []]);
    expect(ann.do('look').text).toContain('Arcanum');
  });
});

describe("an author's text", () => {
  const enter = (text) => new Server({ worlds: [load(text).world] }).join('Ann');
  const longName = (i) => `${'*_'.repeat(27)} ${i}`;
  const items = (count, more = '') =>
    `items:\n${times(count, (i) => `  i${i}: { name: "${longName(i)}", description: "${'|'.repeat(300)}"${more} }\n`)}`;
  const ids = (count) => `[${times(count, (i) => `i${i}`, ',')}]`;

  /** Turns every page of a screen, and counts the things that its controls offer. */
  function offered(player, screen, command) {
    const found = new Set();
    for (let reply = player.do(screen); reply; ) {
      const sent = JSON.stringify(reply.payload);
      for (const { args } of reply.controls.filter((control) => control.command === command && control.args)) {
        const id = Object.values(args)[0];
        if (new RegExp(`\\b${id}\\b`).test(sent)) found.add(id);
      }
      const next = reply.controls.find(({ emoji }) => emoji === '▶️');
      reply = next && player.click(reply, next.label);
    }
    return found.size;
  }

  test('cannot ping or overflow', () => {
    const loud = JSON.stringify(`@everyone <@&1> <@2> ${'*'.repeat(1170)}`);
    const ann = enter(`${HALL}    look: ${loud}\n    exits: { to: hall, when: { gold: 1 }, refusal: ${loud} }\n`);
    for (const { payload, text } of [ann.do('look'), ann.try('go', { to: 'hall' })]) {
      expect(text).toContain('everyone');
      expect(payload.allowed_mentions).toEqual({ parse: [] });
    }
  });

  test('leaves all of a crowded room within reach', () => {
    const each = (letter, body) => times(40, (i) => `  ${letter}${i}: { name: "${longName(i)}"${body} }\n`);
    const all = (letter) => `[${times(40, (i) => letter + i, ',')}]`;
    const hall = `${HALL}    exits: ${all('e')}\n    people: ${all('p')}\n    monsters: ${all('m')}\n`;
    const ann = enter(
      `${hall}${each('e', '')}people:\n${each('p', '')}monsters:\n${each('m', ', health: 1, offence: 1')}`,
    );
    expect(['go', 'talk', 'attack'].map((command) => offered(ann, 'look', command))).toEqual([40, 40, 40]);
  });

  test('leaves 300 long-named items within reach, on the floor and in the bag', () => {
    const gift = `    actions: { verb: use, label: Wish, say: Done., effects: { give: ${ids(300)} } }\n`;
    const ann = enter(`${HALL}    items: ${ids(300)}\n${gift}${items(300)}`);
    expect(offered(ann, 'look', 'take')).toBe(300);
    ann.do('do', { text: 'wish' });
    expect(offered(ann, 'inventory', 'look')).toBe(300);
  });

  test('leaves a shop of 60 within reach', () => {
    const ann = enter(
      `${HALL}    people: ann\npeople:\n  ann: { sells: ${ids(60)} }\n${items(60, ', price: 1000000')}`,
    );
    expect(offered(ann, 'shop', 'buy')).toBe(60);
  });
});
