import { parcel } from '../../engine/goods/goods.js';
import { give } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import { SUPPLY_CAP, supplyDeed } from '../../engine/war/score.js';
import { isHeld } from '../../engine/war/target.js';
import { frontOf } from '../../engine/war/war.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { boardOf, withRanks } from '../../game/members/boards.js';
import { honouredName, nameIn } from '../../game/members/names.js';
import { raiseTally } from '../../game/members/tallies.js';
import { line, page } from '../../game/options/options.js';
import { privateIfShared } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { nav } from '../../screens/controls.js';
import type { Screen } from '../../screens/screen.js';
import { goodsText } from '../../screens/wording.js';
import { contribute, currentFront, deliveries, seasonWeeks, warOf } from './front.js';
import { warNews } from './news.js';
import type { FrontView } from './screens.js';
import { fameScreen, seasonScreen, warScreen } from './screens.js';
import { reopenUnfinished, settlement } from './settlement.js';
import { deedsAt, helpersAt, seasonsOf } from './store.js';
import { deeds, fronts, seasons } from './tables.js';
import { regionName } from './wording.js';

const HELPERS_SHOWN = 5;

function frontView(context: Context): FrontView {
  const { t, db, world, player, now } = context;
  const front = currentFront(context, world.id);
  const helpers = helpersAt(db, [front]);
  const ranked = withRanks(helpers, ({ score }) => [score]);
  const named = ranked.map((row) => ({ ...row, name: nameIn(context, world.id, row.playerId) }));
  const board = boardOf(context, named, HELPERS_SHOWN);
  const own = deedsAt(db, front, player.id);
  return { t, world, now, front, helpers, board, own, deliveries: deliveries(context, own) };
}

const show = command({
  name: 'war',
  emoji: '🚩',
  kind: 'view',
  options: {},
  run: (context): Screen => privateIfShared(context, warScreen(frontView(context))),
});

const season = command({
  name: 'war season',
  emoji: '📅',
  kind: 'view',
  hidden: true,
  options: {},
  run: (context): Screen =>
    seasonScreen(context, seasonWeeks(context), seasonsOf(context, context.world.id).length + 1, context.now),
});

const fame = command({
  name: 'war fame',
  emoji: '🏛️',
  kind: 'view',
  hidden: true,
  options: { page },
  run(context, values): Screen {
    const { id } = context.world;
    const past = seasonsOf(context, id).map((row) => ({ ...row, champion: honouredName(context, id, row.championId) }));
    return fameScreen(context, past, values.page);
  },
});

/** Hands over as many of a supply as the front has a use for. */
const supply = command({
  name: 'war supply',
  emoji: '🚩',
  kind: 'move',
  hidden: true,
  options: { item: line(64) },
  run(context, values): Screen {
    const { t, db, world, hero, custody } = context;
    warOf(world);
    const own = deedsAt(db, currentFront(context, world.id), hero.playerId);
    const { item, count } =
      deliveries(context, own).find(({ item }) => item.id === values.item) ??
      refuse('supplies-unwanted', { most: SUPPLY_CAP });
    const goods = parcel(item.id, count, undefined);
    custody.move(hero, 'supplies', (turn) => give(turn, goods));
    const points = contribute(context, world, hero.playerId, supplyDeed(own, item.supply * count));
    if (points === 0) refuse('supplies-unwanted', { most: SUPPLY_CAP });
    raiseTally(context, hero, 'supplies', points);
    return { ...warScreen(frontView(context)), note: t('war-supplied', { goods: goodsText(context, goods), points }) };
  },
});

const commands = [show, season, fame, supply];

export const warFeature: Feature<typeof commands> = {
  topic: 'daily',
  commands,
  heroless: true,
  jobs: [settlement],
  remedies: { 'supplies-unwanted': offer('war'), 'no-war': offer('look') },
  shortcuts: ({ world }) => ({ server: [world.war && 'war'] }),
  today(context) {
    const { t, world } = context;
    if (!world.war) return undefined;
    const front = currentFront(context, world.id);
    const facts = {
      region: regionName(context, frontOf(world.war, front.week)),
      points: front.points,
      target: front.target,
    };
    return {
      about: 'front',
      text: t(isHeld(front) ? 'today-front-full' : 'today-front', facts),
      control: nav(t, 'war'),
    };
  },
  news: warNews,
  cleanUp: reopenUnfinished,
  tables: [fronts, deeds, seasons],
};
