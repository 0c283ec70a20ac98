import { expect, onTestFinished, test, vi } from 'vitest';
import { Pool, PoolLimit, pool } from '../../src/workers/pool.js';
import { vet } from '../../src/workers/vetting.js';
import { newHero } from '../pictures/samples.js';
import { HALL } from '../world/drafts.js';

const draft = (text: string) => ({ path: 'world.yml', bytes: Buffer.from(text) });
const SMALL = draft(HALL);
const HEAVY = draft(`a: [${'[x],'.repeat(190_000)}]`);

function open(megabytes?: number) {
  const own = new Pool(megabytes);
  onTestFinished(() => own.close());
  return own;
}

test('a thread past its deadline is replaced, and the queue goes on', async () => {
  const own = open();
  await own.run('verdict', SMALL);
  const outcomes = [own.run('verdict', HEAVY, 100), own.run('verdict', SMALL)];
  expect(await Promise.allSettled(outcomes)).toMatchObject([
    { reason: { limit: 'time' } },
    { value: { warnings: [] } },
  ]);
});

test('a thread that dies at the memory cap is replaced, and the queue goes on', async () => {
  const own = open(64);
  expect(await Promise.allSettled([own.run('verdict', HEAVY), own.run('verdict', SMALL)])).toMatchObject([
    { reason: { limit: 'memory' } },
    { value: { warnings: [] } },
  ]);
});

test('a flood of slips is named without filling the memory', async () => {
  const verdict = await open(256).run('verdict', draft(`a: [x${','.repeat(400_000)}]`));
  expect(verdict).toMatchObject({ faults: [{ code: 'fault-syntax' }] });
});

test("the pool's limits reach a world's author in words", async () => {
  const run = vi.spyOn(pool, 'run');
  onTestFinished(() => run.mockRestore());
  for (const limit of ['time', 'memory', 'busy'] as const) run.mockRejectedValueOnce(new PoolLimit(limit, ''));
  expect(await vet(SMALL)).toMatchObject({ faults: [{ file: 'world.yml', code: 'fault-too-slow' }] });
  expect(await vet(SMALL)).toMatchObject({ faults: [{ file: 'world.yml', code: 'fault-too-much-memory' }] });
  await expect(vet(SMALL)).rejects.toThrow('workers-busy');
});

test('a picture does not wait for uploads', async () => {
  const own = open();
  const checks = [1, 2, 3].map(() => own.run('verdict', HEAVY).then(() => 'upload', String));
  expect(await Promise.race([own.run('picture', newHero).then(() => 'picture'), checks[1]])).toBe('picture');
});
