import { describe, expect, test } from 'vitest';
import { OFFERED } from '../../src/features/list.js';
import { describeCommand, describeOption, visibleOptions } from '../../src/game/command.js';
import { catalogueSource, LANGUAGES, translator } from '../../src/i18n/catalogue.js';
import { MARK } from '../../src/i18n/markup.js';
import { filesUnder, messagesOf, nodesOf, variablesOf, writtenKeys } from './messages.js';

const english = messagesOf('en');
const COUNTS = [1, 2, 5, 11, 21];

function format(language, key, value) {
  return translator(language)(key, Object.fromEntries(variablesOf(english.get(key)).map((name) => [name, value])));
}

test('the game speaks English, Russian and Bulgarian', () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining(['en', 'ru', 'bg']));
});

describe.each(LANGUAGES)('the %s catalogue', (language) => {
  const t = translator(language);
  const source = catalogueSource(language);
  const messages = messagesOf(language);
  const shared = [...messages.keys()].filter((key) => english.has(key));

  test('has exactly the files and keys of English', () => {
    const files = (code) => [...filesUnder(`locales/${code}`, '.ftl').keys()];
    expect(files(language)).toEqual(files('en'));
    const [own, wanted] = [[...messages.keys()], [...english.keys()]];
    expect({
      missing: wanted.filter((key) => !own.includes(key)),
      surplus: own.filter((key) => !wanted.includes(key)),
    }).toEqual({ missing: [], surplus: [] });
  });

  test('defines no key twice', () => {
    expect(writtenKeys(source).filter((key, index, keys) => keys.indexOf(key) !== index)).toEqual([]);
  });

  test('parses whole', () => {
    expect(writtenKeys(source).filter((key) => !messages.get(key))).toEqual([]);
    // The parser skips a line that is neither a message, an indented continuation nor a comment.
    expect(source.split(/\r?\n/).filter((line) => !/^([a-zA-Z][\w-]* *=| |#|$)/.test(line))).toEqual([]);
  });

  test('uses no variable that English lacks', () => {
    const strangers = shared.flatMap((key) =>
      variablesOf(messages.get(key))
        .filter((name) => !variablesOf(english.get(key)).includes(name))
        .map((name) => `${key}: $${name}`),
    );
    expect(strangers).toEqual([]);
  });

  test('formats every message, and closes its bold and code', () => {
    for (const key of shared)
      for (const value of [0, ...COUNTS, 'word']) {
        const text = format(language, key, value);
        expect(text, key).not.toBe('');
        for (const mark of [MARK.bold, MARK.code]) expect(text.split(mark).length % 2, key).toBe(1);
      }
  });

  test('names the slash commands that English names', () => {
    const slashCommand = new RegExp(`${MARK.code}/[^${MARK.code}]+`, 'g');
    const named = (code, key) => format(code, key, 2).match(slashCommand)?.sort();
    for (const key of shared) expect(named(language, key), key).toEqual(named('en', key));
  });

  test('gives each plural every form that a whole number can take', () => {
    const rules = new Intl.PluralRules(language);
    const forms = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
    for (const [key, pattern] of messages)
      for (const { variants = [] } of nodesOf(pattern)) {
        const given = variants.map((variant) => variant.key.value);
        if (given.includes('one')) expect(given, key).toEqual(expect.arrayContaining(forms));
      }
  });

  test('describes every offered command, group and option in at most 100 characters', () => {
    const descriptions = OFFERED.flatMap((command) => [
      ...command.name.split(' ').map((_, index, words) => describeCommand(t, words.slice(0, index + 1).join(' '))),
      ...visibleOptions(command).map(([option]) => describeOption(t, command.name, option)),
    ]);
    expect(descriptions.length).toBeGreaterThan(OFFERED.length);
    expect(descriptions.filter(({ length }) => length === 0 || length > 100)).toEqual([]);
  });
});

test.each([
  ['en', 'score-bosses', '1 boss, 2 bosses, 5 bosses, 11 bosses, 21 bosses'],
  ['ru', 'gold', '1 монета, 2 монеты, 5 монет, 11 монет, 21 монета'],
  ['ru', 'worth', 'Стоит 1 монету., Стоит 2 монеты., Стоит 5 монет., Стоит 11 монет., Стоит 21 монету.'],
  ['ru', 'score-bosses', '1 босс, 2 босса, 5 боссов, 11 боссов, 21 босс'],
  ['ru', 'score-heap', '1 победа, 2 победы, 5 побед, 11 побед, 21 победа'],
  ['ru', 'method-strikes', '1 удар, 2 удара, 5 ударов, 11 ударов, 21 удар'],
  ['bg', 'gold', '1 монета, 2 монети, 5 монети, 11 монети, 21 монети'],
  ['bg', 'score-bosses', '1 бос, 2 боса, 5 боса, 11 боса, 21 боса'],
  ['bg', 'method-strikes', '1 удар, 2 удара, 5 удара, 11 удара, 21 удара'],
])('%s counts rightly in %s', (language, key, expected) => {
  expect(COUNTS.map((count) => format(language, key, count)).join(', ')).toBe(expected);
});
