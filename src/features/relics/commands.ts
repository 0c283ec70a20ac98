import { eq } from 'drizzle-orm';
import { equip, unequip } from '../../engine/goods/equipment.js';
import { holdings, stack } from '../../engine/goods/goods.js';
import { ensureRelics, fuse, fusionOf } from '../../engine/hero/relics.js';
import { refuse } from '../../engine/refusal.js';
import { ensurePeace } from '../../engine/turn.js';
import { find, RELIC_SLOTS } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { raiseTally, recordBest } from '../../game/members/tallies.js';
import { choice, optional, page, serial, thing } from '../../game/options/options.js';
import { suggestingMoves } from '../../game/options/suggestions.js';
import { candidate, everyItem } from '../../game/options/things.js';
import { COLOUR, navRow } from '../../screens/controls.js';
import { narrate } from '../../screens/narration.js';
import type { Screen } from '../../screens/screen.js';
import { wantedBy } from '../market/prospects.js';
import { uncollected } from '../reliquary/collection.js';
import { findsOf, openFinds } from './finds.js';
import type { RelicsView, SoughtRelic } from './screens.js';
import { findScreen, relicScreen, relicsScreen } from './screens.js';
import { finds } from './tables.js';

const anyRelic = thing({
  here: (context) => everyItem(context).filter(({ id }) => find(context.world.items, id).relic),
  missing: 'not-carried',
});

function relicsView(context: Context, waiting = openFinds(context)): RelicsView {
  return { ...context.view, finds: waiting, lacking: uncollected(context), isTrading: context.server.trading };
}

function sought(context: Context, id: string): SoughtRelic {
  return { item: find(context.world.items, id), seekers: wantedBy(context, id) };
}

const list = command({
  name: 'relic list',
  emoji: '💠',
  kind: 'view',
  options: { page },
  run(context, values): Screen {
    ensureRelics(context.world);
    return relicsScreen(context.view, openFinds(context).length, values.page);
  },
});

const show = command({
  name: 'relic show',
  emoji: '💠',
  kind: 'view',
  hidden: true,
  options: { relic: anyRelic },
  run: (context, { relic }): Screen => relicScreen(relicsView(context), sought(context, relic)),
});

const open = command({
  name: 'relic find',
  emoji: '💠',
  kind: 'view',
  options: {},
  run(context): Screen {
    ensureRelics(context.world);
    const waiting = findsOf(context, context.hero.playerId, context.world);
    const [oldest] = waiting;
    if (oldest) {
      const offered = oldest.relics.map((id) => sought(context, id));
      return findScreen(relicsView(context, waiting), oldest, offered);
    }
    const { t } = context;
    return {
      title: `✨ ${t('finds-none')}`,
      text: t('finds-sources'),
      colour: COLOUR.goods,
      rows: [navRow(t, 'relic list', 'look', 'more')],
    };
  },
});

const take = command({
  name: 'relic take',
  emoji: '💠',
  kind: 'act',
  hidden: true,
  options: { find: serial, relic: anyRelic },
  run(context, values): Screen {
    const { db, t, hero } = context;
    const chosen = openFinds(context).find(({ id, relics }) => id === values.find && relics.includes(values.relic));
    if (!chosen) refuse('find-gone');
    ensurePeace(context.state);
    db.delete(finds).where(eq(finds.id, chosen.id)).run();
    context.custody.deliver(hero, 'find', stack(values.relic, 1));
    raiseTally(context, hero, 'finds');
    const taken = sought(context, values.relic);
    return relicScreen(relicsView(context), taken, t('find-taken', { item: taken.item.name }));
  },
});

/** Without a relic, it empties the slot. */
const wear = command({
  name: 'relic wear',
  emoji: '💠',
  kind: 'move',
  hidden: true,
  options: { slot: choice('slot', RELIC_SLOTS), relic: optional(anyRelic) },
  run(context, { slot, relic }): Screen {
    const { events } = context.custody.move(context.hero, relic ? 'equip' : 'unequip', (turn) =>
      relic ? equip(turn, relic, slot) : unequip(turn, slot),
    );
    return relicsScreen(context.view, openFinds(context).length, 1, narrate(context.view, events));
  },
});

const fusible = thing({
  here: (context) =>
    Object.entries(holdings(context.state.player).items)
      .map(([id, count]) => ({ item: find(context.world.items, id), count }))
      .filter(({ item }) => item.relic)
      .sort((a, b) => b.count - a.count)
      .map(({ item, count }) => candidate(context, item, () => `×${count}`)),
  elsewhere: everyItem,
  missing: 'not-carried',
});

const fuseRelics = command({
  name: 'relic fuse',
  emoji: '💠',
  kind: 'move',
  options: { relic: suggestingMoves(fusible, fuse) },
  run(context, { relic }): Screen {
    const { world, hero } = context;
    const { events } = context.custody.move(hero, 'fuse', (turn) => fuse(turn, relic));
    const made = fusionOf(world, find(world.items, relic))?.item ?? find(world.items, relic);
    recordBest(context, hero, 'relic-grade', made.relic?.grade);
    return relicScreen(relicsView(context), sought(context, made.id), narrate(context.view, events));
  },
});

export const relicCommands = [list, open, fuseRelics, show, take, wear];
