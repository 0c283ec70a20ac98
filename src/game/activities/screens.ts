import type { Translator } from '../../i18n/catalogue.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, control } from '../../screens/controls.js';
import type { Control, Screen } from '../../screens/screen.js';
import { lines } from '../../screens/screen.js';
import type { ActivityRules, ActivityView } from './kind.js';
import type { Activity } from './store.js';

/** A challenge that is open, with its terms, or that came to nothing. */
export function challengeScreen({ t, activity, status, deadline, names }: ActivityView<object>, terms: string): Screen {
  const text = t(`challenge-${status}`, { name: names[1] ?? '', when: time(deadline) });
  if (status !== 'offered') return { text, colour: COLOUR.defeat };
  const args = { activity: activity.id };
  const answers = [
    control('activity accept', t('button-accept'), args, 'success'),
    control('activity decline', t('button-decline'), args, 'danger'),
  ];
  return { text: lines(terms, text), colour: COLOUR.plain, rows: [answers] };
}

export function claimControl(t: Translator, { id }: Activity): Control {
  return control('activity claim', t('button-claim'), { activity: id });
}

export function showControl(
  t: Translator,
  { words, emoji }: Pick<ActivityRules<object>, 'words' | 'emoji'>,
  id: number,
): Control {
  return { ...control('activity show', t(words.show), { activity: id }), emoji };
}
