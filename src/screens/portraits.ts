import type { Monster, Person, World } from '../engine/world.js';
import type { Portrait } from '../pictures/picture.js';
import { COLOUR } from './controls.js';
import { only, type Screen } from './screen.js';
import type { Wording } from './view.js';

const DEFAULT_ICONS = { monster: 'monster-grasp', boss: 'horned-skull', person: 'cowled' };

/** A monster without an icon has its kind's, and is drawn in its kind's colour. */
export function faceOf(world: World, who: Monster | Person): Portrait {
  const isMonster = 'boss' in who;
  const isBoss = isMonster && who.boss;
  const kind = isMonster ? world.kinds.get(who.kind) : undefined;
  const icons = only(who.icon, kind?.icon, DEFAULT_ICONS[isBoss ? 'boss' : isMonster ? 'monster' : 'person']);
  return { kind: 'portrait', icons, colour: kind?.colour ?? (isMonster ? COLOUR.fight : COLOUR.plain), isBoss };
}

export function portraitOf({ t, world }: Wording, who: Monster | Person): NonNullable<Screen['portrait']> {
  return { subject: faceOf(world, who), alt: t.text(who.name) };
}
