import { randomInt } from 'node:crypto';
import { dayOf } from '../../engine/calendar.js';
import { MISSED_DAYS, mayDescend } from '../../engine/descent/access.js';
import { omenOn } from '../../engine/descent/dungeon.js';
import { beginDescent, giveUp, startingHero } from '../../engine/descent/run.js';
import { descentOf } from '../../engine/descent/state.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { hidden, type Option, optional, serial, yesNo } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { raceOption } from '../../game/options/things.js';
import { bold, faint } from '../../i18n/markup.js';
import { buttonsOrMenu, COLOUR, control, nav } from '../../screens/controls.js';
import { type Control, type ControlArgs, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { claimDay, dateOf, dayName, hasTried, omenOf, recentDay, seedOn } from './days.js';
import { advanceRun } from './ending.js';
import { ensureDescent, openRun, resumeOrEnd, runScreen, startRun } from './playing.js';
import { dailyRun, hasRun, type LiveRow, type RunKind } from './store.js';
import { ruleText } from './wording.js';

function ensureOpen(context: Context): void {
  ensureDescent(context);
  if (!mayDescend(context.world, context.state.player)) refuse('descent-locked');
}

/** Explains the whole thing, and asks for a race. Nothing is used up until one is picked. */
function gateScreen(context: Context, kind: 'daily' | 'practice', day: number | undefined, args: ControlArgs): Screen {
  const { t, world, now } = context;
  const races = [...world.races.values()];
  const start = (label: string, race?: string): Control =>
    control(`descent ${kind}`, label, { ...args, race, go: true });
  const described = races.slice(0, 6).map(({ id, emoji, class: calling, description }) => {
    const { health, offence } = startingHero(world, id);
    return lines(`${emoji} ${bold(t.text(calling))} · ❤️ ${health} · ⚔️ ${offence}`, faint(t.text(description)));
  });
  const terms = kind === 'practice' ? 'practice' : day === dayOf(now) ? 'today' : 'missed';
  const title = t(kind === 'daily' ? 'descent-title' : 'descent-practice-title');
  return {
    title: `🕯️ ${only(title, day !== undefined && dayName(t, day)).join(' · ')}`,
    text: paragraphs(
      lines(t('descent-intro', { rooms: descentOf(world).rooms.length }), t(`descent-intro-${terms}`)),
      day !== undefined && ruleText(context, omenOf(context, world, day)),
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

function descend(context: Context, kind: RunKind, day: number | undefined, race: string | undefined): Screen {
  const { world, now } = context;
  const seed = day === undefined ? randomInt(2 ** 32) : seedOn(context, world, day);
  const omen = day === undefined ? omenOn(world, seed, () => seed) : omenOf(context, world, day)?.id;
  const run = beginDescent({ world, seed }, omen, race ?? null);
  return runScreen(context, startRun(context, kind, day ?? dayOf(now), seed, run));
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

function isPicked({ world }: Context, race: string | undefined, isGoing = false): boolean {
  return race !== undefined || (isGoing && world.races.size === 0);
}

/** Once today's try is used, a race is of use only for another day. */
const dailyRace = suggestingOnly(
  onceOpen(raceOption),
  (context: Context) => () => context.request.args.day !== undefined || !hasTried(context, dayOf(context.now)),
);

export const dailyCommand = command({
  name: 'descent daily',
  emoji: '🕯️',
  kind: 'act',
  options: { race: optional(dailyRace), day: optional(onceOpen(recentDay(MISSED_DAYS))), go },
  run(context, values): Screen {
    const { t, db, player, world, now } = context;
    const { race, day = dayOf(now) } = values;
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
    // Today's buttons name no day, so one that is pressed after midnight starts the new day's ranked run.
    if (!isPicked(context, race, values.go))
      return gateScreen(context, 'daily', day, day < dayOf(now) ? { day: dateOf(day) } : {});
    claimDay(context, day);
    return descend(context, 'daily', day, race);
  },
});

export const practiceCommand = command({
  name: 'descent practice',
  emoji: '🎓',
  kind: 'act',
  options: { race: optional(onceOpen(raceOption)), fresh: optional(yesNo), go, replace: hidden(serial) },
  run(context, { race, fresh, go: isGoing, replace }): Screen {
    const open = openRun(context, 'practice');
    if (open && open.id !== replace) {
      const wantsAnother = fresh || (race !== undefined && race !== open.race);
      return wantsAnother ? replaceScreen(context, open, { race, fresh, go: isGoing }) : resumeOrEnd(context, open);
    }
    ensureOpen(context);
    if (open) advanceRun(context, open, giveUp(open.run));
    const today = dayOf(context.now);
    const isOver = hasTried(context, today) && openRun(context, 'daily')?.day !== today;
    const day = isOver && !fresh ? today : undefined;
    return isPicked(context, race, isGoing)
      ? descend(context, 'practice', day, race)
      : gateScreen(context, 'practice', day, { fresh });
  },
});
