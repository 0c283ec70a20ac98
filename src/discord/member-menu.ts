import type { Translator } from '../i18n/catalogue.js';
import { keyOf } from '../screens/controls.js';

/** The commands in a member's context menu, each of which takes that member as its `player`. */
export const MEMBER_MENU = ['hero show', 'trade open', 'duel'] as const;

export function menuEntryName(t: Translator, command: string): string {
  return t(`member-menu-${keyOf(command)}`);
}
