import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import { execute } from '../../game/execute.js';
import { line } from '../../game/options/options.js';
import type { Translator } from '../../i18n/catalogue.js';
import { COLOUR, control } from '../../screens/controls.js';
import type { Control, Screen } from '../../screens/screen.js';

/** A Play message stays in its channel through every release, so none of these may ever be renamed or dropped. */
const DOORS = { play: 'look', today: 'today', heap: 'nim games', help: 'help' } as const;
const EMOJI = { play: '⚔️', today: '☀️', heap: '🪨', help: '❓' };

export function playMessage(t: Translator): Screen {
  const button = (to: keyof typeof DOORS, label: string, style?: Control['style']): Control => ({
    ...control('door', label, { to }, style),
    emoji: EMOJI[to],
  });
  return {
    title: '⚔️ Arcanum',
    text: t('play-message'),
    colour: COLOUR.plain,
    rows: [
      [
        button('play', t('button-play'), 'primary'),
        button('today', t('button-today')),
        button('heap', t('button-nim-games')),
        button('help', t('button-help')),
      ],
    ],
    shared: true,
    fresh: true,
  };
}

export const door = command({
  name: 'door',
  kind: 'act',
  hidden: true,
  options: { to: line(20) },
  run(context, { to }): Screen {
    const name = Object.entries(DOORS).find(([key]) => key === to)?.[1] ?? '';
    return { ...execute(context, context.services.commands.get(name) ?? refuse('no-such-command'), {}), private: true };
  },
});
