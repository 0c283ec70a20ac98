import { updatePlayer } from '../../db/players.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { acceptsDms } from '../../game/members/dm-choice.js';
import { AUTOMATIC, language, languageName } from '../../game/options/languages.js';
import { optional, yesNo } from '../../game/options/options.js';
import { playsInPrivate } from '../../game/refusals/switches.js';
import { buttonsOrMenu, COLOUR, control, nav } from '../../screens/controls.js';
import { paragraphs, type Screen } from '../../screens/screen.js';

const settingsCommand = command({
  name: 'settings',
  emoji: '⚙️',
  kind: 'act',
  anywhere: true,
  options: { language: optional(language), dms: optional(yesNo), private: optional(yesNo) },
  run(context, values): Screen {
    const { db, player } = context;
    if (values.language !== undefined)
      updatePlayer(db, player, { language: values.language === AUTOMATIC ? null : values.language });
    if (values.dms !== undefined) updatePlayer(db, player, { dms: values.dms, dmRefusedAt: null });
    if (values.private !== undefined) updatePlayer(db, player, { private: values.private });
    const { t } = context;
    const isPrivate = playsInPrivate(context);
    const isOn = acceptsDms(context, player);
    const choices = (language.suggest?.(context, '') ?? []).filter(({ id }) => id !== (player.language ?? AUTOMATIC));
    return {
      title: `⚙️ ${t('button-settings')}`,
      text: paragraphs(
        `🌐 ${t('setting-language', { language: player.language ? languageName(t.language) : t('language-auto') })}`,
        `✉️ ${t(isOn ? 'dms-are-on' : 'dms-are-off')}`,
        `👁️ ${t(isPrivate ? 'play-is-private' : 'play-is-public')}`,
      ),
      colour: COLOUR.plain,
      rows: [
        buttonsOrMenu(
          t('option-language'),
          choices.map(({ id, label }) => ({ ...control('settings', label(), { language: id }), emoji: '🌐' })),
        ),
        [
          { ...control('settings', t(isOn ? 'button-dms-off' : 'button-dms-on'), { dms: !isOn }), emoji: '✉️' },
          {
            ...control('settings', t(isPrivate ? 'button-play-public' : 'button-play-private'), {
              private: !isPrivate,
            }),
            emoji: '👁️',
          },
          nav(t, 'look'),
        ],
      ],
      private: true,
    };
  },
});

const commands = [settingsCommand];

export const settingsFeature: Feature<typeof commands> = {
  topic: 'self',
  commands,
  shortcuts: () => ({ game: ['settings'] }),
  heroless: true,
};
