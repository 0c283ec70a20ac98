import { updateServer } from '../../db/players.js';
import { schedule } from '../../db/queue.js';
import { fold } from '../../engine/names.js';
import { offsetIn, UTC, withZone, zoneName } from '../../engine/time-zones.js';
import type { Context } from '../../game/context.js';
import { type Candidate, type Option, resolve, TYPED_LENGTH, thing } from '../../game/options/options.js';
import { time } from '../../i18n/markup.js';
import { NEWS_JOB, newsChannelOf } from '../news/store.js';
import { WAR_JOB } from '../war/lifecycle.js';

/** As in `Asia/Kolkata (UTC+5:30)`. */
export function zoneLabel(zone: string, now: number): string {
  const minutes = offsetIn(zone, now) / 60_000;
  const [hours, rest] = [Math.floor(Math.abs(minutes) / 60), Math.abs(minutes) % 60];
  return zone === UTC ? zone : `${zone} (UTC${minutes < 0 ? '−' : '+'}${hours}${rest ? `:${rest}` : ''})`;
}

const zones = {
  here: (): Candidate[] =>
    [UTC, ...Intl.supportedValuesOf('timeZone')].map((id) => ({
      id,
      names: [id, id.slice(id.lastIndexOf('/') + 1)],
      label: () => id,
    })),
  missing: 'no-such-zone',
};

/** A zone has several names, and the list holds only one of each: Calcutta, say, and not Kolkata. */
function knownAs(typed: string): string | undefined {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: typed }).resolvedOptions();
    return fold(timeZone) === fold(typed) ? timeZone : typed;
  } catch {
    return undefined;
  }
}

/** An IANA name, or its city alone. */
export const timeZone: Option<string> = {
  ...thing(zones),
  read(context, given) {
    const typed = String(given).trim().slice(0, TYPED_LENGTH);
    const city = typed.replaceAll(' ', '_');
    const names = typed.includes('/') ? [typed] : ['Europe', 'Asia', 'America'].map((area) => `${area}/${city}`);
    return names.map(knownAs).find(Boolean) ?? resolve(context, zones, typed);
  },
};

export function setTimeZone({ db, server, now }: Context, name: string): void {
  if (name === zoneName(server.zones)) return;
  updateServer(db, server, { zones: withZone(server.zones, name, now) });
  // These wait for a midnight, which may now come sooner.
  schedule(db, { serverId: server.id, name: WAR_JOB });
  if (newsChannelOf(db, server.id)) schedule(db, { serverId: server.id, name: NEWS_JOB });
}

export function zoneSetting({ t, server, midnight }: Context): string {
  return t('server-time-zone', { zone: zoneName(server.zones), when: time(midnight) });
}
