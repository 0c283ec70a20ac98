import type { Front } from '../../engine/war/war.js';
import { find } from '../../engine/world.js';
import type { Wording } from '../../screens/view.js';
import { bar } from '../../screens/wording.js';

export function regionName({ t, world }: Wording, { region }: Front): string {
  return t.text(find(world.regions, region).name);
}

export function barLine({ t }: Wording, points: number, target: number): string {
  return `${bar(points, target)} ${t.number(points)}/${t.number(target)}`;
}

/** A race that its world has since dropped has no name. */
export function peopleName({ t, world }: Wording, id: string | null): string {
  const race = world.races.get(id ?? '');
  return race ? `${race.emoji} ${t.text(race.name)}` : '';
}
