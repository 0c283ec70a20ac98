import { isOfPlayersIn, rowsOfPlayer } from '../../db/queries.js';
import { finds } from '../../db/schema/finds.js';
import { monsterIn } from '../../engine/fights/fight.js';
import { RELIC_SLOTS } from '../../engine/world.js';
import type { Feature } from '../../game/feature.js';
import { offer } from '../../game/refusals/remedies.js';
import { recordBest } from '../../game/rewards/tallies.js';
import { foughtIn } from '../../screens/fight.js';
import { relicCommands } from './commands.js';
import { findButton } from './screens.js';
import { grantBossFinds, grantRaidFind, openFinds } from './sources.js';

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
  waiting: (context) => findButton(context, openFinds(context, false).length) || undefined,
  today(context) {
    const count = openFinds(context).length;
    const control = findButton(context, count);
    return control ? { about: 'finds', text: context.t('today-finds', { count }), control } : undefined;
  },
  afterMove(context, hero, { state, events }) {
    const ended = foughtIn(events)?.ended;
    const foe = ended?.outcome === 'victory' && monsterIn(ended.battle).foe;
    if ([...context.worldWithId(hero.world).regions.values()].some(({ boss }) => boss === foe))
      grantBossFinds(context, hero);
    if (!events.some(({ type }) => type === 'equipped')) return;
    const worn = RELIC_SLOTS.filter((slot) => slot in state.player.equipment).length;
    if (worn > 0) recordBest(context, hero, 'relics-worn', worn);
  },
  afterEffort(context, effort) {
    grantRaidFind(context, effort);
    return 0;
  },
  heroLeaves: grantBossFinds,
  missingIds: ({ db, server }, world) =>
    db
      .select()
      .from(finds)
      .where(isOfPlayersIn(finds, server.id, world.id))
      .all()
      .flatMap(({ first, second }) => [first, second])
      .filter((id) => !world.relics.has(id)),
  worldData: (serverId, world) => [[finds, isOfPlayersIn(finds, serverId, world)]],
  personalData: (playerId) => rowsOfPlayer(playerId, finds),
};
