import { eq } from 'drizzle-orm';
import { updateServer } from '../../db/players.js';
import { countRows } from '../../db/queries.js';
import { adminLog } from '../../db/schema/conduct.js';
import { refuse } from '../../engine/refusal.js';
import { zoneName } from '../../engine/time-zones.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Warning } from '../../game/feature.js';
import { AUTOMATIC, language, languageName } from '../../game/options/languages.js';
import { channel, hidden, TYPED_LENGTH, yesNo } from '../../game/options/options.js';
import { LANGUAGES, languageOf, translator } from '../../i18n/catalogue.js';
import { channelLink } from '../../i18n/markup.js';
import { COLOUR, control, navRow } from '../../screens/controls.js';
import { formScreen } from '../../screens/questions.js';
import {
  type ArgsOf,
  type Control,
  lines,
  MENU_LENGTH,
  paragraphs,
  type Row,
  type Screen,
} from '../../screens/screen.js';
import { playMessage } from '../help/door.js';
import { stoppedNote } from '../news/digest.js';
import { newsSetting, setNews } from './news.js';
import { setTimeZone, timeZone, zoneLabel, zoneSetting } from './time-zone.js';

/** From west to east, as many as a menu takes beside the way to any other. */
const COMMON_ZONES = `Pacific/Honolulu America/Los_Angeles America/Denver America/Mexico_City America/Chicago
  America/New_York America/Bogota America/Sao_Paulo UTC Europe/London Europe/Berlin Africa/Lagos Europe/Sofia
  Africa/Johannesburg Europe/Moscow Asia/Dubai Asia/Yekaterinburg Asia/Kolkata Asia/Jakarta Asia/Singapore Asia/Tokyo
  Australia/Sydney Pacific/Auckland`.split(/\s+/);

function menusOf({ t, request, now }: Context): Row[] {
  const pick = (emoji: string, label: string, args: ArgsOf<'admin setup'>): Control => ({
    ...control('admin setup', label, args),
    emoji,
  });
  const channels = request.listChannels?.() ?? [];
  const some = <T>(all: readonly T[]): T[] => all.slice(0, MENU_LENGTH - 1);
  const homes = some(channels).map(({ id, name }) => pick('⚔️', `#${name}`, { 'game-channel': id }));
  const posts = some(channels.filter(({ canPost }) => canPost)).map(({ id, name }) =>
    pick('📰', `#${name}`, { 'news-channel': id }),
  );
  const languages = LANGUAGES.map((id) => pick('💬', languageName(id), { language: id }));
  const zones = COMMON_ZONES.map((zone) => pick('🕛', zoneLabel(zone, now), { 'time-zone': zone }));
  return [
    {
      placeholder: t('setup-channel'),
      options: homes.length > 0 ? [pick('🌍', t('setup-all-channels'), { 'all-channels': true }), ...homes] : [],
    },
    {
      placeholder: t('setup-news'),
      options: posts.length > 0 ? [pick('✖️', t('setup-no-news'), { news: false }), ...posts] : [],
    },
    {
      placeholder: t('setup-language'),
      options: [pick('🌍', t('language-auto'), { language: AUTOMATIC }), ...languages],
    },
    { placeholder: t('setup-zone'), options: [...zones, pick('✏️', t('setup-other-zone'), { ask: true })] },
  ];
}

function setupScreen(context: Context): Screen {
  const { t, server, isTerminal } = context;
  const standing = lines(
    t('setup-channels', { channels: server.channels.map(channelLink).join(' ') || t('all-channels') }),
    t('setup-speaks', { language: server.language ? languageName(server.language) : t('language-auto') }),
  );
  const play = isTerminal
    ? []
    : [{ ...control('admin setup', t('setup-post'), { post: true }, 'primary'), emoji: '📌' }];
  return {
    note: stoppedNote(context),
    title: `🧭 ${t('button-admin-setup')}`,
    text: paragraphs(lines(standing, newsSetting(context), zoneSetting(context)), !isTerminal && t('setup-help')),
    colour: COLOUR.plain,
    rows: [...menusOf(context), [...play, ...navRow(t, 'admin check', 'admin settings')]],
    private: true,
  };
}

/** The message is this request's own answer, so it needs no right to post. Its buttons work only where the game does. */
function postPlayMessage(context: Context): Screen {
  const { server, request, t } = context;
  if (server.channels.length > 0 && !request.channels?.some((id) => server.channels.includes(id)))
    refuse('setup-post-elsewhere', { channels: server.channels.map(channelLink).join(' ') });
  context.forLog = {};
  return playMessage(translator(languageOf(server.language) ?? t.language));
}

export const setupCommand = command({
  name: 'admin setup',
  emoji: '🧭',
  kind: 'act',
  admin: true,
  options: {
    'game-channel': hidden(channel),
    'all-channels': hidden(yesNo),
    'news-channel': hidden(channel),
    news: hidden(yesNo),
    language: hidden(language),
    'time-zone': hidden(timeZone),
    ask: hidden(yesNo),
    post: hidden(yesNo),
  },
  run(context, values): Screen {
    const { t, db, server } = context;
    const { 'game-channel': home, language: chosen, 'time-zone': zone } = values;
    if (values.post) return postPlayMessage(context);
    if (values.ask) {
      const question = {
        label: t('setup-asks-zone'),
        option: 'time-zone',
        most: TYPED_LENGTH,
        preset: zoneName(server.zones),
      };
      return formScreen(control('admin setup', t('setup-zone')), question);
    }
    if (home || values['all-channels']) updateServer(db, server, { channels: home ? [home] : [] });
    if (chosen) updateServer(db, server, { language: chosen === AUTOMATIC ? null : chosen });
    if (zone) setTimeZone(context, zone);
    setNews(context, values['news-channel'], values.news);
    return setupScreen(context);
  },
});

/** Offers the set-up to each admin once, until any has changed anything. */
export function setupOffer({ t, db, server, request }: Context): Warning[] {
  const isFresh = request.channels && request.command !== 'admin setup' && server.channels.length === 0;
  if (!isFresh || countRows(db, adminLog, eq(adminLog.serverId, server.id)) > 0) return [];
  return [{ id: 'setup-offered', text: t('setup-offer'), button: 'admin setup' }];
}
