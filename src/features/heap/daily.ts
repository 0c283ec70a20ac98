import { claim, hasClaimed } from '../../db/claims.js';
import { serverSeed } from '../../db/secrets.js';
import { dailyPuzzle, dailyRules } from '../../engine/heap/daily.js';
import { diceFor } from '../../engine/rolls.js';
import { showControl } from '../../game/activities/screens.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { boardOf } from '../../game/members/boards.js';
import type { NewsLine, TodayLine } from '../../game/news-lines.js';
import { hidden, yesNo } from '../../game/options/options.js';
import type { ServerContext } from '../../game/server-context.js';
import { nav } from '../../screens/controls.js';
import { only, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { beginAgainstPen } from './beginning.js';
import { heapGames, showHeapGame } from './lifecycle.js';
import { dailyBoard, dailyGate } from './lobby-screens.js';
import { ownRecord } from './record.js';
import { dailyResults } from './store.js';
import { heapDailies } from './tables.js';
import { clockTime, rulesName } from './wording.js';

const DAILY_CLAIM = 'heap-daily';

/** Tries are kept for this long, for the news. */
export const DAYS_KEPT = 30;

function hasTriedToday({ db, player, today }: Context): boolean {
  return hasClaimed(db, player.id, DAILY_CLAIM, today);
}

function showBoard(context: Context, day: number): Screen {
  const { tried, solved, solvers } = dailyResults(context.db, context.server.id, day);
  const board = boardOf(context, solvers);
  return dailyBoard(context.t, day, {
    tried,
    solved,
    board,
    record: ownRecord(context),
    endsAt: context.startOf(day + 1),
  });
}

/**
 * The position is seen only once the try has begun, and the try is the player's one game until it ends. So it cannot be
 * set up against PEN, who would give the answer away, before it has counted.
 */
export const dailyCommand = command({
  name: 'nim daily',
  emoji: '🧩',
  kind: 'act',
  options: { go: hidden(yesNo) },
  run(context, { go }): Screen {
    const { db, server, player, now } = context;
    const day = context.today;
    const open = heapGames.current(context);
    if (open && open.day !== null && (open.ranked || open.day === day)) return showHeapGame(context, open);
    if (!go && hasTriedToday(context)) return showBoard(context, day);
    const game = dailyPuzzle(
      diceFor(serverSeed(server, `heap:${day}`), 'heap', 0),
      day,
      serverSeed(server, 'heap-lots'),
    );
    if (open && !open.game.isPuzzle) heapGames.ensureFree(context);
    if (!go) return dailyGate(context.t, day, game);
    const ranked = claim(db, player.id, DAILY_CLAIM, day);
    if (ranked) db.insert(heapDailies).values({ playerId: player.id, serverId: server.id, day, startedAt: now }).run();
    return beginAgainstPen(context, { game, day, ranked });
  },
});

export function dailyToday(context: Context): TodayLine {
  const { t } = context;
  const open = heapGames.current(context);
  return {
    about: 'heap',
    text: `🪨 ${t('heap-daily-title', { name: rulesName(t, dailyRules(context.today)) })}`,
    control: open && !open.game.isPuzzle ? showControl(t, heapGames.rules, open.id) : nav(t, 'nim daily'),
    isDone: hasTriedToday(context) && !open?.ranked,
  };
}

export function dailyNews({ db, server }: ServerContext, { t }: Wording, day: number): NewsLine[] {
  const { tried, solved, solvers } = dailyResults(db, server.id, day, 1);
  const [first] = solvers;
  const facts = { name: rulesName(t, dailyRules(day)), solved, tried };
  return only(
    tried > 0 && `🪨 ${t('heap-news', facts)}`,
    first && `⏱️ ${t('heap-news-quickest', { name: first.name, time: clockTime(first.seconds) })}`,
  ).map((text) => ({ about: 'heap', text }));
}
