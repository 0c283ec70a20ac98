import { COUNT_CAP, GOLD_CAP } from '../../engine/goods/goods.js';
import { asked, OFFER_KINDS, type OfferKind, offered, type Terms } from '../../engine/goods/market.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { choice, hidden, optional, page, serial } from '../../game/options/options.js';
import { count } from '../../game/options/things.js';
import { ensureTrading } from '../../game/refusals/switches.js';
import { faint } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { formScreen } from '../../screens/questions.js';
import {
  type Control,
  type ControlArgs,
  lines,
  only,
  paragraphs,
  type Row,
  type Screen,
} from '../../screens/screen.js';
import { goodsText, vitals } from '../../screens/wording.js';
import { price } from './commands.js';
import { matchesFor } from './deals.js';
import { wantedItem } from './options.js';
import { bagPicker, shelfPicker } from './picker.js';
import { marketOf, recentPrices } from './store.js';
import { OFFER_EMOJI, pricesLine } from './wording.js';

/** What is proposed for something that has no price of its own and has never been sold. */
const FIRST_PRICE = 200;
const PRICE_STEPS = [0.5, 0.75, 1.25, 1.5, 2, 4];
const USUAL_COUNTS = [1, 2, 3, 5, 10];

/** The best price that would be met at once, or else the last one paid, or the item's own. */
function likelyPrice(context: Context, kind: OfferKind, item: string): number {
  const anyPrice = { kind, item, wanted: null, count: 1, price: kind === 'order' ? GOLD_CAP : 1 };
  const [best] = matchesFor(context, anyPrice).fills;
  const [last] = recentPrices(context.db, marketOf(context), [item]);
  return best?.offer.price ?? last?.price ?? (find(context.world.items, item).price || FIRST_PRICE);
}

function argsOf({ kind, item, wanted, price: each, count: lot }: Terms): ControlArgs {
  return wanted === null ? { kind, item, price: each, count: lot } : { kind, item, wanted, count: lot };
}

/** A menu of other values for one of the terms, which ends with a way to type any. */
function changeMenu(context: Context, terms: Terms, field: 'price' | 'count', values: readonly number[]): Row {
  const { t } = context;
  const others = [...new Set(values)].filter((value) => value >= 1 && value !== terms[field]).sort((a, b) => a - b);
  const options = others.map((value) => ({
    ...control(
      'market draft',
      field === 'price' ? t('gold', { gold: value }) : `×${t.number(value)}`,
      argsOf({ ...terms, [field]: value }),
    ),
    emoji: '',
  }));
  const typed = { ...nav(t, 'market ask', { ...argsOf(terms), field }), emoji: '✏️' };
  return { placeholder: t(`market-change-${field}`), options: [...options, typed] };
}

function postControl({ t }: Context, { kind, item, wanted, price: each, count: lot }: Terms): Control {
  const label = t('button-market-post');
  if (wanted !== null) return control('market swap', label, { give: item, get: wanted, count: lot }, 'success');
  return control(
    kind === 'order' ? 'market order' : 'market sell',
    label,
    { item, price: each, count: lot },
    'success',
  );
}

function draftScreen(context: Context, terms: Terms): Screen {
  const { t, db, world, state } = context;
  const { kind, item } = terms;
  const worth = find(world.items, item).price;
  const most = kind === 'order' ? Math.floor(state.player.gold / terms.price) : (state.player.inventory[item] ?? 0);
  const counts = kind === 'order' ? USUAL_COUNTS : [...USUAL_COUNTS, Math.min(most, COUNT_CAP)];
  const prices = [worth, ...PRICE_STEPS.map((step) => Math.min(GOLD_CAP, Math.round(terms.price * step)))];
  const met = terms.count - matchesFor(context, terms).left;
  const facts = { gives: goodsText(context, offered(terms)), gets: goodsText(context, asked(terms)) };
  return {
    title: `${OFFER_EMOJI[kind]} ${t(`market-kind-${kind}`)}`,
    text: paragraphs(
      kind !== 'swap' &&
        lines(
          worth > 0 && faint(t('worth', { gold: worth })),
          pricesLine(context, recentPrices(db, marketOf(context), [item])),
        ),
      lines(
        t('market-draft', facts),
        kind !== 'swap' && terms.count > 1 && t('market-draft-each', { price: terms.price }),
        met > 0 ? t('market-draft-met', { count: met }) : faint(t('market-draft-waits')),
      ),
    ),
    footer: vitals(context, state),
    colour: COLOUR.goods,
    rows: only<Row>(
      kind !== 'swap' && changeMenu(context, terms, 'price', prices),
      (kind === 'order' || most > 1) &&
        changeMenu(
          context,
          terms,
          'count',
          counts.filter((lot) => lot <= most),
        ),
      [
        { ...postControl(context, terms), disabled: most < terms.count || Boolean(state.fight) },
        nav(t, 'market browse'),
      ],
    ),
  };
}

const draftOptions = {
  kind: choice('market-kind', OFFER_KINDS),
  item: optional(wantedItem),
  wanted: optional(wantedItem),
  price: optional(price),
  count,
};

/** Builds an offer by clicking: its items first, and then its price and count. Nothing moves until it is posted. */
const draft = command({
  name: 'market draft',
  emoji: '⚖️',
  kind: 'view',
  hidden: true,
  options: { ...draftOptions, shelf: hidden(serial), page },
  run(context, { kind, item, wanted, price: each, count: lot = 1, ...paging }): Screen {
    ensureTrading(context);
    const picking = { args: { kind, item, wanted }, ...paging };
    if (item === undefined)
      return (kind === 'order' ? shelfPicker : bagPicker)(context, { ...picking, option: 'item' });
    if (kind !== 'swap')
      return draftScreen(context, {
        kind,
        item,
        wanted: null,
        price: each ?? likelyPrice(context, kind, item),
        count: lot,
      });
    if (wanted === undefined) return shelfPicker(context, { ...picking, option: 'wanted' });
    return draftScreen(context, { kind, item, wanted, price: 1, count: lot });
  },
});

const ask = command({
  name: 'market ask',
  emoji: '⚖️',
  kind: 'view',
  hidden: true,
  options: { ...draftOptions, field: choice('option', ['price', 'count']) },
  run({ t }, { field, ...chosen }): Screen {
    const next = control('market draft', t(`market-kind-${chosen.kind}`), { ...chosen, [field]: undefined });
    return formScreen(next, { label: t(`option-${field}`), option: field, most: 10 });
  },
});

export const draftCommands = [draft, ask];
