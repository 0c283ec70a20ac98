import { fold } from '../../engine/names.js';
import { possibleActions } from '../../engine/places/actions.js';
import { close, open, put } from '../../engine/places/containers.js';
import { take } from '../../engine/places/explore.js';
import type { Action } from '../../engine/places/geography.js';
import { holdersOf } from '../../engine/places/holders.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { type Candidate, line, optional, serial, TYPED_LENGTH, UnclearName } from '../../game/options/options.js';
import { RefusalWithScreen } from '../../game/refusals/refusal-with-screen.js';
import { actionControls } from '../../screens/actions.js';
import { control } from '../../screens/controls.js';
import { formScreen } from '../../screens/questions.js';
import type { Screen } from '../../screens/screen.js';
import { playAction, showEach } from './moves.js';
import type { Words } from './parser/meanings.js';
import { gameWordOf, openings } from './parser/openings.js';
import { answerRiddle, isRight } from './parser/riddles.js';
import { obey } from './parser/sentence.js';
import { vocabularyOf } from './parser/vocabulary.js';

const SENTENCE_LENGTH = 200;

const sentence = {
  ...line(SENTENCE_LENGTH),
  suggest(context: Context, typed: string): Candidate[] {
    ensurePeace(context.state);
    return actionControls(context, () => true)
      .filter(({ label }) => fold(label).includes(fold(typed)))
      .map(({ label }) => ({ id: label, names: [], label: () => label }));
  },
};

/** A name that fits several things is answered with what they are. */
function withChoices(error: unknown): unknown {
  if (!(error instanceof UnclearName) || error.code !== 'ambiguous') return error;
  const names = [...new Set(error.candidates.slice(0, 5).map(({ label }) => label()))].join('; ');
  return new RefusalWithScreen(error.code, error.facts, ({ t, world }) => ({
    note: world.bare ? '' : t('did-you-mean', { names }),
  }));
}

const say = command({
  name: 'do',
  kind: 'move',
  options: { text: sentence },
  run(context, { text }): Screen {
    try {
      return obey(context, text);
    } catch (error) {
      throw withChoices(error);
    }
  },
});

/** `/do` for those who click. */
const improvise = command({
  name: 'improvise',
  kind: 'view',
  hidden: true,
  options: {},
  run({ t }): Screen {
    const question = { label: t('option-do-text'), option: 'text', most: SENTENCE_LENGTH };
    return formScreen(control('do', t('button-improvise')), question);
  },
});

/** What is typed into a riddle's form may be about the game. At a keyboard, where it is just the next line, it may be any command. */
function isNoAnswer(context: Context, { riddle }: Action, words: Words): boolean {
  if (!riddle || isRight(context, riddle, words)) return false;
  const verbs = openings(context, words);
  return (
    gameWordOf(verbs) !== undefined ||
    (context.isTerminal && verbs.length > 0) ||
    vocabularyOf(context).is('wait', words.join(' '))
  );
}

/** An action or a topic by its place in the list that a screen offered. The button's stamp vouches that the list is unchanged. */
const chosen = (['act', 'ask'] as const).map((name) =>
  command({
    name,
    emoji: '✨',
    kind: 'move',
    hidden: true,
    options: { action: serial, answer: optional(line(TYPED_LENGTH)) },
    run(context, values): Screen {
      ensurePeace(context.state);
      const action = possibleActions(context.world, context.state)[values.action] ?? refuse('nothing-happens');
      if (action.secret && !action.riddle) refuse('nothing-happens');
      if (values.answer === undefined) return playAction(context, action);
      return isNoAnswer(context, action, values.answer.split(' '))
        ? obey(context, values.answer)
        : answerRiddle(context, action, values.answer.split(' '));
    },
  }),
);

/** A holder goes by its place among the world's, since two ids may not fit in a button. */
const handle = command({
  name: 'handle',
  emoji: '✋',
  kind: 'move',
  hidden: true,
  options: { verb: line(5), holder: serial, item: optional(line(TYPED_LENGTH)) },
  run(context, { verb, holder, item }): Screen {
    const id = [...holdersOf(context.world).keys()][holder] ?? refuse('nothing-happens');
    if (item === undefined) return showEach(context, 'action', [id], verb === 'open' ? open : close);
    if (verb === 'take') return showEach(context, 'take', [item], (turn) => take(turn, item, id));
    return showEach(context, 'put', [item], (turn) => put(turn, item, id));
  },
});

export const doCommands = [say, improvise, ...chosen, handle];
