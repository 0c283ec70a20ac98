import fc from 'fast-check';
import { expect, test } from 'vitest';
import { componentsOf, modalOf } from '../../src/discord/components.js';
import { decodeClick, encodeControl, encodeOrigin } from '../../src/discord/custom-id.js';
import { fitted, toMarkdown } from '../../src/discord/markdown.js';
import { payloadOf } from '../../src/discord/payload.js';
import { COMMANDS } from '../../src/features/list.js';
import { block, cleanText, MARK } from '../../src/i18n/markup.js';
import { checkMessage, checkModal } from '../stand-in/index.js';
import { asRead, syntaxOf } from './reading.js';

const SEEDED = { seed: 20_260_805, numRuns: 200 };
const USER = '12345678901234567890';
const PIECES = [...'\\*_~`|[]()<>#-+:@%. \n\u00a0aя1🐉', '://', '@everyone', '1. ', '-# ', '%b', '%p', 'discord.gg/'];

const wordsOf = (pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
const typed = wordsOf(PIECES);
const marked = wordsOf([...PIECES, ...Object.values(MARK)]);
const text = fc.oneof(
  marked,
  fc.tuple(marked, fc.nat(900)).map(([words, times]) => words.repeat(times)),
);
const listOf = <T>(item: fc.Arbitrary<T>, maxLength: number) => fc.array(item, { maxLength, size: 'max' });

const origin = fc.record({ owner: fc.constantFrom(USER, null), stamp: fc.constantFrom('', 'zzzz.zzzz', USER) });
const call = fc.constantFrom(...COMMANDS.values()).chain(({ name, options }) => {
  const values = Object.keys(options).map((option) => [option, fc.oneof(typed, fc.nat(), fc.boolean())]);
  return fc.record({ command: fc.constant(name), args: fc.record(Object.fromEntries(values), { requiredKeys: [] }) });
});
const looks = fc.record(
  { label: text, detail: text, emoji: fc.constant('⚔️'), disabled: fc.boolean() },
  { requiredKeys: ['label'] },
);
const control = fc.tuple(call, looks).map(([what, how]) => ({ ...what, ...how }));
const screen = fc.record(
  {
    note: text,
    title: text,
    text,
    footer: text,
    ping: fc.constant(USER),
    fields: listOf(fc.record({ name: text, text, inline: fc.boolean() }), 30),
    rows: listOf(fc.oneof(listOf(control, 8), fc.record({ placeholder: text, options: listOf(control, 30) })), 7),
  },
  { requiredKeys: [] },
);

test("any screen fits Discord's limits, and can notify only the user that it names", () => {
  const fits = fc.property(screen, origin, (drawn, origin) => {
    const payload = payloadOf(drawn, origin);
    expect(checkMessage(payload)).toEqual([]);
    expect(payload.allowed_mentions).toEqual({ parse: [], users: drawn.ping && [USER] });
  });
  fc.assert(fits, SEEDED);
});

test("any form fits Discord's limits", () => {
  const fits = fc.property(text, text, origin, (title, label, origin) => {
    const form = {
      title,
      questions: [{ label, option: 'text', most: 1000 }],
      control: { command: 'mail reply', label: '' },
    };
    expect(checkModal(modalOf(form, origin))).toEqual([]);
  });
  fc.assert(fits, SEEDED);
});

test('whatever a player types formats nothing and reads as typed', () => {
  const staysText = fc.property(typed.map(cleanText), (words) => {
    expect(syntaxOf(toMarkdown(words))).toEqual([]);
    expect(asRead(toMarkdown(words))).toBe(words);
  });
  fc.assert(staysText, { ...SEEDED, numRuns: 3000 });
});

test('a block that is cut short is still a block', () => {
  expect(fitted(block('a_b\n'.repeat(100)), 50)).toMatch(/^```\n(a_b\n)+.*…\n```$/);
});

test("a click gives back its control's command, arguments, owner and stamp", () => {
  const roundTrips = fc.property(call, origin, fc.nat(24), ({ command, args }, origin, serial) => {
    const given = Object.entries(args).flatMap(([name, value]) => (value === '' ? [] : [[name, String(value)]]));
    const id = `${encodeOrigin(serial, origin)}|${encodeControl({ command, args, label: '' })}`;
    expect(decodeClick(id)).toEqual({ ...origin, command, args: Object.fromEntries(given) });
  });
  fc.assert(roundTrips, { ...SEEDED, numRuns: 2000 });
});

test('two buttons that do the same have different ids', () => {
  const look = { command: 'look', label: 'Look' };
  const [{ components }] = componentsOf([[look, look]], { owner: USER, stamp: '' });
  expect(new Set(components.map(({ custom_id }) => custom_id)).size).toBe(2);
});
