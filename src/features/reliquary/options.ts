import { familiesOf } from '../../engine/goods/reliquary.js';
import { ensureRelics } from '../../engine/hero/relics.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { type Option, thing } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { candidates, candidatesById, carried, everyItem } from '../../game/options/things.js';
import { collectionOf, missingFrom, readyToEnshrine } from './collection.js';

/** Any relic's first grade. Those that the reliquary lacks are suggested first. */
export const anyRelic = thing({
  here(context) {
    ensureRelics(context.world);
    const { relics } = context.world;
    const ids = new Set([...missingFrom(collectionOf(context, context.hero)), ...relics.keys()]);
    return candidatesById(context, relics, ids);
  },
  missing: 'no-such-relic',
});

const readyRelic = thing({
  here(context) {
    ensureRelics(context.world);
    const ready = readyToEnshrine(collectionOf(context, context.hero), context.state);
    return carried(context, ({ id }) => ready.includes(id));
  },
  elsewhere: everyItem,
  missing: 'not-enshrinable',
});

export const enshrinable = suggestingOnly(
  readyRelic,
  ({ state }: Context) =>
    () =>
      !state.fight,
);

export const anyFamily = thing({
  here: (context) =>
    candidates(
      context,
      familiesOf(context.world).map(({ family }) => family),
    ),
  missing: 'no-such-relic',
});

function gradesOf({ relics }: World): string[] {
  return [...relics.values()].flatMap(({ grades }) => grades);
}

/** The ids would not fit in a button, so it carries their positions among the world's relics. */
export function encodeOffering(world: World, items: readonly string[]): string {
  const all = gradesOf(world);
  return `:${items.map((id) => all.indexOf(id)).join('.')}`;
}

export const offering: Option<string[]> = {
  type: 'text',
  required: true,
  read({ world }, given) {
    const all = gradesOf(world);
    return (String(given).match(/\d+/g) ?? [])
      .slice(0, world.builds.exchange)
      .flatMap((index) => all[Number(index)] ?? []);
  },
};
