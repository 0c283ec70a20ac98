import { bundledWorld } from '../../../src/world/bundled.js';
import { veteran } from '../../../test/veterans.js';

export default (server) => {
  const ann = veteran(server, 'Ann');
  const empty = ann.do('relic reliquary');
  const relics = [...bundledWorld('arcanum').relics.keys()];
  for (const relic of relics.filter((_, index) => index < 10 || index % 7 < 2))
    ann.grant({ item: relic }).do('relic enshrine', { relic });
  for (const item of ['lancet', 'tent-peg', 'tinderbox', 'door-bar']) ann.grant({ item, count: 2 });
  // The grants' letters would put a reminder above the first scene.
  ann.do('inbox');
  return {
    empty,
    begun: ann.do('relic reliquary'),
    family: ann.try('relic family', { family: 'thorn' }, { click: {} }),
    card: ann.do('hero show'),
    wish: ann.try('relic offering', {}, { click: {} }),
    offering: ann.do('relic exchange', { relic: 'hand-mirror' }),
    relic: ann.try('relic show', { relic: 'lancet' }, { click: {} }),
    list: ann.do('relic list'),
  };
};
