import { exchange, heapOf, sparesFirst } from '../../engine/goods/reliquary.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { recordBest } from '../../game/members/tallies.js';
import { hidden, optional, page } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { itemFacts } from '../../screens/descriptions.js';
import { narrate } from '../../screens/narration.js';
import { pageOf } from '../../screens/pages.js';
import { type ArgsOf, type Control, lines, MENU_LENGTH, only, paragraphs, type Screen } from '../../screens/screen.js';
import { itemName } from '../../screens/wording.js';
import type { Collection } from './collection.js';
import { collectionOf, readyToEnshrine } from './collection.js';
import { anyFamily, anyRelic, encodeOffering, offering } from './options.js';
import { familyControl } from './screens.js';

/** What the hero could give for a relic. It would be no use to give that relic itself. */
function sparesFor({ world, state }: Context, { pieces }: Collection, wanted: string): string[] {
  return sparesFirst(world, state.player, pieces).filter((id) => id !== wanted);
}

/** Asks which relic is wanted, one family at a time. */
function wishScreen(context: Context, familyId: string | undefined, page: number | undefined): Screen {
  const { t, world } = context;
  const { shrines } = collectionOf(context, context.hero);
  const open = shrines.find(({ family, missing }) => (familyId ? family.id === familyId : missing.length > 0));
  const shrine = open ?? shrines[0] ?? refuse('no-relics');
  const { family, relics, missing } = shrine;
  const paging = { command: 'relic offering', args: { family: family.id }, page } as const;
  const { shown, turners } = pageOf(t, [...new Set([...missing, ...relics])], MENU_LENGTH, paging);
  const wishes = shown.map((relic) => ({
    ...control('relic offering', t.text(relic.name), { relic: relic.id }),
    emoji: missing.includes(relic) ? '▫️' : '✅',
    detail: itemFacts(context, find(world.items, relic.id)),
  }));
  const others = shrines.filter((other) => other !== shrine).slice(0, MENU_LENGTH);
  return {
    title: `♻️ ${t('button-relic-offering')}`,
    text: lines(t('exchange-terms', { need: world.builds.exchange }), `${family.emoji} ${bold(t.text(family.name))}`),
    colour: family.colour,
    rows: [
      { placeholder: t('menu-wish'), options: wishes },
      {
        placeholder: t('menu-other-family'),
        options: others.map((other) => familyControl(context, 'relic offering', other)),
      },
      [...turners, ...navRow(t, 'relic reliquary', 'look')],
    ],
  };
}

/** Those that would go, and the ways to change them. */
function offeringScreen(context: Context, relic: string, chosen?: readonly string[], page?: number): Screen {
  const { t, world, state } = context;
  const collection = collectionOf(context, context.hero);
  const spares = sparesFor(context, collection, relic);
  const given = chosen ?? spares.slice(0, world.builds.exchange);
  const heap = heapOf(given);
  const left = (id: string): number => (state.player.inventory[id] ?? 0) - (heap.items[id] ?? 0);
  const args = (items: readonly string[]): ArgsOf<'relic offering'> => ({ relic, give: encodeOffering(world, items) });
  const change = (id: string, items: readonly string[], emoji: string): Control => ({
    ...control('relic offering', itemName(context, id), args(items)),
    emoji,
    detail: t('market-you-have', { have: state.player.inventory[id] ?? 0 }),
  });
  const isFull = given.length === world.builds.exchange;
  const more = isFull ? [] : [...new Set(spares)].filter((id) => left(id) > 0);
  const { shown, turners } = pageOf(t, more, MENU_LENGTH, { command: 'relic offering', args: args(given), page });
  const entries = Object.entries(heap.items).map(([id, count]) => {
    const isLacking = left(id) === 0 && world.relics.has(id) && !collection.pieces.has(id);
    return lines(`➖ ${itemName(context, id, count)}`, isLacking && faint(t('relic-lacking')));
  });
  return {
    title: `♻️ ${t('button-relic-offering')}`,
    text: paragraphs(
      lines(`➕ ${bold(itemName(context, relic))}`, faint(itemFacts(context, find(world.items, relic)))),
      lines(...entries, !isFull && t('exchange-more', { count: world.builds.exchange - given.length })),
    ),
    colour: COLOUR.goods,
    rows: [
      { placeholder: t('menu-offer-more'), options: shown.map((id) => change(id, [...given, id], '➖')) },
      {
        placeholder: t('menu-keep-back'),
        options: Object.keys(heap.items).map((id) => change(id, given.toSpliced(given.indexOf(id), 1), '↩️')),
      },
      only(
        isFull && control('relic exchange', t('button-confirm'), args(given), 'success'),
        ...turners,
        ...navRow(t, 'relic reliquary', 'look'),
      ),
    ],
  };
}

const offeringCommand = command({
  name: 'relic offering',
  emoji: '♻️',
  kind: 'view',
  hidden: true,
  options: { relic: optional(anyRelic), give: hidden(offering), family: hidden(anyFamily), page },
  run: (context, values): Screen =>
    values.relic === undefined
      ? wishScreen(context, values.family, values.page)
      : offeringScreen(context, values.relic, values.give, values.page),
});

/** Whether anything could be lost by not asking: there is a choice of what to give, or a fused relic would go. */
function needsAsking({ world }: Context, spares: readonly string[]): boolean {
  return (
    spares.length > world.builds.exchange ||
    (spares.length === world.builds.exchange && spares.some((id) => !world.relics.has(id)))
  );
}

const affordable = suggestingOnly(anyRelic, (context: Context) => {
  const { world, state, hero } = context;
  const spares = state.fight ? [] : sparesFirst(world, state.player, collectionOf(context, hero).pieces);
  return (wanted) => spares.filter((id) => id !== wanted).length >= world.builds.exchange;
});

const exchangeCommand = command({
  name: 'relic exchange',
  emoji: '♻️',
  kind: 'move',
  options: { relic: affordable, give: hidden(offering) },
  run(context, { relic, give: chosen }): Screen {
    const { t, hero } = context;
    ensurePeace(hero.state);
    const collection = collectionOf(context, hero);
    const spares = sparesFor(context, collection, relic);
    if (!chosen && needsAsking(context, spares)) return offeringScreen(context, relic);
    const { events } = context.custody.move(hero, 'exchange', (turn) => exchange(turn, chosen ?? spares, relic));
    recordBest(context, hero, 'relics-exchanged');
    const next = only(
      readyToEnshrine(collection, context.state).includes(relic) && nav(t, 'relic enshrine', { relic }, 'primary'),
      ...navRow(t, 'relic list', 'relic reliquary'),
      context.view.canUndo && nav(t, 'undo'),
    );
    return { text: narrate(context.view, events), colour: COLOUR.goods, rows: [next] };
  },
});

export const exchangeCommands = [exchangeCommand, offeringCommand];
