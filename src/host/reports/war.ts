import type { World } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import { paragraphs } from '../../screens/screen.js';
import { SERVER_SIZES, simulateKeenMember, simulateWar } from '../../world/simulation/war.js';
import { columns } from './columns.js';

/** How often modelled servers hold their fronts. */
export function warReport(t: Translator, world: World, seed: number): string {
  if (!world.war) return t('no-war');
  const rows = SERVER_SIZES.map((size) => [String(size), `${simulateWar(world, size, seed).held}%`]);
  return paragraphs(
    t('season-war'),
    columns([[t('season-war-members'), t('season-war-held')], ...rows]),
    t('season-war-keen', simulateKeenMember(world, seed)),
  );
}
