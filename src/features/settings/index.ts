import { updatePlayer } from '../../db/players.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { AUTOMATIC, language, languageName } from '../../game/languages.js';
import { acceptsDms } from '../../game/letters.js';
import { optional, yesNo } from '../../game/options.js';
import { buttonsOrMenu, COLOUR, control, nav } from '../../screens/controls.js';
import { lines } from '../../screens/screen.js';

const settingsCommand = command({
  name: 'settings',
  kind: 'act',
  anywhere: true,
  options: { language: optional(language), dms: optional(yesNo) },
  run(context, values) {
    const { db, player, server } = context;
    if (values.language !== undefined)
      updatePlayer(db, player, { language: values.language === AUTOMATIC ? null : values.language });
    if (values.dms !== undefined) updatePlayer(db, player, { dms: values.dms });
    const { t } = context;
    const isOn = acceptsDms(player, server);
    const choices = (language.suggest?.(context, '') ?? []).filter(({ id }) => id !== (player.language ?? AUTOMATIC));
    return {
      title: `⚙️ ${t('button-settings')}`,
      text: lines(
        t('setting-language', { language: player.language ? languageName(t.language) : t('language-auto') }),
        t(isOn ? 'dms-are-on' : 'dms-are-off'),
      ),
      colour: COLOUR.plain,
      rows: [
        buttonsOrMenu(
          t('option-language'),
          choices.map(({ id, label }) => ({ ...control('settings', label(), { language: id }), emoji: '🌐' })),
        ),
        [control('settings', t(isOn ? 'button-dms-off' : 'button-dms-on'), { dms: !isOn }), nav(t, 'look')],
      ],
      private: true,
    };
  },
});

export const settingsFeature: Feature = {
  topic: 'self',
  commands: [settingsCommand],
  shortcuts: () => ({ game: ['settings'] }),
  heroless: true,
};
