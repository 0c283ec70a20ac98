import { refuse } from '../../engine/refusal.js';
import { COMMANDER, type Hold, STRAGGLERS } from '../../engine/war/army.js';
import { holdStands, openHolds, outpostsIn } from '../../engine/war/siege.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { type Candidate, thing } from '../../game/options/options.js';
import { inEveryLanguage } from '../../i18n/catalogue.js';
import { type CompanyWeek, weekAsMet } from './sieges.js';
import { holdName } from './wording.js';

function asCandidates(context: Context, pick: (week: CompanyWeek) => readonly Hold[]): Candidate[] {
  const week = weekAsMet(context);
  return pick(week).map(({ id, name, leader }) => {
    const own = id === STRAGGLERS ? inEveryLanguage('stragglers') : Object.values(name);
    const leaders = id === COMMANDER ? Object.values(find(week.world.monsters, leader).name) : [];
    return { id, names: [...own, ...leaders], label: () => holdName(context, week.army, id) };
  });
}

/** A hold of the player's own front. */
export const holdOption = thing({
  here: (context) => asCandidates(context, ({ army, siege, weekday }) => openHolds(army, siege, weekday)),
  elsewhere: (context) => asCandidates(context, ({ army, siege }) => [army.commander, ...outpostsIn(army, siege)]),
  missing: 'no-such-hold',
});

export function openHold(context: Context, { army, siege, weekday }: CompanyWeek, id: string): Hold {
  const hold = openHolds(army, siege, weekday).find((open) => open.id === id);
  return hold ?? refuse(holdStands(siege, id) ? 'hold-shut' : 'hold-taken', { hold: holdName(context, army, id) });
}
