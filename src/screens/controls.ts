import type { Item, Named } from '../engine/world.js';
import type { Translator } from '../i18n/catalogue.js';
import type { Control, ControlArgs, Row } from './screen.js';

/** Each command keeps one emoji on every screen. A subcommand without its own has its group's. */
const EMOJI: Readonly<Record<string, string>> = {
  achievements: '🏅',
  act: '✨',
  'admin ban': '⛔',
  'admin close': '✅',
  'admin log': '📋',
  'admin mute': '🔇',
  'admin reports': '⚠️',
  'admin sanctions': '⛔',
  'admin world add-ons': '🧩',
  arena: '🏟️',
  attack: '⚔️',
  block: '🚫',
  bounty: '🎯',
  buy: '🛒',
  craft: '⚗️',
  descent: '🕯️',
  'descent abandon': '🏳️',
  'descent board': '🏆',
  'descent deep': '🕳️',
  'descent pack': '🧪',
  'descent practice': '🎓',
  'descent replay': '🎞️',
  'descent share': '📣',
  'descent study': '🔍',
  drop: '🗑️',
  duel: '🤺',
  engarde: '🛡️',
  equip: '🧥',
  fight: '📜',
  flee: '🏃',
  give: '🎁',
  go: '🚶',
  handle: '✋',
  heal: '💚',
  help: '❓',
  hero: '👤',
  inbox: '📬',
  inventory: '🎒',
  ledger: '📒',
  load: '💾',
  look: '👀',
  mail: '✉️',
  map: '🗺️',
  market: '⚖️',
  more: '🧭',
  news: '📰',
  nim: '🪨',
  'nim daily': '🧩',
  'nim ladder': '🪜',
  'nim stats': '📊',
  quest: '📜',
  raid: '🐉',
  recipes: '⚗️',
  'raid spells': '✨',
  redo: '↪️',
  relic: '💠',
  'relic enshrine': '🏛️',
  'relic enshrine-all': '🏛️',
  'relic exchange': '♻️',
  'relic offering': '♻️',
  'relic reliquary': '🏛️',
  replay: '🎞️',
  report: '⚠️',
  rest: '⏳',
  saves: '💾',
  sell: '💰',
  settings: '⚙️',
  shop: '🛒',
  skill: '⭐',
  spellbook: '📖',
  take: '✋',
  talk: '💬',
  title: '🎖️',
  today: '☀️',
  top: '🏆',
  trade: '🤝',
  undo: '↩️',
  unequip: '🧥',
  use: '🧪',
  war: '🚩',
  'war fame': '🏛️',
  'war season': '📅',
  world: '🌍',
};

export const COLOUR = {
  plain: 0x8e6bd1,
  fight: 0xc0392b,
  victory: 0x3ba55d,
  defeat: 0x4f545c,
  goods: 0xe0a526,
  mail: 0x4a90d9,
  history: 0x6b8f9c,
} as const;

const groupOf = (command: string): string => command.slice(0, command.indexOf(' '));

export function control(command: string, label: string, args?: ControlArgs, style?: Control['style']): Control {
  return { command, label, args, style, emoji: EMOJI[command] ?? EMOJI[groupOf(command)] };
}

/** A command's own button, labelled by the catalogue's `button-…`. */
export function nav(t: Translator, command: string, args?: ControlArgs, style?: Control['style']): Control {
  return control(command, t(`button-${keyOf(command)}`), args, style);
}

export function navRow(t: Translator, ...commands: string[]): Control[] {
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

export function openFindControl(t: Translator): Control {
  return control('relic find', t('button-open-find'), undefined, 'success');
}
