import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { translateWorld } from '../../src/host/world-tools.js';
import { languageOf, translator } from '../../src/i18n/catalogue.js';
import { orFaults } from '../../src/world/fault.js';
import { loadWorld } from '../../src/world/load.js';
import { asOneFile } from '../../src/world/yaml/one-file.js';
import { adventurer } from './adventurer.js';
import { load } from './drafts.js';

const WORLD = `start: hall
items:
  lamp: { name: Lamp, synonyms: [light], description: It is "dim". }
  key: { name: { en: Key, pt-BR: Chave } }
places:
  hall: { name: Hall, look: A long hall., items: [lamp, key] }
`;
const WORDS = { Lamp: 'Lampião', light: 'luz, lume', 'A long hall.': 'Um longo saguão.', Hall: 'Saguão' };

let folder: string;
let printed: string[];
const at = (name) => join(folder, name);
const po = () => readFileSync(at('castle.pt-BR.po'), 'utf8');
const translate = (path = 'castle.yml') => translateWorld(translator(), at(path), 'pt-BR');
const filled = (text) =>
  text.replace(/^msgid "(.+)"\nmsgstr ""/gm, (entry, source) =>
    WORDS[source] ? `msgid "${source}"\nmsgstr "${WORDS[source]}"` : entry,
  );
const lineOf = (text, words) => text.split('\n').findIndex((line) => line.includes(words)) + 1;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'arcanum-po-'));
  printed = [];
  vi.spyOn(console, 'log').mockImplementation((line) => printed.push(line));
  writeFileSync(at('castle.yml'), `languages: [en, pt-BR]\n${WORLD}`);
  translate();
  writeFileSync(at('castle.pt-BR.po'), filled(po()));
});

afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

it('starts from the translations that the YAML has', () => {
  expect(po()).toContain('msgid "Key"\nmsgstr "Chave"');
  expect(printed).toEqual([expect.stringContaining('Texts: 6. Translated: 1. To check again: 0.')]);
});

it('is played in its language, with its words, and in the main one where it has nothing', () => {
  const { say } = adventurer(loadWorld(at('castle.yml')), 'pt-BR');
  expect(say('olhar').text).toContain('Um longo saguão.');
  expect(say('pegar lume').text).toContain('Lampião');
  expect(say('examinar lampião').text).toContain('It is "dim".');
});

it('keeps what is done, marks what has changed, and revives what comes back', () => {
  writeFileSync(at('castle.pt-BR.po'), po().replace('#: places.hall.look', '# Ask the author\n#: places.hall.look'));
  translate();
  const before = po();
  translate();
  expect(po()).toBe(before);
  writeFileSync(
    at('castle.yml'),
    WORLD.replace('{ en: Key, pt-BR: Chave }', 'Key').replace('long', 'short').replace('synonyms: [light], ', ''),
  );
  const lookOf = () => translator('pt-BR').text(loadWorld(at('castle.yml')).places.get('hall').look[0].text);
  expect(lookOf()).toBe('A short hall.');
  translate();
  expect(po()).toContain(
    '# Ask the author\n#: places.hall.look\n#, fuzzy\n#| msgid "A long hall."\nmsgid "A short hall."\nmsgstr "Um longo saguão."',
  );
  expect(po()).toContain('#~ msgstr "luz, lume"');
  expect(lookOf()).toBe('A short hall.');
  writeFileSync(at('castle.pt-BR.po'), po().replace('#, fuzzy\n', '').replace('longo', 'curto'));
  expect(lookOf()).toBe('Um curto saguão.');
  writeFileSync(at('castle.yml'), `languages: [en, pt-BR]\n${WORLD}`);
  translate();
  expect(po()).toContain('\nmsgstr "luz, lume"');
});

it.each([
  ['wrapped', (text) => text.replace('msgstr "Um longo saguão."', 'msgstr ""\n"Um longo "\n"saguão."')],
  ['with a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  [
    'with more headers and flags',
    (text) =>
      text
        .replace('"MIME', '"Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n"X-Generator: Poedit 3.6\\n"\n"MIME')
        .replace('msgid "A long', '#, max-length:80\nmsgid "A long'),
  ],
])('reads a file that is saved %s', (_, saved) => {
  const clean = loadWorld(at('castle.yml'));
  writeFileSync(at('castle.pt-BR.po'), saved(po()));
  expect(loadWorld(at('castle.yml'))).toEqual(clean);
});

it.each([
  ['a lost quote', '"Lampião"', '"Lampião', 'Lampião', 'fault-po'],
  ['a quote inside a text', '"Lampião"', '"O "velho" lampião"', 'velho', 'fault-po'],
  ['a merge conflict', '#: places.hall.look', '<<<<<<< HEAD', '<<<<', 'fault-po'],
  ['a lost translation', 'msgstr "Lampião"\n', '', 'msgid "Lamp"', 'fault-po'],
  ['a name that is too long', 'Lampião', 'L'.repeat(61), 'msgid "Lamp"', 'fault-too-long'],
])('refuses %s with its line', (_, good, bad, words, code) => {
  const broken = po().replace(good, bad);
  writeFileSync(at('castle.pt-BR.po'), broken);
  const { faults } = orFaults(() => loadWorld(at('castle.yml')));
  expect(faults).toMatchObject([{ file: at('castle.pt-BR.po'), line: lineOf(broken, words), code }]);
  if (code === 'fault-po') expect(translate).toThrow();
  expect(po()).toBe(broken);
});

it('lies in a world that is a folder, under any usual spelling of its language', () => {
  mkdirSync(at('keep'));
  writeFileSync(at('keep/world.yml'), WORLD.replace('{ en: Key, pt-BR: Chave }', 'Key'));
  writeFileSync(at('keep/pt_BR.po'), po());
  writeFileSync(at('keep/messages.po'), 'Not ours.');
  expect(loadWorld(at('keep')).languages).toEqual(['en', 'pt-BR']);
  translate('keep');
  expect(printed.at(-1)).toContain('pt_BR.po is up to date. Texts: 6. Translated: 5.');
});

it('goes into one file for an upload', () => {
  expect(load(asOneFile(at('castle.yml')).toString()).world).toEqual(loadWorld(at('castle.yml')));
});

it('translates an add-on', () => {
  writeFileSync(at('pond.yml'), 'extends: duchess\nitems: { duck: { name: Lamp } }\nplaces: { hall: { items: duck } }');
  translate('pond.yml');
  writeFileSync(at('pond.pt-BR.po'), filled(readFileSync(at('pond.pt-BR.po'), 'utf8')));
  expect(loadWorld(at('pond.yml')).items.get('duck').name).toEqual({ en: 'Lamp', 'pt-BR': 'Lampião' });
});

it('leaves an add-on’s new name in place of the base’s translations, and repeats none of its languages', () => {
  writeFileSync(at('hat.yml'), 'extends: duchess\nitems: { helmet: { name: Lamp }, boots: { name: Clogs } }');
  translate('hat.yml');
  writeFileSync(at('hat.pt-BR.po'), filled(readFileSync(at('hat.pt-BR.po'), 'utf8')));
  const { items } = loadWorld(at('hat.yml'));
  expect([items.get('helmet').name, items.get('boots').name]).toEqual([
    { en: 'Lamp', 'pt-BR': 'Lampião' },
    { en: 'Clogs' },
  ]);
  expect(asOneFile(at('hat.yml')).toString()).toContain('languages: []');
});

it('translates the names of things that go by their ids, whatever they are called', () => {
  writeFileSync(
    at('shed.yml'),
    'start: Hall\nitems: { Lamp: }\nplaces: { Hall: { items: Lamp, details: { light: A long hall., x: { synonyms: constructor, text: Odd. } } } }',
  );
  translate('shed.yml');
  writeFileSync(at('shed.pt-BR.po'), filled(readFileSync(at('shed.pt-BR.po'), 'utf8')));
  const { say } = adventurer(loadWorld(at('shed.yml')), 'pt-BR');
  expect(say('olhar').text).toMatch(/Saguão.*Lampião/s);
  expect(say('examinar luz').text).toContain('Um longo saguão.');
});

it('asks again for a translation of one use alone, once that use may have moved', () => {
  const shed = (...verbs) =>
    writeFileSync(
      at('shed.yml'),
      `start: a\nplaces: { a: { actions: [${verbs.map((verb) => `{ verb: ${verb}, say: ${verb === 'dig' ? 'No.' : 'Done.'} }`)}] } }`,
    );
  const read = () => readFileSync(at('shed.pt-BR.po'), 'utf8');
  shed('jump', 'sing');
  translate('shed.yml');
  writeFileSync(at('shed.pt-BR.po'), `${read()}\nmsgctxt "places.a.actions.1.say"\nmsgid "Done."\nmsgstr "Cantado."\n`);
  translate('shed.yml');
  expect(read()).toMatch(/^(?!.*fuzzy).*Cantado/s);
  shed('dig', 'jump', 'sing');
  translate('shed.yml');
  expect(read()).toContain('#, fuzzy\nmsgctxt "places.a.actions.1.say"');
});

it('does not take the YAML’s old translation for that of a changed text', () => {
  writeFileSync(at('castle.yml'), `languages: [en, pt-BR]\n${WORLD.replace('en: Key', 'en: Lock')}`);
  translate();
  expect(po()).toContain('#, fuzzy\n#| msgid "Key"');
});

it('lends a bundled translation to no other world that happens to say the same', () => {
  expect(translator('ru').text({ en: 'Nobody is in.' })).toBe('Nobody is in.');
});

it.each([
  ['es-ES', 'es'],
  ['es-419', 'es'],
  ['pt-BR', 'pt-BR'],
  ['pt_br.UTF-8', 'pt-BR'],
  ['pt_PT', 'pt-BR'],
  ['pt', 'pt-BR'],
  ['en-GB', 'en'],
  ['zh-CN', undefined],
])('serves the locale %s in %s', (locale, language) => expect(languageOf(locale)).toBe(language));

it('reads a text of another region before one of another language', () => {
  expect(translator('es').text({ en: 'Car', 'es-MX': 'Carro' })).toBe('Carro');
  expect(translator('pt-BR').text({ en: 'Train', pt: 'Comboio' })).toBe('Comboio');
});
