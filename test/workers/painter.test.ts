import { execFileSync } from 'node:child_process';
import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import type { Picture } from '../../src/pictures/picture.js';
import { Painter } from '../../src/workers/painter.js';
import { pool } from '../../src/workers/pool.js';
import { newHero, tree } from '../pictures/samples.js';

function open(waitMs = 100_000) {
  const errors: string[] = [];
  const painter = new Painter((error) => error && errors.push(String(error)), { portrait: waitMs, other: waitMs });
  return { errors, paint: (...pictures: Picture[]) => Promise.all(pictures.map((each) => painter.paint(each))) };
}

test('each caller gets its own picture, a card as a PNG and a map as a JPEG', async () => {
  const { paint, errors } = open();
  const pngs = await paint(
    newHero,
    tree(3, () => 0),
  );
  expect(errors).toEqual([]);
  expect(pngs.map((png) => /PNG|JFIF/.exec(png.toString('latin1', 0, 10))[0])).toEqual(['PNG', 'JFIF']);
  const images = await Promise.all(pngs.map((png) => loadImage(png ?? Buffer.alloc(0))));
  expect(images.map((image) => image.width)).toEqual([1000, 960]);
});

test('a full queue turns pictures away until it drains', async () => {
  const { paint, errors } = open();
  const pngs = await paint(...Array(17).fill(newHero));
  expect(pngs.indexOf(null)).toBe(16);
  expect(errors).toEqual([expect.stringContaining('full')]);
  expect(await paint(newHero)).not.toContain(null);
});

test('a picture that fails is null, and the next one is drawn', async () => {
  const { paint, errors } = open();
  const undrawable = { kind: 'map' } as Picture;
  const unsendable = { ...newHero, name: () => '' } as unknown as Picture;
  const pngs = await paint(undrawable, unsendable, newHero);
  expect(pngs.map((png) => png !== null)).toEqual([false, false, true]);
  expect(errors).toHaveLength(2);
});

test('a late picture is null', async () => {
  const { paint, errors } = open(0);
  expect(await paint(newHero)).toEqual([null]);
  expect(errors).toEqual([expect.stringContaining('took more than')]);
});

test('closing the pool answers those who wait', async () => {
  const waiting = open().paint(newHero, newHero, newHero);
  await pool.close();
  expect(await waiting).toEqual([null, null, null]);
});

test('a process waits for its pictures, and then ends without closing the pool', () => {
  const script = `
    import { Painter } from '${new URL('../../src/workers/painter.ts', import.meta.url)}';
    const paint = () => new Painter((error) => error && console.error(error), { other: 100000 }).paint(${JSON.stringify(newHero)});
    for (const png of await Promise.all([paint(), paint()])) process.stdout.write(png.subarray(1, 4));`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script];
  expect(execFileSync(process.execPath, flags, { encoding: 'utf8', timeout: 50_000 })).toBe('PNGPNG');
});
