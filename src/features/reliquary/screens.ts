import { seasonOf, startOfSeason } from '../../engine/calendar.js';
import { relicLevel } from '../../engine/hero/relics.js';
import { find, type Relic } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { faint, time } from '../../i18n/markup.js';
import type { ReliquaryPicture } from '../../pictures/picture.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { itemFacts } from '../../screens/descriptions.js';
import { pageOf } from '../../screens/pages.js';
import { type Control, lines, MENU_LENGTH, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { bar, itemName, someNames } from '../../screens/wording.js';
import { type Collection, collectionOf, iconOf, missingFrom, readyToEnshrine, type Shrine } from './collection.js';
import { activeVeins, veinOf } from './veins.js';

const FAMILIES_A_PAGE = 8;
const RELICS_A_PAGE = 20;
const MARKS = { enshrined: '✅', carried: '🎒', absent: '▫️' } as const;

function statusOf({ state }: Context, { pieces }: Collection, { id }: Relic): keyof typeof MARKS {
  if (pieces.has(id)) return 'enshrined';
  return id in state.player.inventory ? 'carried' : 'absent';
}

function progressOf({ relics, missing }: Shrine): string {
  return `${relics.length - missing.length}/${relics.length}`;
}

/** Finds start at a level, and a hero below it would take a family from those who can use it. */
function ownVein(context: Context): string | undefined {
  return context.state.player.level < relicLevel(context.world) ? undefined : veinOf(context, context.hero);
}

function enshrineMenu(context: Context, items: readonly string[]): Row {
  const options = items.slice(0, MENU_LENGTH).map((relic) => ({
    ...control('relic enshrine', itemName(context, relic), { relic }),
    detail: context.t('market-you-have', { have: context.state.player.inventory[relic] ?? 0 }),
  }));
  return { placeholder: context.t('menu-enshrine'), options };
}

export function familyControl({ t }: Wording, command: 'relic family' | 'relic offering', shrine: Shrine): Control {
  const { id, name, emoji } = shrine.family;
  return { ...control(command, `${t.text(name)} · ${progressOf(shrine)}`, { family: id }), emoji };
}

function pictureFor(
  context: Context,
  collection: Collection,
  shown: readonly Shrine[],
  vein?: string,
): ReliquaryPicture {
  const { t, state } = context;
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
        .map((relic) => ({ icon: iconOf(relic), status: statusOf(context, collection, relic) })),
    })),
  };
}

export function reliquaryScreen(context: Context, page?: number, note?: string): Screen {
  const { t, world, server, now } = context;
  const collection = collectionOf(context, context.hero);
  const { shown, turners } = pageOf(t, collection.shrines, FAMILIES_A_PAGE, { command: 'relic reliquary', page });
  const vein = ownVein(context);
  const ready = readyToEnshrine(context);
  const counts = { count: world.relics.size - missingFrom(collection).length, total: world.relics.size };
  const shelves = shown.map((shrine) => {
    const { family, relics, missing } = shrine;
    const filled = bar(relics.length - missing.length, relics.length);
    return `${family.emoji} ${filled} ${progressOf(shrine)} ${t.text(family.name)}`;
  });
  const changes = time(startOfSeason(seasonOf(now) + 1));
  const welcome = counts.count === 0 && t('reliquary-empty');
  const source = vein && t('vein-yours', { family: find(world.families, vein).name, when: changes });
  return {
    note,
    title: `🏛️ ${t('reliquary-title', counts)}`,
    text: paragraphs(welcome, lines(...shelves), source),
    footer: ready.length > 0 ? t('enshrine-warning') : undefined,
    colour: COLOUR.goods,
    picture: {
      subject: pictureFor(context, collection, shown, vein),
      alt: lines(
        t('reliquary-title', counts),
        ...shown.map((shrine) => `${t.text(shrine.family.name)} ${progressOf(shrine)}`),
      ),
      beside: { text: paragraphs(welcome, source) },
    },
    rows: [
      enshrineMenu(context, ready),
      {
        placeholder: t('menu-families'),
        options: shown.map((shrine) => familyControl(context, 'relic family', shrine)),
      },
      only(
        ready.length > 1 &&
          control('relic enshrine-all', t('button-enshrine-all', { count: ready.length }), { count: ready.length }),
        nav(t, 'relic offering'),
        server.trading && nav(t, 'market browse'),
      ),
      [...turners, ...navRow(t, 'relic list', 'look')],
    ],
  };
}

/** What a family lacks, and whose finds come from it. */
export function familyScreen(context: Context, collection: Collection, shrine: Shrine, page?: number): Screen {
  const { t, world, server } = context;
  const { family } = shrine;
  const args = { family: family.id };
  const { shown, turners } = pageOf(t, shrine.relics, RELICS_A_PAGE, { command: 'relic family', args, page });
  const having = (status: keyof typeof MARKS): string[] =>
    shown.filter((relic) => statusOf(context, collection, relic) === status).map(({ id }) => id);
  const miners = activeVeins(context, world.id).filter((vein) => vein.family === family.id);
  const names = miners.map(({ name }) => name);
  const wants = having('absent').map((item) => ({
    ...control('market browse', itemName(context, item), { item }),
    detail: itemFacts(context, find(world.items, item)),
  }));
  return {
    title: `${family.emoji} ${t.text(family.name)} · ${progressOf(shrine)}`,
    text: paragraphs(
      faint(t.text(family.description)),
      lines(...shown.map((relic) => `${MARKS[statusOf(context, collection, relic)]} ${t.text(relic.name)}`)),
      lines(
        names.length > 0 && t('vein-of', { names: someNames(t, names) }),
        family.title && t('family-prize', { title: find(world.titles, family.title).name }),
      ),
    ),
    footer: having('carried').length > 0 ? t('enshrine-warning') : undefined,
    colour: family.colour,
    rows: [
      enshrineMenu(context, having('carried')),
      { placeholder: t('menu-seek'), options: server.trading ? wants : [] },
      [...turners, nav(t, 'relic offering', args), ...navRow(t, 'relic reliquary', 'look')],
    ],
  };
}
