import { find, type Relic } from '../../engine/world.js';
import { faint, time } from '../../i18n/markup.js';
import type { ReliquaryPicture } from '../../pictures/picture.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { itemFacts } from '../../screens/descriptions.js';
import { pageOf } from '../../screens/pages.js';
import { type Control, lines, MENU_LENGTH, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { View, Wording } from '../../screens/view.js';
import { bar, itemName, someNames } from '../../screens/wording.js';
import { type Collection, iconOf, missingFrom, readyToEnshrine, type Shrine } from './collection.js';

const FAMILIES_A_PAGE = 8;
const RELICS_A_PAGE = 20;
const MARKS = { enshrined: '✅', carried: '🎒', absent: '▫️' } as const;

export interface ReliquaryView extends View {
  readonly collection: Collection;
  readonly isTrading: boolean;
  readonly seasonEndsAt: number;
}

function statusOf({ state, collection }: ReliquaryView, { id }: Relic): keyof typeof MARKS {
  if (collection.pieces.has(id)) return 'enshrined';
  return id in state.player.inventory ? 'carried' : 'absent';
}

function progressOf({ relics, missing }: Shrine): string {
  return `${relics.length - missing.length}/${relics.length}`;
}

function enshrineMenu(view: ReliquaryView, items: readonly string[]): Row {
  const options = items.slice(0, MENU_LENGTH).map((relic) => ({
    ...control('relic enshrine', itemName(view, relic), { relic }),
    detail: view.t('market-you-have', { have: view.state.player.inventory[relic] ?? 0 }),
  }));
  return { placeholder: view.t('menu-enshrine'), options };
}

export function familyControl({ t }: Wording, command: 'relic family' | 'relic offering', shrine: Shrine): Control {
  const { id, name, emoji } = shrine.family;
  return { ...control(command, `${t.text(name)} · ${progressOf(shrine)}`, { family: id }), emoji };
}

function pictureFor(view: ReliquaryView, shown: readonly Shrine[], vein?: string): ReliquaryPicture {
  const { t, state } = view;
  return {
    kind: 'reliquary',
    title: t('reliquary-of', { name: state.player.name }),
    legend: { enshrined: t('legend-enshrined'), carried: t('legend-carried'), absent: t('legend-missing') },
    families: shown.map((shrine) => ({
      name: t.text(shrine.family.name),
      note: only(shrine.family.id === vein && t('legend-vein'), progressOf(shrine)).join(' · '),
      colour: shrine.family.colour,
      relics: shrine.relics
        .slice(0, RELICS_A_PAGE)
        .map((relic) => ({ icon: iconOf(relic), status: statusOf(view, relic) })),
    })),
  };
}

export function reliquaryScreen(view: ReliquaryView, vein: string | undefined, page?: number, note?: string): Screen {
  const { t, world, state, seasonEndsAt, collection, isTrading } = view;
  const { shown, turners } = pageOf(t, collection.shrines, FAMILIES_A_PAGE, { command: 'relic reliquary', page });
  const ready = readyToEnshrine(collection, state);
  const counts = { count: world.relics.size - missingFrom(collection).length, total: world.relics.size };
  const shelves = shown.map((shrine) => {
    const { family, relics, missing } = shrine;
    const filled = bar(relics.length - missing.length, relics.length);
    return `${family.emoji} ${filled} ${progressOf(shrine)} ${t.text(family.name)}`;
  });
  const changes = time(seasonEndsAt);
  const welcome = counts.count === 0 && t('reliquary-empty');
  const source = vein && t('vein-yours', { family: find(world.families, vein).name, when: changes });
  return {
    note,
    title: `🏛️ ${t('reliquary-title', counts)}`,
    text: paragraphs(welcome, lines(...shelves), source),
    footer: ready.length > 0 ? t('enshrine-warning') : undefined,
    colour: COLOUR.goods,
    picture: {
      subject: pictureFor(view, shown, vein),
      alt: lines(
        t('reliquary-title', counts),
        ...shown.map((shrine) => `${t.text(shrine.family.name)} ${progressOf(shrine)}`),
      ),
      beside: { text: paragraphs(welcome, source) },
    },
    rows: [
      enshrineMenu(view, ready),
      {
        placeholder: t('menu-families'),
        options: shown.map((shrine) => familyControl(view, 'relic family', shrine)),
      },
      only(
        ready.length > 1 &&
          control('relic enshrine-all', t('button-enshrine-all', { count: ready.length }), { count: ready.length }),
        nav(t, 'relic offering'),
        isTrading && nav(t, 'market browse'),
      ),
      [...turners, ...navRow(t, 'relic list', 'look')],
    ],
  };
}

/** What a family lacks, and whose finds come from it. */
export function familyScreen(view: ReliquaryView, shrine: Shrine, names: readonly string[], page?: number): Screen {
  const { t, world, isTrading } = view;
  const { family } = shrine;
  const args = { family: family.id };
  const { shown, turners } = pageOf(t, shrine.relics, RELICS_A_PAGE, { command: 'relic family', args, page });
  const having = (status: keyof typeof MARKS): string[] =>
    shown.filter((relic) => statusOf(view, relic) === status).map(({ id }) => id);
  const wants = having('absent').map((item) => ({
    ...control('market browse', itemName(view, item), { item }),
    detail: itemFacts(view, find(world.items, item)),
  }));
  return {
    title: `${family.emoji} ${t.text(family.name)} · ${progressOf(shrine)}`,
    text: paragraphs(
      faint(t.text(family.description)),
      lines(...shown.map((relic) => `${MARKS[statusOf(view, relic)]} ${t.text(relic.name)}`)),
      lines(
        names.length > 0 && t('vein-of', { names: someNames(t, names) }),
        family.title && t('family-prize', { title: find(world.titles, family.title).name }),
      ),
    ),
    footer: having('carried').length > 0 ? t('enshrine-warning') : undefined,
    colour: family.colour,
    rows: [
      enshrineMenu(view, having('carried')),
      { placeholder: t('menu-seek'), options: isTrading ? wants : [] },
      [...turners, nav(t, 'relic offering', args), ...navRow(t, 'relic reliquary', 'look')],
    ],
  };
}
