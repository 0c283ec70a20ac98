import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { addOnsTo, baseData, restOn } from '../../src/db/add-ons.js';
import { decodeClick } from '../../src/discord/custom-id.js';
import { Postponed } from '../../src/game/heavy-work.js';
import { cleanUp } from '../../src/game/jobs.js';
import { Table } from '../../src/terminal/table.js';
import { bundledBase, bundledDigest, bundledWorld } from '../../src/world/bundled.js';
import { packStored, readStored } from '../../src/world/stored.js';
import { clickIds, Player, Server, twoHeroes, wordsOf } from '../players.js';
import { blocksIn, HALL, LIGHTHOUSE, load, read } from '../world/drafts.js';

const [GOOSE, POND] = blocksIn('docs/add-ons.md', 'yaml');

async function add(server, text, name = 'goose.yml') {
  const reply = await server.admin.upload(text, name);
  expect(reply.refusal && reply.text).toBeUndefined();
  return reply;
}

async function withGoose() {
  const game = twoHeroes();
  await add(game.server, GOOSE);
  return { ...game, admin: game.server.admin };
}

/** A click that may need heavy work. */
async function click(player, reply, label) {
  const { command, args, owner, stamp } = decodeClick(
    clickIds(reply.payload).find((entry) => entry.label === label).id,
  );
  return player.answer(await player.server.game.respond(player.request(command, args, { click: { owner, stamp } })));
}

const askToRemove = (admin, world) => admin.ask('admin world remove', { world });
const remove = async (admin, world) => click(admin, await askToRemove(admin, world), 'Confirm');
const worldOn = (server, id = 'arcanum') => server.game.services.library.find(server.id, id);
const stored = (server) => [server.dump(), server.rows('select * from add_ons'), server.rows('select * from worlds')];

async function refusal(server, attempt) {
  const before = stored(server);
  const reply = await attempt();
  expect(stored(server)).toEqual(before);
  return `${reply.refusal} ${reply.text}`;
}

async function type(table, script: string) {
  let reply;
  for (const line of script.split('\n')) {
    reply = await table.enter(line);
    expect(reply.refusal && `${line}: ${wordsOf(reply.screen)}`).toBeUndefined();
  }
  return wordsOf(reply.screen);
}

describe("the guide's", () => {
  test('goose can be played from its file', async () => {
    const { world } = load(GOOSE);
    const table = new Table(new Server({ worlds: [world] }).game, { as: 'Ann', world: world.id });
    expect(await type(table, blocksIn('docs/add-ons.md', 'play')[0].trim())).toContain('Server Goose');
  });

  test('pond joins the goose', async () => {
    const server = new Server();
    const table = new Table(server.game, { as: 'Ann' });
    server.id = table.request('look').server.id;
    await add(server, GOOSE);
    await add(server, POND, 'pond.yml');
    expect(await type(table, blocksIn('docs/add-ons.md', 'play')[1].trim())).toContain('Wet footprints');
    expect(worldOn(server).items.get('healing-potion')).toMatchObject({
      price: 12,
      effects: [{ amount: { flat: 60 } }],
    });
  });
});

describe('an add-on', () => {
  test('joins the running world on its server alone, and heroes carry on', async () => {
    const { server, ann } = twoHeroes();
    ann.do('buy', { item: 'iron-sword' });
    await add(server, GOOSE);
    ann.do('undo');
    ann.do('buy', { item: 'Goose Pie' });
    server.restart();
    expect(ann.do('look').labels.join()).toContain('Server Goose');
    expect([ann.sheet.gold, ann.sheet.inventory]).toEqual([43, { pie: 1 }]);
    expect(ann.do('world list').text).toContain('🧩 goose');
    expect(String((await server.admin.ask('admin world download', { world: 'goose' })).screen.file.bytes)).toBe(GOOSE);
    const eve = new Player(Object.assign(Object.create(server), { id: '900000000000000002' }), 'Eve', ann.id);
    expect(eve.do('hero create', { race: 'elf' }).labels.join()).not.toContain('Goose');
    server.expectBalanced();
  });

  test('costs nothing for new words, asks about any other change, and seals the past only for goods', async () => {
    const { server, ann, admin } = await withGoose();
    ann.do('buy', { item: 'pie' });
    ann.do('market order', { item: 'pie', price: 1 });
    ann.do('buy', { item: 'pie' });
    const rows = server.dump();
    for (const text of [GOOSE, GOOSE.replace('Goose Pie', 'Gander Pie').replace('icon: goose', 'icon: duck')])
      expect((await admin.offer(text)).text).toContain('No rule has changed');
    const stronger = await admin.offer(GOOSE.replace('health: 50', 'health: 60'));
    expect([stronger.text, worldOn(server).monsters.get('goose').health]).toEqual([
      expect.stringMatching(/Overrides \(1\): Server Goose.*carry on/s),
      50,
    ]);
    await admin.confirm(stronger);
    expect([server.dump(), worldOn(server).monsters.get('goose').health]).toEqual([rows, 60]);
    await add(server, GOOSE.replace('price: 7', 'price: 8'));
    expect([ann.refused('undo'), server.rows('select 1 from listings')]).toEqual(['undo-sealed', []]);
    expect((await admin.confirm(stronger)).text).toContain('Go ahead?');
    server.expectBalanced();
  });

  test('is refused for an unknown base, a clash, a taken id or its size', async () => {
    const { server, admin } = await withGoose();
    const refused = (text) => refusal(server, () => admin.upload(text, 'new.yml'));
    expect(await refused('\nextends: arcanm')).toMatch(/new.yml:2: There is no world "arcanm".*Did you mean "arcanum"/);
    expect(await refused(GOOSE.replace('id: goose', 'id: gander'))).toMatch(
      /new.yml:4: .*"monsters.goose" too, at goose.yml:4/,
    );
    expect(await refused('id: arcanum\nextends: arcanum')).toMatch(/^id-taken/);
    expect(await refused('id: goose\nextends: student-flat')).toMatch(/^id-taken/);
    expect(await refused(`id: goose\n${HALL}`)).toMatch(/^id-taken/);
    expect(await refused(`extends: arcanum\n#${'.'.repeat(1_100_000)}`)).toMatch(/^add-ons-too-large/);
  });

  test('that turns what a hero wears into something else puts it in the bag', async () => {
    const { server, ann } = twoHeroes();
    ann.grant({ item: 'iron-sword' }).do('equip', { item: 'iron-sword' });
    await add(server, 'extends: arcanum\nitems:\n  iron-sword: { kind: trophy }');
    expect([ann.sheet.equipment, ann.sheet.inventory]).toEqual([{}, { 'iron-sword': 1 }]);
  });

  test('adds to the Descent under an open run, which goes on', async () => {
    const server = new Server();
    await add(server, stringify({ ...parse(read('test/proving-ground.yml')), id: 'ground', quests: undefined }));
    const ann = server.join('Ann');
    ann.do('world play', { world: 'ground' });
    ann.do('hero create', { race: 'knight' });
    let screen = ann.do('descent daily', { race: 'knight' });
    const flock = 'monsters: { goose: { health: 5, offence: 1 } }\nencounters: { flock: { monsters: [goose, goose] } }';
    await add(server, `extends: ground\n${flock}\nrelics: { egg: { family: stones, traits: { might: 5/6/7% } } }`);
    expect(worldOn(server, 'ground').items.get('egg-3').relic.grade).toBe(3);
    const move = () => clickIds(screen.payload).find(({ id }) => /descent (choose|act)/.test(id));
    while (move()) screen = ann.press(move().id);
    expect([screen.refusal, screen.text]).toEqual([undefined, expect.not.stringContaining('changed')]);
    expect(server.rows('select finished from descents')).toEqual([{ finished: 1 }]);
    server.expectBalanced();
  });

  test('that clashes with one uploaded at the same moment is refused', async () => {
    const { admin } = new Server();
    const replies = await Promise.all(['a', 'b'].map((id) => admin.upload(GOOSE.replace('id: goose', `id: ${id}`))));
    expect(replies.map((reply) => reply.refusal)).toEqual([undefined, 'add-on-faulty']);
  });

  test('can be removed while in use: heroes are moved, and goods stay as keepsakes until those are paid for', async () => {
    const { server, ann, bob, admin } = await withGoose();
    ann.do('buy', { item: 'pie', count: 2 });
    ann.do('market sell', { item: 'pie', price: 9 });
    await add(server, POND, 'pond.yml');
    expect(await refusal(server, () => askToRemove(admin, 'goose'))).toMatch(
      /^add-on-needed.*\npond.yml:19: "goose" is not in/,
    );
    bob.grant({ item: 'iron-sword' }).do('go', { to: 'pond' });
    bob.do('drop', { item: 'iron-sword' });
    expect((await remove(admin, 'pond')).text).toMatch(/The Duck Pond is removed.*last town: 1/s);
    expect([bob.state.progress.visited, bob.sheet.inventory]).toEqual([['hearthford'], { 'iron-sword': 1 }]);
    expect((await remove(admin, 'goose')).text).toContain('no more can be had: Goose Pie');
    expect([ann.sheet.inventory, bob.refused('buy', { item: 'pie' }), worldOn(server).monsters.has('goose')]).toEqual([
      { pie: 1 },
      expect.any(String),
      false,
    ]);
    expect((await remove(admin, 'goose')).text).toContain('full price: Goose Pie');
    expect([ann.sheet.inventory, ann.sheet.gold, server.rows('select 1 from add_ons')]).toEqual([{}, 50, []]);
    server.expectBalanced();
  });

  test('leaves its titles, pays for its relics, and calls off a duel that needs its people', async () => {
    const server = new Server();
    const { admin } = server;
    const ground = { ...parse(read('test/proving-ground.yml')), id: 'ground', quests: undefined };
    await add(server, stringify(ground));
    admin.do('admin settings', { world: 'ground' });
    const more = {
      races: { gnome: { class: 'Tinker', health: 50, offence: 5, defence: 1 } },
      titles: { egger: { name: 'Egger' } },
    };
    await add(
      server,
      `${stringify({ id: 'eggs', extends: 'ground', ...more })}relics: { egg: { family: stones, traits: { might: 5/6/7% } } }`,
    );
    const [ann, bob] = [server.hero('Ann', 'gnome'), server.hero('Bob', 'brute')];
    ann.grant({ item: 'egg', count: 2, title: 'egger' }).do('relic enshrine', { relic: 'egg' });
    ann.do('equip', { item: 'egg' });
    const [{ gold }, { price }] = [ann.sheet, worldOn(server, 'ground').items.get('egg')];
    bob.click(ann.do('duel', { player: bob, stake: 5 }), 'Accept');
    await remove(admin, 'eggs');
    expect([ann.sheet, ann.do('hero show').text]).toMatchObject([
      { race: 'knight', gold: gold + 2 * price },
      expect.stringContaining('Egger'),
    ]);
    expect([server.rows('select * from enshrined'), server.rows('select status from activities')]).toEqual([
      [],
      [{ status: 'over' }],
    ]);
    server.expectBalanced();
  });

  test('is loaded on the pool, and costs the cache a small part of its base', async () => {
    const { server, ann } = await withGoose();
    server.restart();
    server.game.services.library.isShared = true;
    expect(() => worldOn(server)).toThrow(Postponed);
    expect((await ann.ask('look')).labels.join()).toContain('Server Goose');
    const parts = { id: 'arcanum', ...bundledBase('arcanum'), addOns: addOnsTo(server.db, server.id, 'arcanum') };
    expect(worldOn(server)).toEqual(readStored(parts.data, parts.addOns));
    expect(worldOn(server).places.get('burnt-mill')).toBe(bundledWorld('arcanum').places.get('burnt-mill'));
    expect(packStored(parts).size).toBeLessThan(24_000);
  });
});

describe('a new release', () => {
  /** Leaves the server as an earlier release would have, whose Arcanum had a stall that this one lacks. */
  async function upgraded(text) {
    const { server, ann, admin } = await withGoose();
    ann.do('buy', { item: 'pie' });
    const old = JSON.parse(bundledBase('arcanum').data);
    old.items.turnip = '';
    old.places.hearthford.name = 'Old Hearthford';
    restOn(server.db, server.id, 'arcanum', { digest: 'old', data: JSON.stringify(old) });
    server.db.$client.prepare('update add_ons set bytes = ?').run(Buffer.from(text));
    server.restart();
    return { server, ann, admin };
  }

  test('keeps an add-on that still fits', async () => {
    const { server, ann, admin } = await upgraded(GOOSE);
    cleanUp(server.game.services, server.now);
    server.game.services.library.isShared = true;
    expect((await ann.ask('look')).text).not.toContain('Old Hearthford');
    expect((await ann.ask('buy', { item: 'pie' })).refusal).toBeUndefined();
    expect(admin.do('world list').screen.note).toBeUndefined();
    cleanUp(server.game.services, server.now);
    expect(server.rows('select digest from world_bases')).toEqual([{ digest: bundledDigest('arcanum') }]);
  });

  test('that breaks one tells the admin, and the old world plays on until it is mended', async () => {
    const { server, ann, admin } = await upgraded(GOOSE.replace('[pie]', '[pie, turnip]'));
    cleanUp(server.game.services, server.now);
    expect(ann.do('look').text).toContain('Old Hearthford');
    expect(ann.do('buy', { item: 'pie' }).text).not.toContain('add-on');
    expect(admin.do('help').text).toContain('An add-on does not fit the new version of arcanum');
    expect(admin.do('help').text).not.toContain('does not fit');
    expect(admin.do('admin world add-ons').text).toContain('goose.yml:10: "turnip" is not in "items"');
    expect((await add(server, 'extends: arcanum\nitems: { tea: }', 'tea.yml')).text).toContain('goose.yml:10');
    expect(baseData(server.db, 'old')).toBeDefined();

    await add(server, GOOSE);
    expect(ann.do('look').text).not.toContain('Old Hearthford');
    expect(ann.sheet.inventory).toEqual({ pie: 2 });
    server.expectBalanced();
  });
});

describe('in the bot, where a stored world is read on the pool and outside the request’s transaction', () => {
  function inBot() {
    const server = new Server();
    server.game.services.library.isShared = true;
    return server;
  }

  test('a world is replaced under its heroes', async () => {
    const server = inBot();
    const ann = server.join('Ann');
    await add(server, LIGHTHOUSE, 'lighthouse.yml');
    await ann.ask('world play', { world: 'lighthouse' });
    await add(server, LIGHTHOUSE.replace('name: Kitchen', 'name: Galley'), 'lighthouse.yml');
    expect((await ann.ask('go', { to: 'kitchen' })).text).toContain('Galley');
  });

  test('a server’s first add-on takes effect, though it seals the heroes’ past', async () => {
    const server = inBot();
    const ann = server.hero('Ann');
    await add(server, 'extends: arcanum\nitems: { healing-potion: { price: 77 } }');
    expect((await ann.ask('shop')).text).toContain('Healing Potion · 77 gold');
  });
});

test('an uploaded base is replaced only together with its add-ons, and removed with them', async () => {
  const server = new Server();
  const { admin } = server;
  await add(server, LIGHTHOUSE, 'lighthouse.yml');
  await add(
    server,
    'extends: lighthouse\nitems: { shell: }\nplaces:\n  jetty: { items: shell }\n  garden: { items: biscuit }',
    'shell.yml',
  );
  admin.do('world play', { world: 'lighthouse' });
  admin.do('take', { item: 'shell' });
  await add(server, LIGHTHOUSE.replace('name: Kitchen', 'name: Galley'), 'lighthouse.yml');
  expect(admin.do('go', { to: 'kitchen' }).text).toContain('Galley');
  expect(admin.sheet.inventory).toEqual({ shell: 1 });
  expect(await refusal(server, () => admin.upload(LIGHTHOUSE.replaceAll('biscuit', 'cracker')))).toMatch(
    /^add-ons-broken.*\nshell.yml:5: "biscuit"/,
  );
  await remove(admin, 'lighthouse');
  expect(server.rows('select * from add_ons')).toEqual([]);
});

describe('the form', () => {
  const seat = () => new Table(new Server({ frontEnd: 'terminal' }).game, { as: 'Ann' });

  test('keeps both an Axe and an Axe+, and sells each by its name', async () => {
    const table = seat();
    const axe = (name) => `admin world add weapon\n1\n${name}\n5\n\n`;
    await type(table, `hero create human\n${axe('Axe')}\n${axe('Axe+')}\nbuy Axe+\nbuy axe`);
    const bag = table.game.peek(table.request('look'), ({ state }) => state.player.inventory);
    expect(bag).toEqual({ 'item-axe': 1, 'item-axe-2': 1 });
  });

  test('is answered line by line in the terminal, and the same name changes the same thing', async () => {
    const table = seat();
    const sword = (price) => `admin world add weapon\n1\nRolling Pin: "Mk 2"\n${price}\n\n`;
    expect(await type(table, `hero create human\n${sword(20)}`)).toContain('has joined Arcanum');
    expect(await type(table, `${sword(15)}\nConfirm`)).toContain('is replaced');
    expect(await type(table, 'buy rolling pin')).toContain('Rolling Pin: "Mk 2"');
    expect(table.game.peek(table.request('look'), ({ state }) => state.player.gold)).toBe(35);
  });

  test.each([
    ['Pie\nten\n\n', '"Price in gold" must be a whole number from 0'],
    ['Pie\n\n0\n', '"Health that it restores" must be a whole number from 1'],
    ['healing potion\n\n\n', 'already has a "healing potion"'],
  ])('names what is wrong with %j', async (answers, cause) => {
    const table = seat();
    let reply;
    for (const line of `admin world add potion\n1\n${answers}`.split('\n')) reply = await table.enter(line);
    expect(wordsOf(reply.screen)).toContain(cause);
    expect((await table.enter('1')).screen.form.questions).toHaveLength(4);
  });

  test('leaves an item on the ground in a world with no merchant', async () => {
    const table = seat();
    await type(table, 'world play student-flat\nadmin world add potion\n1\nCold Tea\n\n\n');
    expect(await type(table, 'take cold tea')).toContain('Cold Tea');
  });
});
