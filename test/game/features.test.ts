import { describe, expect, it } from 'vitest';
import { heroIdsIn } from '../../src/db/heroes.js';
import { schedule } from '../../src/db/queue.js';
import { coins } from '../../src/engine/goods/goods.js';
import { FEATURES } from '../../src/features/list.js';
import { runDueJobs } from '../../src/game/jobs.js';
import { notify } from '../../src/game/members/notices.js';
import { Table } from '../../src/terminal/table.js';
import { scratch } from '../host/hosting.js';
import { Server } from '../players.js';

const HOUR = 3_600_000;

/** Pays every hero a coin an hour, from the first move that anybody makes. */
function allowance(fault = { isOn: false }) {
  const pay = (context) => {
    const world = context.startingWorld;
    for (const id of heroIdsIn(context.db, context.server.id, world.id))
      context.custodyIn(world).deliver(context.heroWithId(id), 'grant', coins(1));
    if (fault.isOn) throw new Error('The purse is empty');
    return context.now + HOUR;
  };
  const feature = {
    topic: 'town',
    commands: [],
    afterChange: ({ db, server, now }) => schedule(db, { serverId: server.id, name: 'allowance' }, now + HOUR),
    jobs: [{ name: 'allowance', run: pay }],
  };
  return [...FEATURES, feature];
}

const runJobs = (server) => runDueJobs(server.game.services, server.now);

describe('a job', () => {
  it('runs once when it is due, however many processes look, and is not put off by later moves', () => {
    const options = { features: allowance(), path: `${scratch()}/game.db` };
    const [server, other] = [new Server(options), new Server(options)];
    const ann = server.hero('Ann');
    ann.do('engarde');
    server.wait(HOUR - 1);
    ann.do('engarde');
    runJobs(server);
    expect(ann.sheet.gold).toBe(50);
    server.wait(1);
    other.now = server.now;
    for (const each of [other, server, other]) runJobs(each);
    expect(ann.sheet.gold).toBe(51);
    expect(server.rows('select due_at from jobs')).toEqual([{ due_at: server.now + HOUR }]);
    server.expectBalanced();
    for (const each of [server, other]) each.db.$client.close();
  });

  it('changes nothing if it fails, is logged, and is tried again later', () => {
    const fault = { isOn: true };
    const server = new Server({ features: allowance(fault) });
    const ann = server.hero('Ann');
    ann.do('engarde');
    server.wait(HOUR);
    runJobs(server);
    expect([ann.sheet.gold, server.errors.splice(0)]).toMatchObject([50, [{ job: 'allowance' }]]);
    fault.isOn = false;
    runJobs(server);
    expect(ann.sheet.gold).toBe(50);
    server.wait(60_000);
    runJobs(server);
    expect(ann.sheet.gold).toBe(51);
  });

  it('runs in the terminal before the next command', async () => {
    const server = new Server({ features: allowance(), frontEnd: 'terminal' });
    const table = new Table(server.game, { as: 'Ann' });
    for (const line of ['hero create human', 'engarde']) await table.enter(line);
    server.wait(HOUR);
    expect((await table.enter('look')).screen.footer).toContain('🪙 51');
  });
});

it('makes no hero when a context is only read', () => {
  const server = new Server();
  server.admin.do('admin settings', { world: 'student-flat' });
  const ann = server.join('Ann');
  expect(() => ann.context().state).toThrow('no-hero');
  for (const command of ['help', 'nim start', 'top', 'settings']) ann.do(command);
  expect(server.rows('select id from heroes')).toEqual([]);
  ann.do('inventory');
  expect(server.rows('select name from heroes')).toEqual([{ name: 'Ann' }]);
});

it('lets no view write', () => {
  const sneak = {
    name: 'sneak',
    kind: 'view',
    options: {},
    run: ({ db }) => db.$client.exec('update heroes set gold = 9') && {},
  };
  const server = new Server({ features: [...FEATURES, { topic: 'town', commands: [sneak] }] });
  const ann = server.hero('Ann');
  server.allowErrors = true;
  expect([ann.refused('sneak'), ann.sheet.gold]).toEqual(['unexpected', 50]);
});

it('lets a job leave a notice, which is told once', () => {
  const run = (context) => void notify(context, context.heroWithId(1), 'paths-open', { reach: 'screen' });
  const server = new Server({
    features: [...FEATURES, { topic: 'town', commands: [], jobs: [{ name: 'tell', run }] }],
  });
  const ann = server.hero('Ann');
  schedule(server.db, { serverId: server.id, name: 'tell' });
  runJobs(server);
  expect([ann.do('look').screen.note, ann.do('look').screen.note]).toEqual([
    expect.stringContaining('path'),
    undefined,
  ]);
  expect(server.rows('select * from messages')).toEqual([]);
});
