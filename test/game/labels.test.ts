import { expect, it } from 'vitest';
import { slashCommands } from '../../src/discord/definitions.js';
import { labelOf } from '../../src/discord/markdown.js';
import { OFFERED } from '../../src/features/list.js';
import { visibleOptions } from '../../src/game/command.js';
import { execute } from '../../src/game/execute.js';
import { LABEL_LENGTH } from '../../src/game/options/options.js';
import { LANGUAGES } from '../../src/i18n/catalogue.js';
import { EVERY_OPTION, likelyValue } from '../options.js';
import { Server, startFight, twoHeroes } from '../players.js';
import { veteran } from '../veterans.js';

const SUGGESTING = EVERY_OPTION.filter(({ option }) => option.suggest);

/** What a command would be given for what was sent, or else its refusal. */
function received(player, { definition, name, option }, sent: string) {
  const probe = { ...definition, options: { [name]: option }, run: (_, values) => values };
  return player.server.game.peek(player.request(definition.name), (context) => {
    try {
      return execute(context, probe, { [name]: sent });
    } catch (error) {
      return error.code ?? error;
    }
  });
}

/** Tries the labels of these options, and returns those that had none to try. */
function tryLabels(player, options) {
  return options.filter((entry) => {
    const suggestions = player.suggest(entry.definition.name, entry.name);
    for (const { label, value } of suggestions) {
      const sent = labelOf(label, LABEL_LENGTH);
      const where = `/${entry.definition.name} ${entry.name}:${sent}`;
      expect(received(player, entry, sent), where).toEqual(received(player, entry, value));
    }
    return suggestions.length === 0;
  });
}

it.each(LANGUAGES)('takes every suggestion’s label for its value, in %s', (locale) => {
  const server = new Server();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => Object.assign(veteran(server, name, 'human', 150), { locale }));
  const novice = Object.assign(server.hero('Cy'), { locale, admin: true });
  // A move stores the new language, which every suggestion would otherwise write and roll back.
  for (const player of [ann, bob, novice]) player.do('look');
  let untried = [novice, ann].reduce((options, player) => tryLabels(player, options), SUGGESTING);
  tryLabels(ann, SUGGESTING);
  // Each command in turn makes saves, listings, matches and fights for the others to suggest.
  for (const definition of OFFERED.filter(({ name }) => name !== 'settings')) {
    for (const [player, person] of [
      [ann, bob],
      [novice, ann],
    ]) {
      const values = visibleOptions(definition)
        .filter(([, { required }]) => required)
        .map(([name, option]) => [name, likelyValue(option, player.suggest(definition.name, name), { person })]);
      player.try(definition.name, Object.fromEntries(values));
      untried = tryLabels(player, untried);
    }
    if (ann.state.fight) ann.try('flee');
  }
  // A few suggest nothing in any of these games. They share the code of the rest.
  expect(untried.length).toBeLessThan(SUGGESTING.length / 4);
});

it('saves into the slot that a label names, even when the label is out of date', () => {
  const { server, ann } = twoHeroes();
  ann.do('save', { name: 'camp' });
  const [{ label }] = ann.suggest('save', 'name');
  startFight(ann);
  ann.do('flee');
  server.wait(600_000);
  ann.do('save', { name: labelOf(label, LABEL_LENGTH) });
  expect(server.rows('select name from saves')).toEqual([{ name: 'camp' }]);
});

it('leaves room for a label in every option that suggests', () => {
  const all = (definitions) => definitions.flatMap((definition) => [definition, ...all(definition.options ?? [])]);
  const cramped = all(slashCommands()).filter(
    ({ autocomplete, max_length }) => autocomplete && max_length < LABEL_LENGTH,
  );
  expect(cramped).toEqual([]);
});

it('takes a choice or a day by its name in any language', () => {
  const { ann } = twoHeroes();
  expect(ann.do('nim start', { rules: 'Кегли' }).text).toContain('Kayles');
  expect(ann.do('descent board', { day: 'вчера' }).text).toContain('Dec 31');
});
