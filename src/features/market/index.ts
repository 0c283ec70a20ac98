import { MOST_OFFERS } from '../../engine/goods/market.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import type { NewsLine, TodayLine } from '../../game/news-lines.js';
import { offer } from '../../game/refusals/remedies.js';
import type { ServerContext } from '../../game/server-context.js';
import { nav } from '../../screens/controls.js';
import type { Wording } from '../../screens/view.js';
import { itemName } from '../../screens/wording.js';
import { marketCommands } from './commands.js';
import { returnOffers } from './deals.js';
import { draftCommands } from './draft.js';
import { prospectsOf } from './prospects.js';
import { itemsAsked, itemsGiven, marketOf } from './store.js';
import { escrow, listings, prices } from './tables.js';
import { withinMeans } from './wording.js';

const WANTS_IN_NEWS = 3;

function today(context: Context): TodayLine | undefined {
  if (!context.server.trading || !context.findHero()) return undefined;
  const { lacking, fillable } = prospectsOf(context, MOST_OFFERS);
  const count = [...lacking, ...fillable].filter((prospect) => withinMeans(context, prospect) > 0).length;
  if (count === 0) return undefined;
  return { about: 'market', text: context.t('market-today', { count }), control: nav(context.t, 'market browse') };
}

function news({ db, server }: ServerContext, wording: Wording): NewsLine[] {
  const wants = (): string => {
    const wanted = server.trading ? itemsAsked(db, marketOf({ server, ...wording }), WANTS_IN_NEWS) : [];
    const items = wanted.map((id) => itemName(wording, id)).join(', ');
    return items && wording.t('market-news', { items });
  };
  return [{ about: 'market', text: wants, isStanding: true }];
}

const commands = [...marketCommands, ...draftCommands];

export const marketFeature: Feature<typeof commands> = {
  topic: 'goods',
  commands,
  remedies: {
    'listing-gone': offer('market browse'),
    'listing-short': offer('market browse'),
    'own-listing': offer('market mine'),
    'meets-own': offer('market mine'),
    'too-many-listings': offer('market mine'),
  },
  shortcuts: ({ server }) => ({ server: [server.trading && 'market browse'] }),
  today,
  news,
  missingIds: ({ db, server }, world) =>
    itemsGiven(db, marketOf({ server, world })).filter((id) => !world.items.has(id)),
  letGo: (context, next) =>
    returnOffers(context, next, ({ item, wanted }) => !next.items.has(item) || !next.items.has(wanted ?? item)),
  tables: [listings, escrow, prices],
};
