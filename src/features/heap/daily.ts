import { claim, hasClaimed } from '../../db/claims.js';
import { heapDailies } from '../../db/schema/heap.js';
import { serverSeed } from '../../db/secrets.js';
import { dayOf, startOfDay } from '../../engine/calendar.js';
import { dailyPuzzle, dailyRules } from '../../engine/heap/starts.js';
import { diceFor } from '../../engine/rolls.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { toldApart } from '../../game/members/names.js';
import type { NewsLine, TodayLine } from '../../game/news/lines.js';
import { hidden, yesNo } from '../../game/options/options.js';
import type { ServerContext } from '../../game/server-context.js';
import { bold, time } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { beginAgainstPen } from './beginning.js';
import { ownDailyResult } from './endings.js';
import { heapScreen } from './screens.js';
import { dailyResults, liveHeapGameOf } from './store.js';
import { clockTime, RULES_EMOJI, rulesName } from './wording.js';

const DAILY_CLAIM = 'heap-daily';
const SOLVERS_SHOWN = 10;

/** Tries are kept for this long, for the news. */
export const DAYS_KEPT = 30;

function hasTriedToday({ db, player, now }: Context): boolean {
  return hasClaimed(db, player.id, DAILY_CLAIM, dayOf(now));
}

function dailyBoard(context: Context): Screen {
  const { t, db, server, now } = context;
  const day = dayOf(now);
  const rules = dailyRules(day);
  const { tried, solvers } = dailyResults(db, server.id, day);
  const entries = toldApart(context, solvers.slice(0, SOLVERS_SHOWN)).map(
    ({ name, seconds }, index) => `${index + 1}. ${bold(name)} · ${clockTime(seconds)}`,
  );
  return {
    title: `${RULES_EMOJI[rules]} ${t('heap-daily-title', { name: rulesName(t, rules) })}`,
    text: paragraphs(
      lines(t('heap-daily-solvers', { solved: solvers.length, tried }), ...entries),
      lines(ownDailyResult(context, day), t('heap-daily-next', { when: time(startOfDay(day + 1)) })),
    ),
    colour: COLOUR.goods,
    private: true,
    rows: [
      [
        { ...control('nim daily', t('heap-try-again'), { again: true }), emoji: '🔁' },
        control('top', t('board-heap-streak'), { board: 'heap-streak' }),
      ],
      [nav(t, 'nim ladder'), nav(t, 'nim games')],
    ],
  };
}

/**
 * The position is seen only once the try has begun, and the try is the player's one game until it ends. So it cannot be
 * set up against PEN, who would give the answer away, before it has counted.
 */
export const dailyCommand = command({
  name: 'nim daily',
  emoji: '🧩',
  kind: 'act',
  options: { again: hidden(yesNo) },
  run(context, { again }): Screen {
    const { db, server, player, now } = context;
    const day = dayOf(now);
    const open = liveHeapGameOf(db, player.id, now);
    if (open && open.day !== null && (open.ranked || open.day === day)) return heapScreen(context, open);
    if (hasTriedToday(context) && !again) return dailyBoard(context);
    const ranked = claim(db, player.id, DAILY_CLAIM, day);
    if (ranked) db.insert(heapDailies).values({ playerId: player.id, serverId: server.id, day, startedAt: now }).run();
    const game = dailyPuzzle(diceFor(serverSeed(db, server, `heap:${day}`), 'heap', 0), day);
    return beginAgainstPen(context, { game, day, ranked });
  },
});

export function dailyToday(context: Context): TodayLine {
  const { t, db, player, now } = context;
  const open = liveHeapGameOf(db, player.id, now);
  return {
    about: 'heap',
    text: `🪨 ${t('heap-daily-title', { name: rulesName(t, dailyRules(dayOf(now))) })}`,
    control: nav(t, 'nim daily'),
    isDone: hasTriedToday(context) && !open?.ranked,
  };
}

export function dailyNews({ db, server }: ServerContext, { t }: Wording, day: number): NewsLine[] {
  const { tried, solvers } = dailyResults(db, server.id, day);
  const [first] = solvers;
  const facts = { name: rulesName(t, dailyRules(day)), solved: solvers.length, tried };
  return only(
    tried > 0 && `🪨 ${t('heap-news', facts)}`,
    first && `⏱️ ${t('heap-news-quickest', { name: first.name, time: clockTime(first.seconds) })}`,
  ).map((text) => ({ about: 'heap', text }));
}
