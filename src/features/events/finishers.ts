import type { EventRow } from '../../db/events.js';
import { honouredName } from '../../game/members/names.js';
import type { ServerContext } from '../../game/server-context.js';
import type { Translator } from '../../i18n/catalogue.js';
import { only } from '../../screens/screen.js';
import { finishersOf } from './lifecycle.js';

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
