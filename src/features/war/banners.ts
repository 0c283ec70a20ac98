import type { Context } from '../../game/context.js';
import type { Banner } from '../../pictures/picture.js';
import { COLOUR } from '../../screens/controls.js';
import { lines } from '../../screens/screen.js';
import { seasonWeeks } from './fronts.js';
import { peopleName, regionName } from './wording.js';

/** The flag of a week whose banner nobody has won. */
const UNCLAIMED = { icon: 'flying-flag', colour: COLOUR.defeat };
const FRONT = { icon: 'crossed-swords', colour: COLOUR.fight };

export function banners(context: Context): { flags: Banner[]; text: string } | undefined {
  const { t, world } = context;
  if (!world.war) return undefined;
  const weeks = seasonWeeks(context).map((week) => ({ ...week, region: regionName(context, week.story) }));
  const flags = weeks.map(({ region, state, banner }) => {
    const race = world.races.get(banner ?? '');
    const look = race ? { icon: race.emblem, colour: race.colour } : state === 'now' ? FRONT : UNCLAIMED;
    return { region, ...look, isFront: state === 'now' };
  });
  const told = weeks.map(({ region, state, banner }) =>
    state === 'now' ? t('front-now', { region }) : banner && `🚩 ${region}: ${peopleName(context, banner)}`,
  );
  return { flags, text: lines(...told) };
}
