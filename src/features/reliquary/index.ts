import { isInWorld } from '../../db/queries.js';
import { ensureRelics, relicLevel } from '../../engine/hero/relics.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { page, serial } from '../../game/options/options.js';
import { refuseShowing } from '../../game/refusals/refusal-with-screen.js';
import { offer } from '../../game/refusals/remedies.js';
import { lines, type Screen } from '../../screens/screen.js';
import { itemName, someNames } from '../../screens/wording.js';
import { addToReliquary, collectionOf, readyToEnshrine } from './collection.js';
import { exchangeCommands } from './exchange.js';
import { payForLostRelics } from './lost-relics.js';
import { anyFamily, enshrinable } from './options.js';
import type { ReliquaryView } from './screens.js';
import { familyScreen, reliquaryScreen } from './screens.js';
import { enshrined, veins } from './tables.js';
import { activeVeins, veinOf } from './veins.js';

function reliquaryView(context: Context): ReliquaryView {
  return {
    ...context.view,
    collection: collectionOf(context, context.hero),
    isTrading: context.server.trading,
    seasonEndsAt: context.seasonEndsAt,
  };
}

function showReliquary(context: Context, page?: number, note?: string): Screen {
  const { world, state, hero } = context;
  // Finds start at a level, and a hero below it would take a family from those who can use it.
  const vein = state.player.level < relicLevel(world) ? undefined : veinOf(context, hero);
  return reliquaryScreen(reliquaryView(context), vein, page, note);
}

const show = command({
  name: 'relic reliquary',
  emoji: '🏛️',
  // Looking at it settles the player's vein for the season.
  kind: 'act',
  options: { page },
  run(context, values): Screen {
    ensureRelics(context.world);
    return showReliquary(context, values.page);
  },
});

const showFamily = command({
  name: 'relic family',
  emoji: '💠',
  kind: 'view',
  hidden: true,
  options: { family: anyFamily, page },
  run(context, values): Screen {
    const view = reliquaryView(context);
    const shrine = view.collection.shrines.find(({ family }) => family.id === values.family) ?? refuse('no-relics');
    const miners = activeVeins(context, view.world.id).flatMap(({ family, name }) =>
      family === values.family ? [name] : [],
    );
    return familyScreen(view, shrine, miners, values.page);
  },
});

function showEnshrining(context: Context, items: readonly string[]): Screen {
  const { t, world } = context;
  const prizes = addToReliquary(context, items).map(({ name, title }) =>
    lines(
      t('family-finished', { family: name }),
      title && t('family-title', { title: find(world.titles, title).name }),
    ),
  );
  const told = t('enshrined', {
    items: someNames(
      t,
      items.map((id) => itemName(context, id)),
    ),
  });
  return showReliquary(context, 1, lines(told, ...prizes));
}

const enshrineOne = command({
  name: 'relic enshrine',
  emoji: '🏛️',
  kind: 'move',
  options: { relic: enshrinable },
  run: (context, { relic }): Screen => showEnshrining(context, [relic]),
});

/** A relic can arrive without a move, so the button names how many it was made for. */
const enshrineAll = command({
  name: 'relic enshrine-all',
  emoji: '🏛️',
  kind: 'move',
  hidden: true,
  options: { count: serial },
  run(context, values): Screen {
    const ready = readyToEnshrine(collectionOf(context, context.hero), context.state);
    if (ready.length !== values.count || ready.length === 0) refuseShowing('stale', {}, showReliquary);
    return showEnshrining(context, ready);
  },
});

const toReliquary = offer('relic reliquary');

const commands = [show, enshrineOne, ...exchangeCommands, showFamily, enshrineAll];

export const reliquaryFeature: Feature<typeof commands> = {
  topic: 'hero',
  commands,
  remedies: {
    'enshrined-already': toReliquary,
    'not-enshrinable': toReliquary,
    'no-such-relic': toReliquary,
    'exchange-short': offer('relic list'),
  },
  shortcuts: (context) => ({ hero: [context.world.relics.size > 0 && context.findHero() && 'relic reliquary'] }),
  missingIds: ({ db, server }, world) =>
    db
      .selectDistinct({ relic: enshrined.relic })
      .from(enshrined)
      .where(isInWorld(enshrined, server.id, world.id))
      .all()
      .map(({ relic }) => relic)
      .filter((id) => !world.relics.has(id)),
  letGo: payForLostRelics,
  tables: [enshrined, veins],
};
