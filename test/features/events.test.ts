import { expect, vi } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { runDueJobs } from '../../src/game/jobs.js';
import { inArcanum as it } from '../with-server.js';

const HOUR = 3_600_000;

const start = (admin, id = 'goose-fair', hours = 3) => admin.ask('admin event start', { 'add-on': id, hours });

async function runOut(server) {
  server.wait(3 * HOUR);
  server.restart();
  const isOver = () => {
    runDueJobs(server.game.services, server.now);
    return server.rows('select 1 from events where is_running').length === 0;
  };
  await vi.waitUntil(isOver, { timeout: 60_000 });
}

function solve(player) {
  player.do('go', { to: 'fairground' });
  player.do('quest begin', { quest: 'who-ate-the-pie' });
  const accuse = (npc) => player.click(player.do('talk', { npc }), 'You took it');
  expect(accuse('bram-the-drover').text).toContain('That makes two');
  accuse('wick-the-chandler');
  expect(player.do('quest reward', { quest: 'who-ate-the-pie' }).text).toContain('You have finished The Goose Fair');
}

it('is announced, lists who finished, ends by itself with all that was earned, and can come again', async ({
  server,
  admin,
  ann,
  bob,
}) => {
  const cara = server.hero('Cara');
  cara.do('save', { name: 'home' });
  const announced = await start(admin);
  expect([announced.screen.shared, announced.text]).toEqual([true, expect.stringContaining('prize pie')]);
  solve(ann);
  bob.do('go', { to: 'fairground' });
  for (const to of ['fairground', 'hearthford']) cara.do('go', { to });
  const today = bob.do('today');
  expect([today.text, bob.click(today, 'The Goose Fair').text]).toEqual([
    expect.stringContaining('Finished so far: 1'),
    expect.stringMatching(/⬜ Who Ate the Pie.*Finished \(1\): Ann/s),
  ]);
  const { gold } = ann.state.player;
  await runOut(server);
  expect(bob.do('look').text).toMatch(/has closed.*Hearthford/s);
  expect([ann.state.player, ann.do('hero show').text]).toMatchObject([
    { gold, inventory: { 'fair-rosette': 1 } },
    expect.stringContaining('Inspector of Pies'),
  ]);
  expect([cara.try('load', { name: 'home' }).refusal, cara.refused('go', { to: 'fairground' })]).toEqual([
    undefined,
    expect.any(String),
  ]);
  server.wait(DAY_MS);
  expect(bob.do('news').text).toContain('The Goose Fair is over. 🏁 Finished (1): Ann');
  await start(admin);
  solve(ann);
  expect((await admin.ask('admin event end', { 'add-on': 'goose-fair' })).text).toContain('Finished (1): Ann');
  expect(ann.state.player.inventory['fair-rosette']).toBe(2);
  ann.erase();
  expect(bob.do('news').text).not.toContain('Ann');
});

it('keeps an upload back until it is started, and asks first if it overrides anything', async ({
  server,
  admin,
  ann,
}) => {
  const bytes = Buffer.from('id: sale\nextends: arcanum\nitems: { healing-potion: { price: 19 } }');
  const price = () => ann.context().world.items.get('healing-potion').price;
  const usual = price();
  await admin.ask('admin world upload', {
    file: { name: 'sale.yml', size: bytes.length, read: async () => bytes },
    event: true,
  });
  const question = await start(admin, 'sale');
  expect([price(), question.text, ann.refused('admin event start')]).toEqual([
    usual,
    expect.stringMatching(/Overrides.*Healing Potion.*sealed/s),
    'admins-only',
  ]);
  await admin.confirm(question);
  expect(price()).toBe(19);
  await runOut(server);
  expect([price(), admin.do('admin world add-ons').text]).toEqual([usual, expect.stringContaining('not running')]);
});

it('is over but stays, with a warning, if another add-on has come to need it', async ({ server, admin }) => {
  await start(admin);
  await admin.upload('id: shop\nextends: arcanum\npeople: { odo: { sells: [fair-rosette] } }');
  await runOut(server);
  expect(admin.do('admin world add-ons').text).toContain('another add-on needs it');
});

const GEMS = 'id: gems\nextends: arcanum\nitems: { gem: { kind: trophy, price: 500 } }';

it('asks before a permanent add-on is given an end, and keeps or pays for what a deleted hero held', async ({
  server,
  admin,
  ann,
  bob,
}) => {
  await admin.upload(GEMS);
  for (const player of [ann, bob]) player.grant({ item: 'gem', count: 3 }).deleteHero();
  const question = await start(admin, 'gems');
  expect([question.text, server.rows('select 1 from events')]).toEqual([expect.stringContaining('for good'), []]);
  await admin.confirm(question);
  await runOut(server);
  admin.do('admin restore', { player: ann });
  expect(ann.sheet.inventory).toEqual({ gem: 3 });
  await admin.confirm(await admin.ask('admin world remove', { world: 'gems' }));
  admin.do('admin restore', { player: bob });
  expect([ann.sheet.gold, bob.sheet.gold, bob.sheet.inventory]).toEqual([1550, 1550, {}]);
});

it('refuses a save that a gift of something now gone would come along to', async ({ admin, ann }) => {
  await admin.upload(GEMS);
  ann.do('save', { name: 'before' });
  ann.grant({ item: 'gem' }).do('sell', { item: 'gem' });
  await admin.confirm(await admin.ask('admin world remove', { world: 'gems' }));
  expect(ann.refused('load', { name: 'before' })).toBe('snapshot-outdated');
});
