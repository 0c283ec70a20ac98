import { randomInt } from 'node:crypto';
import { MISSED_DAYS, mayDescend } from '../../engine/descent/access.js';
import { MOST_VOWS, omenOn } from '../../engine/descent/dungeon.js';
import { beginDescent, drawSetting, giveUp, startingHero } from '../../engine/descent/run.js';
import { descentOf } from '../../engine/descent/state.js';
import { refuse } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { honouredName } from '../../game/members/names.js';
import { hidden, integer, type Option, optional, serial, yesNo } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { raceOption } from '../../game/options/things.js';
import { bold, faint } from '../../i18n/markup.js';
import { buttonsOrMenu, COLOUR, control, nav } from '../../screens/controls.js';
import {
  type Control,
  type ControlArgs,
  lines,
  only,
  paragraphs,
  type Row,
  type Screen,
} from '../../screens/screen.js';
import { claimDay, dateOf, dayName, hasTried, omenDrawn, ownSeedOn, recentDay } from './days.js';
import { type Dungeon, dungeonOn, fixDungeon, siteIn, worldOf } from './dungeons.js';
import { advanceRun } from './ending.js';
import { ensureDescent, openRun, resumeOrEnd, runScreen, startRun } from './playing.js';
import { dailyRun, hasRun, type LiveRow } from './store.js';
import { vowsOpen, vowsText } from './vows.js';
import { ruleText } from './wording.js';

function ensureOpen(context: Context): void {
  ensureDescent(context);
  if (!mayDescend(context.world, context.state.player)) refuse('descent-locked');
}

interface Outset {
  readonly kind: 'daily' | 'practice';
  /** A random dungeon has none. */
  readonly day?: number;
  readonly vow?: number;
  /** Only today's is shared. Any other is drawn when its run begins. */
  readonly dungeon?: Dungeon;
  readonly world: World;
}

/** Refuses a vow that is not open. */
function outsetFor(context: Context, kind: Outset['kind'], day: number | undefined, vow: number | undefined): Outset {
  const dungeon = day === context.today ? dungeonOn(context, context.world, day) : undefined;
  const world = worldOf(context.world, dungeon);
  const open = vow ? vowsOpen(context, world) : 0;
  if (vow && vow > open) refuse('descent-vow-closed', { open });
  return { kind, day, vow, dungeon, world };
}

function vowMenu(context: Context, { kind, world, vow: taken = 0 }: Outset, args: ControlArgs): Row {
  const { t } = context;
  const open = [...world.vows.values()].slice(0, vowsOpen(context, world));
  const options = open.map(({ name, description }, index) => ({
    ...control(`descent ${kind}`, `${index + 1}. ${t.text(name)}`, { ...args, vow: index + 1 }),
    emoji: '⛓️',
    detail: t.text(description),
  }));
  const none = control(`descent ${kind}`, t('button-no-vow'), args);
  return { placeholder: t('menu-vows'), options: [none, ...options].toSpliced(taken, 1) };
}

/** The way down today, and whose bones lie on it. */
function todayText(context: Context, world: World, dungeon: Dungeon): string {
  const { t } = context;
  const strata = (dungeon.setting.strata ?? [])
    .flatMap((id) => world.strata.get(id) ?? [])
    .map(({ name }) => t.text(name));
  const name = honouredName(context, world.id, dungeon.bonesOf);
  return lines(strata.length > 0 && `🪜 ${strata.join(' → ')}`, name && t('descent-bones-below', { name }));
}

/** Explains the whole thing, and asks for a race. Nothing is used up until one is picked. */
function gateScreen(context: Context, outset: Outset, args: ControlArgs): Screen {
  const { t } = context;
  const { kind, day, vow, dungeon, world } = outset;
  const omen = dungeon ? dungeon.setting.rule : day !== undefined && omenDrawn(context, world, day);
  const races = [...world.races.values()].filter(({ id }) => context.world.races.has(id));
  const start = (label: string, race?: string): Control =>
    control(`descent ${kind}`, label, { ...args, race, vow, go: true });
  const described = races.slice(0, 6).map(({ id, emoji, class: calling, description }) => {
    const { health, offence } = startingHero(world, id);
    return lines(`${emoji} ${bold(t.text(calling))} · ❤️ ${health} · ⚔️ ${offence}`, faint(t.text(description)));
  });
  const terms = kind === 'practice' ? 'practice' : day === context.today ? 'today' : 'missed';
  const title = t(kind === 'daily' ? 'descent-title' : 'descent-practice-title');
  return {
    title: `🕯️ ${only(title, day !== undefined && dayName(t, day)).join(' · ')}`,
    text: paragraphs(
      lines(t('descent-intro', { rooms: descentOf(world).rooms.length }), t(`descent-intro-${terms}`)),
      ruleText({ t, world }, world.omens.get(omen || '')),
      dungeon && todayText(context, world, dungeon),
      vowsText({ t, world }, vow),
      lines(races.length > 0 && bold(t('descent-pick-race')), ...described),
    ),
    colour: COLOUR.plain,
    private: true,
    rows: [
      buttonsOrMenu(
        t('menu-races'),
        races.length > 0
          ? races.map(({ id, emoji, class: calling }) => ({ ...start(t.text(calling), id), emoji }))
          : [start(t('button-descend'))],
      ),
      vowMenu(context, outset, args),
      only(
        kind === 'daily' && nav(t, 'descent practice'),
        kind === 'practice' &&
          day !== undefined &&
          control('descent practice', t('button-fresh-dungeon'), { fresh: true }),
        nav(t, 'descent board'),
        nav(t, 'look'),
      ),
    ],
  };
}

/** The rooms of a missed day or, without a day, of a random practice. */
function drawOwn(context: Context, day: number | undefined): Pick<Dungeon, 'seed' | 'setting'> {
  const { world } = context;
  const seed = day === undefined ? randomInt(2 ** 32) : ownSeedOn(context, day);
  const omen = day === undefined ? omenOn(world, seed, () => seed) : omenDrawn(context, world, day);
  return { seed, setting: drawSetting({ world, seed }, day ?? context.today, omen) };
}

function descend(context: Context, { kind, day, vow, dungeon }: Outset, race: string | undefined): Screen {
  if (dungeon) fixDungeon(context, dungeon);
  const { seed, setting } = dungeon ?? drawOwn(context, day);
  const site = siteIn(context, seed, setting, dungeon);
  const run = beginDescent(site, { ...setting, vow }, race ?? null);
  return runScreen(context, startRun(context, kind, day ?? context.today, site, run));
}

function onceOpen<Value>(option: Option<Value>): Option<Value> {
  return suggestingOnly(option, (context: Context) => {
    ensureOpen(context);
    return () => true;
  });
}

/** Asks before a practice run is given up for the one that `args` describe. */
function replaceScreen(context: Context, open: LiveRow, args: ControlArgs): Screen {
  const { t, world } = context;
  const calling = world.races.get(open.race ?? '')?.class;
  const room = t('descent-room', { room: open.depth + 1, rooms: open.run.rooms });
  return {
    title: `🎓 ${t('descent-practice-title')}`,
    text: lines(bold(only(calling && t.text(calling), room).join(' · ')), t('descent-practice-open')),
    colour: COLOUR.plain,
    private: true,
    rows: [
      [
        control('descent show', t('button-practice-resume'), { run: open.id }, 'primary'),
        control('descent practice', t('button-practice-anew'), { ...args, replace: open.id }, 'danger'),
      ],
    ],
  };
}

/** A world without races has nothing to pick, so there the button says `go`. */
const go = hidden(yesNo);
const vows = optional(integer(0, MOST_VOWS));

function isPicked({ world: { races } }: Outset, race: string | undefined, isGoing = false): boolean {
  return race === undefined ? isGoing && races.size === 0 : races.has(race);
}

/** Once today's try is used, a race is of use only for another day. */
const dailyRace = suggestingOnly(
  onceOpen(raceOption),
  (context: Context) => () => context.request.args.day !== undefined || !hasTried(context, context.today),
);

export const dailyCommand = command({
  name: 'descent daily',
  emoji: '🕯️',
  kind: 'act',
  options: { race: optional(dailyRace), day: optional(onceOpen(recentDay(MISSED_DAYS))), vow: vows, go },
  run(context, values): Screen {
    const { t, db, player, world } = context;
    const { race, day = context.today, vow } = values;
    const open = openRun(context, 'daily');
    if (open) {
      const isOther = open.day !== day || (race !== undefined && race !== open.race);
      const note = isOther && t('descent-finish-first', { day: dayName(t, open.day) });
      return { ...(note && { note }), ...resumeOrEnd(context, open) };
    }
    const played = dailyRun(db, player.id, world.id, day);
    if (hasRun(played) && race === undefined) return runScreen(context, played);
    ensureOpen(context);
    if (hasTried(context, day)) refuse('descent-tried', { day: dayName(t, day) });
    const outset = outsetFor(context, 'daily', day, vow);
    // Today's buttons name no day, so one that is pressed after midnight starts the new day's ranked run.
    if (!isPicked(outset, race, values.go))
      return gateScreen(context, outset, day < context.today ? { day: dateOf(day) } : {});
    claimDay(context, day);
    return descend(context, outset, race);
  },
});

export const practiceCommand = command({
  name: 'descent practice',
  emoji: '🎓',
  kind: 'act',
  options: { race: optional(onceOpen(raceOption)), fresh: optional(yesNo), vow: vows, go, replace: hidden(serial) },
  run(context, { race, fresh, vow, go: isGoing, replace }): Screen {
    const open = openRun(context, 'practice');
    if (open && open.id !== replace) {
      const wantsAnother =
        fresh || (vow !== undefined && vow !== open.vow) || (race !== undefined && race !== open.race);
      return wantsAnother
        ? replaceScreen(context, open, { race, fresh, vow, go: isGoing })
        : resumeOrEnd(context, open);
    }
    ensureOpen(context);
    if (open) advanceRun(context, open, giveUp(open.run));
    const today = context.today;
    const played = dailyRun(context.db, context.player.id, context.world.id, today);
    const isEarned = played?.finished && played.depth > 0;
    const outset = outsetFor(context, 'practice', isEarned && !fresh ? today : undefined, vow);
    return isPicked(outset, race, isGoing) ? descend(context, outset, race) : gateScreen(context, outset, { fresh });
  },
});
