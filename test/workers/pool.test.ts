import { ChildProcess } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Pool, pool } from '../../src/workers/pool.js';
import { vet } from '../../src/workers/vetting.js';
import { PoolLimit, WorkerProcess } from '../../src/workers/worker-process.js';
import { faultyWorld } from '../bench/large-worlds.js';
import { newHero } from '../pictures/samples.js';
import { HALL } from '../world/drafts.js';

const draft = (text: string) => ({ file: 'world.yml', bytes: Buffer.from(text) });
const SMALL = draft(HALL);
const HEAVY = draft(`a: [${'[x],'.repeat(190_000)}]`);

function open(megabytes?: number) {
  const own = new Pool(megabytes);
  onTestFinished(() => own.close());
  return own;
}

/** The processes that start from now on, and the most that were alive together. */
function watchProcesses() {
  const seen = { processes: [] as ChildProcess[], mostAlive: 0 };
  const { spawn } = ChildProcess.prototype as { spawn?(options): unknown };
  const spy = vi
    .spyOn(ChildProcess.prototype as { spawn(options): unknown }, 'spawn')
    .mockImplementation(function (options) {
      seen.processes.push(this);
      seen.mostAlive = Math.max(seen.mostAlive, seen.processes.filter(isAlive).length);
      return spawn.call(this, options);
    });
  onTestFinished(() => spy.mockRestore());
  return seen;
}

const isAlive = ({ exitCode, signalCode }: ChildProcess) => exitCode === null && signalCode === null;

test('a worker past its deadline is replaced, and the queue goes on', async () => {
  const own = open();
  await own.run('upload', SMALL);
  const outcomes = [own.run('upload', HEAVY, 100), own.run('upload', SMALL)];
  expect(await Promise.allSettled(outcomes)).toMatchObject([
    { reason: { limit: 'time' } },
    { value: { warnings: [] } },
  ]);
});

test('a worker that dies at the memory cap is replaced, and the queue goes on', async () => {
  const own = open(64);
  expect(await Promise.allSettled([own.run('upload', HEAVY), own.run('upload', SMALL)])).toMatchObject([
    { reason: { limit: 'memory' } },
    { value: { warnings: [] } },
  ]);
});

test('a flood of slips is named without filling the memory', async () => {
  const verdict = await open().run('upload', draft(`a: [x${','.repeat(400_000)}]`));
  expect(verdict).toMatchObject({ faults: [{ code: 'fault-syntax' }] });
});

test("the pool's limits reach a world's author in words", async () => {
  const run = vi.spyOn(pool, 'run');
  onTestFinished(() => run.mockRestore());
  const check = () => vet(SMALL.file, pool.run('upload', SMALL));
  for (const limit of ['time', 'memory', 'busy'] as const) run.mockRejectedValueOnce(new PoolLimit(limit, ''));
  expect(await check()).toMatchObject({ faults: [{ file: 'world.yml', code: 'fault-too-slow' }] });
  expect(await check()).toMatchObject({ faults: [{ file: 'world.yml', code: 'fault-too-much-memory' }] });
  await expect(check()).rejects.toThrow('workers-busy');
});

test('a world of 2 MB is checked within the memory that an upload gets', async () => {
  const verdict = await open().run('upload', { file: 'world.yml', bytes: faultyWorld() }, 100_000);
  expect(verdict.faults).toContainEqual(expect.objectContaining({ suggestion: 'hearthford' }));
});

test('pictures wait for one upload at most, and the two never hold memory together', async () => {
  const own = open();
  const seen = watchProcesses();
  const done: string[] = [];
  const run = (name, input) => own.run(name, input).then(() => done.push(name));
  await Promise.all([run('upload', SMALL), run('upload', SMALL), run('picture', newHero), run('picture', newHero)]);
  expect(done).toEqual(['upload', 'picture', 'picture', 'upload']);
  expect([seen.processes.length, seen.mostAlive]).toEqual([3, 1]);
});

test('a worker ends when it has nothing to do', async () => {
  const seen = watchProcesses();
  await new WorkerProcess({ flags: [], idleMs: 10 }).run({ name: 'upload', input: SMALL }, 100_000);
  await expect.poll(() => seen.processes.map(isAlive), { timeout: 30_000 }).toEqual([false]);
});

test('a worker that cannot start says why', async () => {
  const broken = new WorkerProcess({ flags: ['--no-such-flag'], idleMs: 0 });
  await expect(broken.run({ name: 'upload', input: SMALL }, 100_000)).rejects.toThrow('bad option: --no-such-flag');
});

test.for([
  ['SIGKILL', 'memory'],
  ['SIGTERM', 'busy'],
] as const)(
  'a worker that gets %s fails its task as "%s", and the next task has a new one',
  async ([signal, limit]) => {
    const own = open();
    const seen = watchProcesses();
    const outcomes = Promise.allSettled([own.run('upload', HEAVY), own.run('upload', SMALL)]);
    await expect.poll(() => seen.processes).toHaveLength(1);
    process.kill(seen.processes[0].pid, signal);
    expect(await outcomes).toMatchObject([{ reason: { limit } }, { value: { warnings: [] } }]);
  },
);

test('a world comes back a piece at a time, whichever task made it', async () => {
  const items = Array.from({ length: 2000 }, (_, index) => `t${index}`);
  const data = JSON.stringify({
    id: 'w',
    start: 'hall',
    places: { hall: '' },
    items: Object.fromEntries(items.map((id) => [id, ''])),
  });
  const worker = vi.spyOn(WorkerProcess.prototype, 'run');
  onTestFinished(() => worker.mockRestore());
  const { world } = await open().run('world', { id: 'w', data, addOns: [] });
  expect([...world.items.keys()]).toEqual(items);
  expect((await worker.mock.results[0].value).packedWorld.pieces.length).toBeGreaterThanOrEqual(20);
});
