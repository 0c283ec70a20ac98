import type { GameState } from '../engine/game-state.js';
import { type Player, raceOf, statsOf } from '../engine/hero/player.js';
import type { Goods, ItemKind, Stats } from '../engine/world.js';
import type { Translator } from '../i18n/catalogue.js';
import { relativeTime } from '../i18n/dates.js';
import { bold } from '../i18n/markup.js';
import { only } from './screen.js';
import { joined, type Wording } from './view.js';

export const KIND_EMOJI: Readonly<Record<ItemKind, string>> = {
  weapon: '🗡️',
  shield: '🛡️',
  helmet: '🪖',
  armour: '🧥',
  boots: '🥾',
  ring: '💍',
  amulet: '📿',
  potion: '🧪',
  tome: '📖',
  charm: '🧿',
  trophy: '🦴',
  quest: '🔑',
  thing: '📦',
  relic: '💠',
};

export function bar(value: number, most: number, width = 10): string {
  // Any health at all shows, and so does any loss.
  const share = Math.round((width * value) / most);
  const filled = value <= 0 ? 0 : value >= most ? width : Math.min(width - 1, Math.max(1, share));
  return '█'.repeat(filled) + '░'.repeat(width - filled);
}

export function signed(t: Translator, value: number): string {
  return `${value < 0 ? '−' : '+'}${t.number(Math.abs(value))}`;
}

/** A world may have been removed since something was said of its goods. */
type Naming = Pick<Wording, 't'> & Partial<Wording>;

/** An item that its world has since lost is called by its id, so that old ledgers and mail still read. */
export function itemName({ t, world }: Naming, id: string, count = 1): string {
  const name = t.text(world?.items.get(id)?.name ?? id);
  return count === 1 ? name : t('counted', { item: name, count: t.number(count) });
}

export function goodsList(wording: Naming, { gold, items }: Goods): string[] {
  return only(
    ...Object.entries(items).map(([id, count]) => itemName(wording, id, count)),
    gold > 0 && wording.t('gold', { gold }),
  );
}

export function rewardList(wording: Wording, goods: Goods, experience: number): string[] {
  return only(...goodsList(wording, goods), experience > 0 && wording.t('experience-amount', { amount: experience }));
}

export function goodsText(wording: Naming, goods: Goods): string {
  return joined(wording.t, goodsList(wording, goods)) || wording.t('nothing');
}

export function statsText(t: Translator, stats: Stats, form: '' | '-short' = ''): string {
  const changed = (['health', 'offence', 'defence'] as const).filter((stat) => stats[stat] !== 0);
  return changed.map((stat) => t(`change-${stat}${form}`, { amount: signed(t, stats[stat]) })).join(', ');
}

/** An entry of a list. On a phone its details go on a second line. */
export function entryText({ isTerminal }: Wording, heading: string, details: string): string {
  return only(heading, details).join(isTerminal ? ' · ' : '\n');
}

/** The line under most screens. */
export function vitals({ t, world, isTerminal }: Wording, { player }: GameState): string {
  const { health, offence, defence } = statsOf(world, player);
  const { name, level, healthLeft, gold } = player;
  const purse = `🪙 ${t.number(gold)}`;
  if (world.monsters.size === 0) return `${name} · ${purse}`;
  const [who, stats] = [
    `${name} · ${t('level', { level })}`,
    `❤️ ${healthLeft}/${health} · ⚔️ ${offence} · 🛡️ ${defence}`,
  ];
  return isTerminal ? `${who} · ${stats} · ${purse}` : `${who} · ${purse}\n${stats}`;
}

/** How long ago, in words, for places where a front end cannot show a live time. */
export function age(t: Translator, milliseconds: number): string {
  const minutes = -milliseconds / 60_000;
  const size = Math.abs(minutes);
  const format = relativeTime(t.language);
  if (size < 1) return format.format(Math.trunc(minutes * 60), 'second');
  if (size < 90) return format.format(Math.round(minutes), 'minute');
  return size < 36 * 60
    ? format.format(Math.round(minutes / 60), 'hour')
    : format.format(Math.round(minutes / 1440), 'day');
}

/** As in `🪓 Bob · level 3`. */
export function heroLine({ t, world }: Wording, player: Pick<Player, 'name' | 'race' | 'level'>): string {
  return only(raceOf(world, player)?.emoji, bold(player.name), '·', t('level', { level: player.level })).join(' ');
}

const MOST_NAMES = 3;

/** As in `Ann, Bob and 4 more`. */
export function someNames(t: Translator, names: readonly string[]): string {
  const named = names.length > MOST_NAMES ? names.slice(0, MOST_NAMES - 1) : names;
  const rest = named.length < names.length && t('and-more', { count: names.length - named.length });
  return new Intl.ListFormat(t.language === 'en' ? 'en-GB' : t.language).format(only(...named.map(bold), rest));
}

export function healthLine({ healthLeft, health }: { health: number; healthLeft: number }): string {
  return `${bar(healthLeft, health)} ${healthLeft}/${health}`;
}
