import { Piscina } from 'piscina';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Pool, PoolLimit, pool } from '../../src/workers/pool.js';
import { vet } from '../../src/workers/vetting.js';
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

test('a thread past its deadline is replaced, and the queue goes on', async () => {
  const own = open();
  await own.run('upload', SMALL);
  const outcomes = [own.run('upload', HEAVY, 100), own.run('upload', SMALL)];
  expect(await Promise.allSettled(outcomes)).toMatchObject([
    { reason: { limit: 'time' } },
    { value: { warnings: [] } },
  ]);
});

test('a thread that dies at the memory cap is replaced, and the queue goes on', async () => {
  const own = open(64);
  expect(await Promise.allSettled([own.run('upload', HEAVY), own.run('upload', SMALL)])).toMatchObject([
    { reason: { limit: 'memory' } },
    { value: { warnings: [] } },
  ]);
});

test('a flood of slips is named without filling the memory', async () => {
  const verdict = await open(256).run('upload', draft(`a: [x${','.repeat(400_000)}]`));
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

test('a picture does not wait for uploads', async () => {
  const own = open();
  const checks = [1, 2, 3].map(() => own.run('upload', HEAVY).then(() => 'upload', String));
  expect(await Promise.race([own.run('picture', newHero).then(() => 'picture'), checks[1]])).toBe('picture');
});

test('a world comes back a piece at a time, whichever task made it', async () => {
  const items = Array.from({ length: 2000 }, (_, index) => `t${index}`);
  const data = JSON.stringify({
    id: 'w',
    start: 'hall',
    places: { hall: '' },
    items: Object.fromEntries(items.map((id) => [id, ''])),
  });
  const piscina = vi.spyOn(Piscina.prototype, 'run');
  onTestFinished(() => piscina.mockRestore());
  const { world } = await open().run('world', { id: 'w', data, addOns: [] });
  expect([...world.items.keys()]).toEqual(items);
  expect((await piscina.mock.results[0].value).packedWorld.pieces.length).toBeGreaterThanOrEqual(20);
});
