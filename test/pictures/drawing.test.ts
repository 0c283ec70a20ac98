import { GlobalFonts } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { drawable, missingLetters } from '../../src/pictures/brush/fonts.js';
import { fitText, type TextStyle } from '../../src/pictures/brush/lettering.js';
import { render } from '../../src/pictures/render.js';
import { LONG_NAME, newHero, randomWorld, world } from './samples.js';

const style: TextStyle = { face: 'bold', size: 30, smallest: 14, colour: 0 };
const room = { width: 330, height: 56 };

test.each(['', 'Ann', LONG_NAME, 'Ж'.repeat(60), 'W'.repeat(60)])('"%s" fits whole', (text) => {
  const { lines, width, height } = fitText(text, room, style);
  expect(width).toBeLessThanOrEqual(room.width);
  expect(height).toBeLessThanOrEqual(room.height);
  expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
});

test('text that cannot fit ends in an ellipsis', () => {
  const { lines, width } = fitText(LONG_NAME.repeat(9), room, style);
  expect(width).toBeLessThanOrEqual(room.width);
  expect(lines.at(-1)).toMatch(/…$/);
});

test.each([
  ['Ѝван Ёжиков', 'Ѝван Ёжиков'],
  ['Dark \u{1cc00} Lord', 'Dark Lord'],
  ['a\nb\u202e\u0000', 'a b'],
])('%j is drawn as %j', (text, drawn) => {
  expect(drawable(text)).toBe(drawn);
});

test('a letter that no font has stops the picture, so that words take its place', () => {
  expect(missingLetters('Ann Ёж \u{31350}')).toEqual(['\u{31350}']);
  expect(() => render({ ...newHero, name: '\u{31350}' })).toThrow('No font');
});

test('a letter that only a font of the host has is drawn', () => {
  GlobalFonts.loadFontsFromDir('node_modules/dejavu-fonts-ttf/ttf');
  // Of the DejaVu fonts, only the mathematical one has Fraktur.
  expect(drawable('𝕬𝖓𝖓')).toBe('𝕬𝖓𝖓');
});

test('a portrait is the first of its icons that exists', () => {
  const draw = (...icons) => render({ kind: 'portrait', icons, colour: 0, isBoss: false });
  expect(draw('no-such-icon', 'rat', 'imp').equals(draw('rat'))).toBe(true);
  expect(draw('imp').equals(draw('rat'))).toBe(false);
});

test('an unknown emblem is drawn as crossed swords', () => {
  const swords = render({ ...newHero, emblem: 'crossed-swords' });
  expect(render(newHero).equals(swords)).toBe(false);
  for (const emblem of ['no-such-icon', 'constructor'])
    expect(render({ ...newHero, emblem }).equals(swords)).toBe(true);
});

test('a picture leaves no trace on the next, however bare it is', () => {
  const first = render(randomWorld(1, 6));
  render({ ...newHero, name: '', stats: [], equipment: [], footer: '', health: { label: '', value: -5, max: 0 } });
  render(world([], []));
  expect(render(randomWorld(1, 6)).equals(first)).toBe(true);
});
