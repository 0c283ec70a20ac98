import { command, describeCommand } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { ShortcutGroup } from '../../game/feature.js';
import { COLOUR, nav } from '../../screens/controls.js';
import { type Control, only, type Screen } from '../../screens/screen.js';

const MENUS = ['play', 'hero', 'server', 'game'] as const;

/** A shortcut that is a command's name gets that command's description as its second line. */
function shortcutsIn(context: Context, group: ShortcutGroup): Control[] {
  const { t, services } = context;
  return only(...services.features.flatMap((feature) => feature.shortcuts?.(context)[group] ?? [])).map((shortcut) => {
    if (typeof shortcut !== 'string') return shortcut;
    const isDescribed = group !== 'first' && !services.commands.get(shortcut)?.hidden;
    return { ...nav(t, shortcut), ...(isDescribed && { detail: describeCommand(t, shortcut) }) };
  });
}

/** The way to every screen that has no button of its own at a place. A menu hides its entries, so a field lists them. */
export const more = command({
  name: 'more',
  emoji: '🧭',
  kind: 'view',
  hidden: true,
  options: {},
  run(context): Screen {
    const { t } = context;
    const menus = MENUS.map((group) => ({ placeholder: t(`more-${group}`), options: shortcutsIn(context, group) }));
    return {
      title: `🧭 ${t('more-title')}`,
      fields: menus.map(({ placeholder, options }) => ({
        name: placeholder,
        text: options.map(({ label }) => label).join(' · '),
      })),
      colour: COLOUR.plain,
      rows: [[nav(t, 'look', undefined, 'primary'), ...shortcutsIn(context, 'first').slice(0, 4)], ...menus],
    };
  },
});
