import { type Server, updateServer } from '../../db/players.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import { AUTOMATIC, language, languageName } from '../../game/options/languages.js';
import { channel, integer, optional, yesNo } from '../../game/options/options.js';
import { anyWorld } from '../../game/options/things.js';
import { channelLink } from '../../i18n/markup.js';
import { COLOUR, navRow } from '../../screens/controls.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import { stoppedNote } from '../news/digest.js';
import { newsSetting, setNews } from './news.js';
import { setTimeZone, timeZone, zoneSetting } from './time-zone.js';

const MOST_CHANNELS = 50;
const MOST_DAYS = 3650;

const toggle = optional(yesNo);

export const settingsCommand = command({
  name: 'admin settings',
  kind: 'act',
  admin: true,
  options: {
    'allow-channel': optional(channel),
    'remove-channel': optional(channel),
    'all-channels': toggle,
    language: optional(language),
    world: optional(anyWorld),
    'opt-in-dms': toggle,
    undo: toggle,
    trading: toggle,
    stakes: toggle,
    'news-channel': optional(channel),
    news: toggle,
    private: toggle,
    'account-age': optional(integer(0, MOST_DAYS)),
    'hide-world': optional(anyWorld),
    'show-world': optional(anyWorld),
    'time-zone': optional(timeZone),
  },
  run(context, values): Screen {
    const { db, server, services } = context;
    if (services.dmsOptIn && values['opt-in-dms'] === false) refuse('dms-host-rule');
    const kept = values['all-channels'] ? [] : server.channels.filter((id) => id !== values['remove-channel']);
    const stillHidden = server.hiddenWorlds.filter((id) => id !== values['show-world']);
    const changes: Partial<Server> = {
      channels: [...new Set([...kept, ...only(values['allow-channel'])])],
      language: values.language === AUTOMATIC ? null : (values.language ?? server.language),
      world: values.world ?? server.world,
      dmsOptIn: values['opt-in-dms'] ?? server.dmsOptIn,
      undo: values.undo ?? server.undo,
      trading: values.trading ?? server.trading,
      stakes: values.stakes ?? server.stakes,
      private: values.private ?? server.private,
      accountAge: values['account-age'] ?? server.accountAge,
      hiddenWorlds: [...new Set([...stillHidden, ...only(values['hide-world'])])],
    };
    if ((changes.channels?.length ?? 0) > MOST_CHANNELS) refuse('too-many-channels', { most: MOST_CHANNELS });
    // Looking at the settings writes nothing, and so stays out of the log.
    if (Object.values(values).some((value) => value !== undefined)) updateServer(db, server, changes);
    const start = context.startingWorld;
    if ((values.world ?? values['hide-world']) && server.hiddenWorlds.includes(start.id))
      refuse('starting-world-hidden', { world: start.name });
    setNews(context, values['news-channel'], values.news);
    if (values['time-zone']) setTimeZone(context, values['time-zone']);
    const { t } = context;
    const state = (isOn: boolean): string => t(isOn ? 'switch-on' : 'switch-off');
    const text = t('server-settings', {
      channels: server.channels.map(channelLink).join(' ') || t('all-channels'),
      language: server.language ? languageName(server.language) : t('language-auto'),
      world: start.name,
      optIn: state(services.dmsOptIn || server.dmsOptIn),
      undo: state(server.undo),
      trading: state(server.trading),
      stakes: state(server.stakes),
      private: state(server.private),
    });
    const hiddenNames = context.services.library
      .list(server.id)
      .filter(({ id }) => server.hiddenWorlds.includes(id))
      .map(({ name }) => t.text(name));
    return {
      note: stoppedNote(context),
      title: `⚙️ ${server.name}`,
      text: lines(
        text,
        newsSetting(context),
        zoneSetting(context),
        t('server-account-age', { days: server.accountAge }),
        hiddenNames.length > 0 && t('server-hidden-worlds', { worlds: hiddenNames.join(', ') }),
      ),
      colour: COLOUR.plain,
      rows: [
        navRow(t, 'admin setup', 'admin check', 'admin stats', 'admin transfers'),
        navRow(t, 'admin reports', 'admin sanctions', 'admin log'),
      ],
      private: true,
    };
  },
});
