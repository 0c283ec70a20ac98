import { LRUCache } from 'lru-cache';
import { refuse } from '../engine/refusal.js';
import { nav } from '../screens/controls.js';
import { isMenu, likelyFirst, type Question, type Screen, withLastRow } from '../screens/screen.js';
import { command } from './command.js';
import type { Context } from './context.js';

/** Each player's latest form. Discord closes one when it is sent, and a button has no room for what was typed. */
const forms = new LRUCache<string, Screen>({ max: 500, ttl: 30 * 60_000, ttlAutopurge: true });

const keyOf = ({ server, player }: Context): string => `${server.id} ${player.userId}`;

export function noteForm(context: Context, screen: Screen): Screen {
  if (screen.form) forms.set(keyOf(context), screen);
  return screen;
}

/** Adds to the refusal of a form the way back to it, with all that was typed. */
export function withFormAgain(context: Context, refusal: Screen): Screen {
  const { t, request } = context;
  const shown = forms.get(keyOf(context));
  const { form } = shown ?? {};
  const isSent = request.click && form?.control.command === request.command;
  if (!isSent || !form.questions.some(({ option }) => request.args[option] !== undefined)) return refusal;
  const filled = (question: Question): Question => {
    const typed = request.args[question.option];
    return { ...question, preset: typed === undefined ? undefined : String(typed).slice(0, question.most) };
  };
  const [first, ...others] = form.questions;
  noteForm(context, { ...shown, form: { ...form, questions: [filled(first), ...others.map(filled)] } });
  const rows = withLastRow(refusal, [nav(t, 'form again', undefined, 'primary')]);
  return { ...refusal, rows: rows.map((row) => (isMenu(row) ? row : likelyFirst(row))) };
}

export const formAgain = command({
  name: 'form again',
  emoji: '✏️',
  kind: 'view',
  hidden: true,
  anywhere: true,
  options: {},
  run: (context): Screen => forms.get(keyOf(context)) ?? refuse('form-forgotten'),
});
