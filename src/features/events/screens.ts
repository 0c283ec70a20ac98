import type { EventRow } from '../../db/events.js';
import type { Translator } from '../../i18n/catalogue.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, control } from '../../screens/controls.js';
import { type Control, paragraphs, type Screen } from '../../screens/screen.js';

export function eventControl(t: Translator, { id, name }: EventRow): Control {
  return control('event show', t.text(name), { event: id }, 'primary');
}

/** It names nobody, so it can stay in a channel for good. */
export function announcement(t: Translator, event: EventRow): Screen {
  return {
    title: `🎪 ${t.text(event.name)}`,
    text: event.isRunning
      ? paragraphs(t.text(event.description), t('event-ends', { when: time(event.endsAt ?? 0) }))
      : t('event-closed'),
    colour: COLOUR.goods,
    rows: [[{ ...eventControl(t, event), label: t(event.isRunning ? 'event-join' : 'event-who') }]],
    shared: true,
  };
}
