import { DAY_MS, dayOf, firstDayOf, seasonOfWeek, startOfDay, weekOfDay } from '../../src/engine/calendar.js';
import { runDueJobs } from '../../src/game/jobs.js';
import { enlist } from '../sorties.js';
import { ALWAYS, trioOnGround } from '../with-server.js';

/** Ann, Bob and Cara, free to make sorties, on the first Monday of a season. A plain blow of theirs does 20. */
export const atWar = trioOnGround
  .extend('ann', ALWAYS, ({ server }) => {
    server.now = startOfDay(firstDayOf(seasonOfWeek(weekOfDay(dayOf(server.now))) + 1));
    return server.hero('Ann', 'knight');
  })
  .extend('enlisted', ALWAYS, ({ ann, bob, cara }) => [ann, bob, cara].map(enlist))
  .extend('pass', ({ server }) => (days = 1) => {
    server.wait(days * DAY_MS);
    runDueJobs(server.game.services, server.now);
  })
  .extend('siege', ({ server }) => () => {
    const siege = JSON.parse(server.rows('select siege from sieges order by id desc')[0].siege);
    return { ...siege, ...Object.fromEntries(siege.holds.map((hold) => [hold.id, hold])) };
  })
  /** Leaves a hold of the latest siege with so much health. */
  .extend('wearDown', ({ server, siege }) => (id, left) => {
    const { rank, members, sorties, gathersUntil, holds } = siege();
    const worn = holds.map((hold) => (hold.id === id ? { ...hold, harm: hold.health - left } : hold));
    server.db.$client
      .prepare('update sieges set siege = ? where id = (select max(id) from sieges)')
      .run(JSON.stringify({ rank, members, sorties, gathersUntil, holds: worn }));
  })
  .extend('credits', ({ server }) => () => {
    const rows = server.rows('select name, credit from credits join players on players.id = player_id');
    return Object.fromEntries(rows.map(({ name, credit }) => [name, credit]));
  })
  .extend('finders', ({ server }) => (source = 'front') => {
    const rows = server.rows(
      `select name from finds join players on players.id = player_id where key like '${source}:%'`,
    );
    return rows.map(({ name }) => name).sort();
  });
