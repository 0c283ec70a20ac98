import type { Item, Named } from '../engine/world.js';
import type { Translator } from '../i18n/catalogue.js';
import type { ArgsOf, CommandName, Control, Row } from './screen.js';

export const COLOUR = {
  plain: 0x8e6bd1,
  fight: 0xc0392b,
  victory: 0x3ba55d,
  defeat: 0x4f545c,
  goods: 0xe0a526,
  mail: 0x4a90d9,
  history: 0x6b8f9c,
} as const;

/** A button for a command. It has the command's emoji, unless it is given another. */
export function control<Name extends CommandName>(
  command: Name,
  label: string,
  args?: ArgsOf<Name>,
  style?: Control['style'],
): Control {
  return { command, label, args, style };
}

/** A command's own button, labelled by the catalogue's `button-…`. */
export function nav<Name extends CommandName>(
  t: Translator,
  command: Name,
  args?: ArgsOf<Name>,
  style?: Control['style'],
): Control {
  return control(command, t(`button-${keyOf(command)}`), args, style);
}

export function navRow(t: Translator, ...commands: CommandName[]): Control[] {
  return commands.map((command) => nav(t, command));
}

/** Buttons while they fit in one row, and a menu once they do not. */
export function buttonsOrMenu(placeholder: string, controls: readonly Control[]): Row {
  return controls.length > 5 ? { placeholder, options: controls } : controls;
}

/** A command's name as it appears in catalogue keys. */
export function keyOf(name: string): string {
  return name.replaceAll(' ', '-');
}

/** The way on from a screen that is not the player's own. */
export function myGame(t: Translator): Control {
  return control('look', t('button-my-game'));
}

export function equipControl(t: Translator, { id, name }: Named, style?: Control['style']): Control {
  return control('equip', t('button-equip', { item: name }), { item: id }, style);
}

export function buyControl(t: Translator, { id, name, price }: Item, style?: Control['style']): Control {
  return control('buy', t('button-buy', { item: name, gold: price }), { item: id }, style);
}

export function questControl(t: Translator, step: 'begin' | 'reward' | 'abandon', { id, name }: Named): Control {
  return control(`quest ${step}`, t(`button-quest-${step}`, { quest: name }), { quest: id }, 'success');
}
