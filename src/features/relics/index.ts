import { eq } from 'drizzle-orm';
import { isOfPlayersIn } from '../../db/queries.js';
import { monsterIn } from '../../engine/battle/fighter.js';
import { RELIC_SLOTS } from '../../engine/world.js';
import type { Feature } from '../../game/feature.js';
import { recordBest } from '../../game/members/tallies.js';
import { offer } from '../../game/refusals/remedies.js';
import { foughtIn } from '../../screens/fight.js';
import { only } from '../../screens/screen.js';
import { relicCommands } from './commands.js';
import { grantBossFinds, openFinds } from './finds.js';
import { findButton } from './screens.js';
import { finds } from './tables.js';

const toList = offer('relic list');

export const relicsFeature: Feature<typeof relicCommands> = {
  topic: 'hero',
  commands: relicCommands,
  remedies: {
    'relic-twin': toList,
    'relic-slots-full': toList,
    'relic-slot-shut': toList,
    'relics-unlike': toList,
    'find-gone': offer('relic find', 'relic list'),
  },
  shortcuts: (context) => ({ hero: [context.world.relics.size > 0 && context.findHero() && 'relic list'] }),
  waiting: (context) => only(findButton(context, openFinds(context).length)),
  today(context) {
    const count = openFinds(context).length;
    const control = findButton(context, count);
    return control ? { about: 'finds', text: context.t('today-finds', { count }), control } : undefined;
  },
  afterChange(context, hero, { events }) {
    const { playerId, state } = hero;
    const world = context.worldWithId(hero.world);
    const ended = foughtIn(events)?.ended;
    if (ended?.outcome === 'victory') grantBossFinds(context, playerId, world, [monsterIn(ended.battle).foe]);
    if (!events.some(({ type }) => type === 'equipped')) return;
    const worn = RELIC_SLOTS.filter((slot) => slot in state.player.equipment).length;
    if (worn > 0) recordBest(context, hero, 'relics-worn', worn);
  },
  missingIds: ({ db, server }, world) =>
    db
      .select()
      .from(finds)
      .where(isOfPlayersIn(finds, server.id, world.id))
      .all()
      .flatMap(({ relics }) => relics)
      .filter((id) => !world.relics.has(id)),
  letGo({ db, server }, next) {
    for (const { id, relics } of db
      .select()
      .from(finds)
      .where(isOfPlayersIn(finds, server.id, next.id))
      .all()) {
      if (relics.every((relic) => next.relics.has(relic))) continue;
      // A find keeps its width: other relics take the places of those that are gone.
      const offered = new Set([...relics.filter((relic) => next.relics.has(relic)), ...next.relics.keys()]);
      const isIt = eq(finds.id, id);
      if (offered.size === 0) db.delete(finds).where(isIt).run();
      else
        db.update(finds)
          .set({ relics: [...offered].slice(0, relics.length) })
          .where(isIt)
          .run();
    }
  },
  tables: [finds],
};
