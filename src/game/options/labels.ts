import { Refusal } from '../../engine/refusal.js';
import { cleanLine, clip, unmarked } from '../../i18n/markup.js';
import type { Context } from '../context.js';
import type { Argument } from '../request.js';
import { type Candidate, LABEL_LENGTH, type Option } from './options.js';

/** What follows this in a label is a detail, such as a price or a count, which may have changed since it was shown. */
const DETAIL = ' · ';

function suggested(context: Context, suggest: Option<unknown>['suggest']): readonly Candidate[] {
  try {
    return suggest?.(context, '') ?? [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Discord's client sends a suggestion's label in place of its value after a paste or an edit. This puts the value back. */
export function valueBehind(context: Context, option: Option<unknown>, given: Argument): Argument {
  if (typeof given !== 'string' || given.length > LABEL_LENGTH || context.request.click) return given;
  const all = suggested(context, option.suggestAll ?? option.suggest);
  if (all.some(({ id }) => id === given)) return given;
  const candidates = option.suggestAll ? suggested(context, option.suggest) : all;
  const typed = cleanLine(given);
  const labels = candidates.map(({ id, label }) => ({
    id,
    shown: cleanLine(clip(unmarked(label()).trim(), LABEL_LENGTH)),
  }));
  let fitting = labels.filter(({ shown }) => shown === typed);
  const [head, detail] = typed.split(DETAIL);
  if (fitting.length === 0 && detail) fitting = labels.filter(({ shown }) => shown.startsWith(head + DETAIL));
  const [first] = fitting;
  return first && fitting.every(({ id }) => id === first.id) ? first.id : given;
}
