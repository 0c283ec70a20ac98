import { pathsOf } from '../../engine/hero/growth.js';
import { refuse } from '../../engine/refusal.js';
import type { Hold } from '../../engine/war/army.js';
import { KIT_RELICS, relicsHeld } from '../../engine/war/kit.js';
import { openHolds } from '../../engine/war/siege.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { kennelOf } from '../../game/members/kennels.js';
import { honouredName } from '../../game/members/names.js';
import { line, optional, page, serial } from '../../game/options/options.js';
import { privateIfShared } from '../../game/present.js';
import type { Screen } from '../../screens/screen.js';
import { callOwnCompanion } from '../companions/index.js';
import { ensureMaySortie } from './allowance.js';
import { kitFor, updateSeat } from './companies.js';
import { seasonsOf, seasonWeeks } from './fronts.js';
import { holdScreen, kitScreen } from './hold-screens.js';
import { holdOption, openHold } from './holds.js';
import { fameScreen, seasonScreen } from './season-screens.js';
import { storedWeek, updateSiege, weekAsMet } from './sieges.js';
import { obviousHold, type WarView, warView } from './view.js';
import { warScreen } from './war-screen.js';
import { relicNames } from './wording.js';

const id = optional(line(64));

/** The hold that a kit is tried against. */
function holdToTry(view: WarView, at = -1): Hold {
  const open = openHolds(view.army, view.siege, view.weekday);
  return open[at] ?? obviousHold(view) ?? open.at(-1) ?? open[0];
}

function showKit(context: Context, values: { at?: number; page?: number }): Screen {
  const { server, world, state } = context;
  const view = warView(context);
  const kit = view.own?.kit ?? refuse('sorties-locked');
  const wardrobe = {
    kit,
    held: relicsHeld(world, state.player),
    kennel: kennelOf(context, context.hero),
    isTrading: server.trading,
    page: values.page,
  };
  return kitScreen(view, holdToTry(view, values.at), wardrobe);
}

function showHold(context: Context, hold: string): Screen {
  const view = warView(context);
  return holdScreen(view, openHold(context, view, hold));
}

export const warCommands = [
  command({
    name: 'war',
    emoji: '🚩',
    kind: 'view',
    options: {},
    run: (context): Screen => privateIfShared(context, warScreen(warView(context))),
  }),
  command({
    name: 'war hold',
    emoji: '🏰',
    kind: 'view',
    hidden: true,
    options: { hold: holdOption },
    run: (context, { hold }): Screen => showHold(context, hold),
  }),
  command({
    name: 'war flag',
    emoji: '🚩',
    kind: 'act',
    hidden: true,
    options: { hold: holdOption },
    run(context, { hold }): Screen {
      ensureMaySortie(context);
      const flag = openHold(context, weekAsMet(context), hold).id;
      updateSiege(context.db, storedWeek(context).id, { flag, flaggedBy: context.player.id });
      return showHold(context, hold);
    },
  }),
  command({
    name: 'war kit',
    emoji: '🎒',
    kind: 'view',
    hidden: true,
    options: { at: optional(serial), page },
    run: showKit,
  }),
  /** Takes a path or a companion, or takes or leaves a relic. One too many pushes out the one that was taken first. */
  command({
    name: 'war pick',
    emoji: '🎒',
    kind: 'act',
    hidden: true,
    options: { at: optional(serial), path: id, relic: id, companion: id },
    run(context, { at, path, relic, companion }): Screen {
      ensureMaySortie(context);
      const { world, state } = context;
      const { relics } = kitFor(context, context.hero);
      if (pathsOf(world, state.player).some((it) => it.id === path)) updateSeat(context, { path });
      if (companion !== undefined) callOwnCompanion(context, companion);
      if (relic === undefined || !relicsHeld(world, state.player).includes(relic)) return showKit(context, { at });
      const next = relics.includes(relic) ? relics.filter((it) => it !== relic) : [...relics, relic];
      updateSeat(context, { relics: next.slice(-KIT_RELICS) });
      const pushedOut = relicNames(context, next.slice(0, -KIT_RELICS));
      return { ...showKit(context, { at }), note: pushedOut && context.t('kit-made-way', { relic: pushedOut }) };
    },
  }),
  command({
    name: 'war season',
    emoji: '📅',
    kind: 'view',
    hidden: true,
    options: {},
    run: (context): Screen =>
      seasonScreen(
        context,
        seasonWeeks(context),
        seasonsOf(context, context.world.id).length + 1,
        context.seasonEndsAt,
      ),
  }),
  command({
    name: 'war fame',
    emoji: '🏛️',
    kind: 'view',
    hidden: true,
    options: { page },
    run(context, values): Screen {
      const { id: world } = context.world;
      const past = seasonsOf(context, world).map((row) => ({
        ...row,
        champion: honouredName(context, world, row.championId),
      }));
      return fameScreen(context, past, values.page);
    },
  }),
];
