import { DAY_MS, dayOf, firstDayOf, seasonOfWeek, startOfDay, weekOfDay } from '../../src/engine/calendar.js';
import { openTavern } from './tavern.js';

/** A server with a news channel, at noon on the first Monday of a season. */
export async function openNewsroom() {
  const tavern = await openTavern();
  const { db, game, guild, admin, skip, until } = tavern;
  skip(startOfDay(firstDayOf(seasonOfWeek(weekOfDay(dayOf(game.clock()))) + 1)) + DAY_MS / 2 - game.clock());
  guild.channel.botCanAttach = false;
  const news = guild.addChannel('news');
  await admin.command('admin settings', { 'news-channel': news });
  const owed = db.$client.prepare("select 1 from news_channels where status = 'on' and day < ?");
  /** Moves the clock on, and waits until the outbox has dealt with yesterday. */
  const pass = async (days = 1) => {
    skip(days * DAY_MS);
    await until(() => !owed.get(Math.floor(game.clock() / DAY_MS) - 1));
  };
  return { ...tavern, news, pass };
}
