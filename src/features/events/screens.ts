import type { EventRow } from '../../db/events.js';
import { honouredName } from '../../game/members/names.js';
import type { ServerContext } from '../../game/server-context.js';
import type { Translator } from '../../i18n/catalogue.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, control } from '../../screens/controls.js';
import { type Control, only, paragraphs, type Screen } from '../../screens/screen.js';
import { finishersOf } from './lifecycle.js';

export function eventControl(t: Translator, { id, name }: EventRow): Control {
  return control('event show', t.text(name), { event: id }, 'primary');
}

/** It names nobody, so it can stay in a channel for good. */
export function announcement(t: Translator, event: EventRow): Screen {
  return {
    title: `🎪 ${t.text(event.name)}`,
    text: paragraphs(t.text(event.description), t('event-ends', { when: time(event.endsAt ?? 0) })),
    colour: COLOUR.goods,
    rows: [[{ ...eventControl(t, event), label: t('event-join') }]],
    shared: true,
  };
}

export function finishersText(
  context: ServerContext,
  t: Translator,
  event: EventRow,
  most: number,
): string | undefined {
  const { quests = [], monsters = [] } = event.goal ?? {};
  if (quests.length + monsters.length === 0) return undefined;
  const finishers = finishersOf(context, event);
  const names = only(...finishers.slice(0, most).map((playerId) => honouredName(context, event.world, playerId)));
  if (finishers.length === 0) return t(event.isRunning ? 'event-nobody-yet' : 'event-nobody');
  return t('event-finishers', {
    count: finishers.length,
    names: [...names, ...only(finishers.length > most && '…')].join(', '),
  });
}
