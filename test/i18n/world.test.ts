import { describe, expect, test } from 'vitest';
import { possibleActions } from '../../src/engine/places/actions.js';
import { LANGUAGES, translator } from '../../src/i18n/catalogue.js';
import { bundledWorld, worldPath } from '../../src/world/bundled.js';
import { loadWorld, passagesOf } from '../../src/world/load.js';
import { Run } from '../../src/world/simulation/run.js';
import { playOn } from '../../src/world/simulation/simulate.js';
import { wordsIn } from '../../src/world/translations/apply.js';
import { poFilesOf } from '../../src/world/translations/po-file.js';
import { adventurer } from '../world/adventurer.js';
import { messagesOf, nodesOf } from './messages.js';

const once = (work) => {
  const results = new Map();
  return (id) => results.get(id) ?? results.set(id, work(id)).get(id);
};
const passagesFor = once((id) => passagesOf(worldPath(id)).passages);
const filesFor = once((id) => poFilesOf(worldPath(id)));

const wayThrough = once((id) => {
  const run = new Run(bundledWorld(id), id === 'arcanum' ? 'human' : null, 1);
  expect(playOn(run, undefined, true).finished).toBe(true);
  return run.trail();
});

const textsOf = (world) => nodesOf(world).filter((node) => typeof node.en === 'string');

describe.each(['arcanum', 'duchess'])('%s', (id) => {
  const passages = passagesFor(id);
  const files = filesFor(id);

  test('is written in one language, and has a PO file for each of the others', () => {
    expect(passages.filter(({ versions }) => Object.keys(versions).length > 1)).toEqual([]);
    expect(['en', ...files.map(({ language }) => language)].sort()).toEqual(LANGUAGES.toSorted());
  });

  test.each(files)(
    'has no text or answer that is missing or stale in $language (world translate lists them)',
    (file) => {
      const needed = passages.filter(({ kind, path }) => kind !== 'words' || path.at(-1) === 'answers');
      expect(needed.length).toBeGreaterThan(id === 'arcanum' ? 1000 : 200);
      expect(needed.filter((passage) => !wordsIn(file.entryFor(passage))).map(({ reference }) => reference)).toEqual(
        [],
      );
    },
  );

  test('carries no translated prose, and yet reads in every language as if it did', () => {
    const [light, whole] = [bundledWorld(id), loadWorld(worldPath(id))].map(textsOf);
    expect(Object.keys(bundledWorld(id).description)).toEqual(['en']);
    for (const { text } of LANGUAGES.map(translator)) expect(light.map(text)).toEqual(whole.map(text));
  });
});

test('the bundled event is in every language', () => {
  const { passages } = passagesOf('events/goose-fair.yml');
  const texts = passages.filter(({ kind }) => kind !== 'words');
  expect(texts.length).toBeGreaterThan(20);
  expect(texts.filter(({ versions }) => !LANGUAGES.every((language) => versions[language]))).toEqual([]);
});

describe.each(LANGUAGES)('in %s', (language) => {
  const t = translator(language);

  test('every button fits a phone', () => {
    const own = [...messagesOf(language)].filter(
      ([key, text]) => key.startsWith('button-') && typeof text === 'string',
    );
    expect(own.filter(([, text]) => text.length > 34)).toEqual([]);
  });

  // The simulator knows no words, so each deed that it would try is typed here, with the language's own answer to a riddle.
  test.each(['arcanum', 'duchess'])('%s can be finished by typing its labels', (id) => {
    const world = bundledWorld(id);
    const passages = passagesFor(id);
    const file = filesFor(id).find((each) => each.language === language);
    const answerTo = ({ answers }) => {
      const passage = passages.find(({ path, source }) => path.at(-1) === 'answers' && source.startsWith(answers[0]));
      return passage && file ? wordsIn(file.entryFor(passage)).split(',')[0] : answers[0];
    };
    const { player, say } = adventurer(world, language);
    if (world.races.size > 0) player.do('hero create', { race: 'human' });
    const steps = wayThrough(id);
    let typed = 0;
    for (const [index, { line, state }] of steps.entries()) {
      const before = steps[index - 1]?.state;
      const isMeant = ({ label, riddle }) => (riddle ? line === `say ${riddle.answers[0]}` : label?.en === line);
      const action = before && line && possibleActions(world, before).find(isMeant);
      if (!action) continue;
      const { custody, hero } = player.context();
      custody.move(hero, 'action', (turn) => Object.assign(turn.state, structuredClone(before)));
      const words = action.riddle ? answerTo(action.riddle) : t.text(action.label);
      expect(say(words).refusal, words).toBeUndefined();
      expect(player.state.progress.flags, words).toEqual(state.progress.flags);
      typed++;
    }
    expect(typed).toBeGreaterThan(10);
  });
});
