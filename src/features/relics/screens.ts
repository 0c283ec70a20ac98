import { isDrawback } from '../../engine/battle/traits.js';
import { weekOfDay } from '../../engine/calendar.js';
import { holdings } from '../../engine/goods/goods.js';
import { FUSED, fusionOf, lacksHealFor, relicSlots, slotWithTwin } from '../../engine/hero/relics.js';
import { callFor } from '../../engine/war/war.js';
import { type Family, find, type Item } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { traitText } from '../../screens/descriptions.js';
import { pageOf } from '../../screens/pages.js';
import { type Control, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { View, Wording } from '../../screens/view.js';
import { itemName, vitals } from '../../screens/wording.js';
import type { Find } from './finds.js';

const RELICS_A_PAGE = 15;

export interface RelicsView extends View {
  readonly finds: readonly Find[];
  /** The relics that the reliquary lacks. */
  readonly lacking: readonly string[];
  readonly isTrading: boolean;
}

/** A relic, with those who ask for it on the market. */
export interface SoughtRelic {
  readonly item: Item;
  readonly seekers: readonly string[];
}

function familyOf({ world }: Wording, { relic }: Item): Family {
  return find(world.families, relic?.family ?? '');
}

function heading(wording: Wording, item: Item, count = 1): string {
  return `${familyOf(wording, item).emoji} ${bold(itemName(wording, item.id, count))}`;
}

function traitLines(view: View, item: Item): string {
  return lines(
    ...item.traits.map((trait) => `${isDrawback(trait) ? '🔻' : '▫️'} ${traitText(view, trait)}`),
    lacksHealFor(view.world, view.state.player, item) && view.t('relic-needs-heal'),
  );
}

export function findButton({ t }: Wording, count: number): Control | false {
  return count > 0 && control('relic find', t('button-finds-waiting', { count }), undefined, 'success');
}

function canFuse({ world, state }: View, item: Item): boolean {
  return (holdings(state.player).items[item.id] ?? 0) >= FUSED && fusionOf(world, item) !== undefined;
}

function carriedLine(view: View, item: Item): string {
  const name = heading(view, item, view.state.player.inventory[item.id]);
  return canFuse(view, item) ? `${name} · ${view.t('relic-fusible')}` : name;
}

function slotLines(view: View): string[] {
  const { t, world, state } = view;
  return relicSlots(world, state.player).map(({ item, level }) => {
    if (item) return lines(heading(view, item), traitLines(view, item));
    return faint(state.player.level < level ? t('relic-slot-from', { level }) : t('relic-slot-free'));
  });
}

export function relicsScreen(view: View, finds: number, page?: number, note?: string): Screen {
  const { t, world, state } = view;
  const { player } = state;
  const carried = [...world.relics.values()]
    .flatMap(({ grades }) => grades.toReversed())
    .filter((id) => id in player.inventory)
    .map((id) => find(world.items, id))
    .sort((a, b) => Number(canFuse(view, b)) - Number(canFuse(view, a)));
  const { shown, turners } = pageOf(t, carried, RELICS_A_PAGE, { command: 'relic list', page });
  const worn = relicSlots(world, player).flatMap(({ item }) => item ?? []);
  const options = [...new Set([...worn, ...shown])].map((item) => ({
    ...control('relic show', t.text(item.name), { relic: item.id }),
    emoji: familyOf(view, item).emoji,
    detail: item.traits.map((trait) => traitText(view, trait)).join('. '),
  }));
  return {
    note,
    title: `💠 ${t('button-relic-list')}`,
    text: lines(...slotLines(view)),
    fields: [
      shown.length + worn.length === 0
        ? { name: t('relics-none'), text: t('finds-sources') }
        : {
            name: t('field-relics-carried'),
            text: lines(...shown.map((item) => carriedLine(view, item))) || t('nothing'),
          },
    ],
    footer: vitals(view, state),
    colour: COLOUR.goods,
    rows: [
      only(findButton(view, finds), ...turners),
      { placeholder: t('menu-relics'), options },
      navRow(t, 'relic reliquary', 'relic offering', 'skill list', 'look', 'more'),
    ],
  };
}

/** A free slot if there is one, or else each relic that could make way. */
function wearButtons({ t, world, state: { player, fight } }: View, item: Item): Control[] {
  if (fight) return [];
  const twin = slotWithTwin(world, player, item);
  if (twin?.item === item) return [control('relic wear', t('button-relic-off'), { slot: twin.slot })];
  if (!(item.id in player.inventory)) return [];
  const open = relicSlots(world, player).filter(({ level }) => level <= player.level);
  const best = twin ?? open.find((slot) => !slot.item);
  return (best ? [best] : open).map(({ slot, item: worn }) =>
    control(
      'relic wear',
      worn ? t('button-relic-instead', { item: worn.name }) : t('button-relic-on'),
      { slot, relic: item.id },
      best && 'primary',
    ),
  );
}

function wantedLine({ t }: Wording, seekers: readonly string[]): string | false {
  return seekers.length > 0 && t('relic-wanted', { names: seekers.join(', ') });
}

function frontLine({ t, world, today }: View, { relic }: Item): string | undefined {
  const call = callFor(world, relic?.id ?? '', weekOfDay(today));
  return call && t(`relic-called-${call}`);
}

function holdingLine({ t, world, state }: View, item: Item): string {
  const have = holdings(state.player).items[item.id] ?? 0;
  return fusionOf(world, item) ? t('relic-held', { have, need: FUSED }) : t('relic-top');
}

export function relicScreen(view: RelicsView, { item, seekers }: SoughtRelic, note?: string): Screen {
  const { t, world, state } = view;
  const family = familyOf(view, item);
  const made = fusionOf(world, item);
  return {
    note,
    title: `${family.emoji} ${t.text(item.name)}`,
    text: paragraphs(
      faint(t.text(item.description)),
      traitLines(view, item),
      lines(holdingLine(view, item), frontLine(view, item), wantedLine(view, seekers)),
    ),
    fields: only(
      made && {
        name: t('field-next-grade', { item: made.item.name, gold: made.gold }),
        text: traitLines(view, made.item),
      },
    ),
    footer: t('traits-legend'),
    colour: family.colour,
    rows: [
      only(
        ...wearButtons(view, item),
        made &&
          canFuse(view, item) &&
          control('relic fuse', t('button-relic-fuse-for', { gold: made.gold }), { relic: item.id }, 'success'),
      ),
      only(
        item.id in state.player.inventory &&
          view.lacking.includes(item.id) &&
          nav(t, 'relic enshrine', { relic: item.id }),
        view.isTrading && nav(t, 'market browse', { item: item.id }),
      ),
      only(findButton(view, state.fight ? 0 : view.finds.length), ...navRow(t, 'relic list', 'look')),
    ],
  };
}

function sourceLine({ t, world }: Wording, { key }: Find): string | false {
  const [source, id = ''] = key.split(':');
  return t.has(`find-from-${source}`) && t(`find-from-${source}`, { name: world.monsters.get(id)?.name ?? id });
}

export function findScreen(view: RelicsView, waiting: Find, offered: readonly SoughtRelic[]): Screen {
  const { t, finds } = view;
  const takes = offered.map(({ item }) => ({
    ...control('relic take', t.text(item.name), { find: waiting.id, relic: item.id }, 'primary'),
    emoji: familyOf(view, item).emoji,
    disabled: Boolean(view.state.fight),
  }));
  return {
    title: `✨ ${t('find-title', { count: finds.length })}`,
    text: paragraphs(
      lines(sourceLine(view, waiting), t('find-choose')),
      ...offered.map(({ item, seekers }) =>
        lines(
          `${heading(view, item)} · ${t.text(familyOf(view, item).name)}`,
          faint(t.text(item.description)),
          traitLines(view, item),
          item.id in holdings(view.state.player).items && holdingLine(view, item),
          view.lacking.includes(item.id) && t('relic-lacking'),
          frontLine(view, item),
          wantedLine(view, seekers),
        ),
      ),
    ),
    footer: t('traits-legend'),
    colour: COLOUR.goods,
    rows: [takes.slice(0, 3), takes.slice(3), navRow(t, 'relic list', 'look')],
  };
}
