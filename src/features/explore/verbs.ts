import { exactMatches, fold, soleMatch } from '../../engine/names.js';
import { objectsAtHand, perform, possibleActions, USE, useItem, useThing } from '../../engine/places/verbs.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import type { World } from '../../engine/world.js';
import { type Command, command, execute, visibleOptions } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { type Candidate, line, resolve, serial } from '../../game/options.js';
import { showMove } from '../../game/present.js';
import { candidates } from '../../game/things.js';
import { LANGUAGES, translator } from '../../i18n/catalogue.js';
import { actionLabel } from '../../screens/place-entries.js';
import type { Screen } from '../../screens/screen.js';

/** The commands that a typed sentence can reach in any world, by the catalogue's `verb-…` words. */
const STOCK = ['look', 'go', 'take', 'drop', 'talk', 'inventory'];
const MOST_VERB_WORDS = 3;

function stockWords({ t, world }: Context, key: string): string[] {
  const languages = LANGUAGES.filter((language) => language === t.language || world.languages.includes(language));
  return languages.flatMap((language) => translator(language)(`verb-${key}`).split(', '));
}

export function worldVerbs({ verbs }: World): { id: string; names: string[] }[] {
  return [...verbs.values()].map(({ id, name, synonyms }) => ({ id, names: [...Object.values(name), ...synonyms] }));
}

/** The world's own verbs come first, so that it can take a stock word over. */
function vocabulary(context: Context): { id: string; names: string[]; stock?: Command }[] {
  return [
    ...worldVerbs(context.world),
    ...STOCK.map((id) => ({ id, names: stockWords(context, id), stock: context.services.commands.get(id) })),
    { id: USE, names: stockWords(context, USE) },
  ];
}

/** One object if the words name one; otherwise two, wherever the words can be split into a pair that is at hand. */
function objectsNamed(
  context: Context,
  words: readonly string[],
  strip: (words: readonly string[]) => string,
): string[] {
  if (words.length === 0) return [];
  const here = candidates(context, objectsAtHand(context.world, context.state));
  const named = (part: readonly string[]): Candidate | undefined => soleMatch(here, strip(part));
  if (!named(words)) {
    for (let split = 1; split < words.length; split++) {
      const first = named(words.slice(0, split));
      const second = first && named(words.slice(split));
      if (first && second) return [first.id, second.id];
    }
  }
  return [resolve(context, { here: () => here, missing: 'not-seen' }, strip(words))];
}

function act(context: Context, verb: string, objects: readonly string[]): Screen {
  const lone = verb === USE && objects.length === 1 ? objects[0] : undefined;
  return showMove(context, 'action', (turn) => {
    if (lone === undefined) perform(turn, verb, objects);
    else if (lone in turn.state.player.inventory) useItem(turn, lone);
    else useThing(turn, lone);
  });
}

function obey(context: Context, sentence: string): Screen {
  const { world, state } = context;
  const labelled = possibleActions(world, state).find(
    (action) => fold(actionLabel(context, action)) === fold(sentence),
  );
  if (labelled) return act(context, labelled.verb, labelled.objects);

  const words = sentence.split(' ');
  const fillers = new Set(stockWords(context, 'fillers'));
  const strip = (part: readonly string[]): string => {
    const first = part.findIndex((word) => !fillers.has(word.toLowerCase()));
    return part.slice(Math.max(0, first)).join(' ');
  };
  const verbs = vocabulary(context);
  for (let length = Math.min(MOST_VERB_WORDS, words.length); length > 0; length--) {
    const [verb] = exactMatches(verbs, words.slice(0, length).join(' '));
    if (!verb) continue;
    const rest = words.slice(length);
    if (!verb.stock) return act(context, verb.id, objectsNamed(context, rest, strip));
    const [option] = visibleOptions(verb.stock);
    return execute(context, verb.stock, option && rest.length > 0 ? { [option[0]]: strip(rest) } : {});
  }
  return refuse('unknown-command', { name: words[0] ?? '' });
}

const sentence = {
  ...line(200),
  suggest(context: Context, typed: string): Candidate[] {
    const labels = possibleActions(context.world, context.state).map((action) => actionLabel(context, action));
    return labels
      .filter((label) => fold(label).includes(fold(typed)))
      .map((id) => ({ id, names: [], label: () => id }));
  },
};

const say = command({
  name: 'do',
  kind: 'move',
  options: { text: sentence },
  run: (context, { text }) => obey(context, text),
});

/** An action by its place in the list that a screen offered. The button's stamp vouches that the list is unchanged. */
const chosen = command({
  name: 'act',
  kind: 'move',
  hidden: true,
  options: { action: serial },
  run(context, values) {
    ensurePeace(context.state);
    const { verb, objects } = possibleActions(context.world, context.state)[values.action] ?? refuse('nothing-happens');
    return showMove(context, 'action', (turn) => perform(turn, verb, objects));
  },
});

export const verbCommands = [say, chosen];
