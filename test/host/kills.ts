import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureWhole, inspect } from '../../src/db/inspection.js';
import { DAY_MS, dayOf, weekOfDay } from '../../src/engine/calendar.js';
import { sum } from '../../src/engine/numbers.js';
import { audit } from '../../src/features/admin/audit.js';
import { grantBossFinds } from '../../src/features/relics/finds.js';
import { Player, Server } from '../players.js';
import { startBot, startStandIn, Unanswered } from '../stand-in/index.js';
import { veteran } from '../veterans.js';
import { settableClock } from './hosting.js';
import { Delver } from './kills/delver.js';
import { crafting, shopping } from './kills/routines.js';

const MOST_PLAY_MS = 500;
const MOST_START_MS = 1200;
const DAYS_A_KILL = 3;
const BACKUPS_KEPT = 2;

/** Sixteen members, whose heroes are in the database before the bot first starts. */
function gather(guild, path: string, now: () => number) {
  const server = Object.assign(new Server({ path }), { id: guild.id, now: now() });
  server.join = (name) => {
    const member = guild.addMember(name);
    return Object.assign(new Player(server, name, member.id), { member });
  };
  const equipped = (player, item?: string) => {
    player.grant({ gold: 100_000 }).do('settings', { dms: false });
    return (item ? player.grant({ item, count: 9000 }) : player).member;
  };
  const newcomer = (name: string, item?: string) => equipped(server.hero(name), item);
  const shoppers = Array.from({ length: 8 }, (_, index) => newcomer(`Shopper${index}`));
  const routines = [
    ...shoppers.map((member, index) => shopping(member, shoppers.at(index - 1))),
    crafting(newcomer('Tanner', 'wolf-pelt'), newcomer('Patient'), 'pelt-poultice'),
    crafting(newcomer('Smith', 'grave-silver'), newcomer('Hunter'), 'grave-shot'),
  ];
  const delvers = [0, 1, 2, 3].map((index) => {
    const player = veteran(server, `Delver${index}`);
    // Two begin with a find and two with a sortie, so that both are played whatever the date deals.
    if (index < 2) {
      const context = player.context();
      const bosses = [...context.world.regions.values()].flatMap(({ boss }) => boss ?? []);
      grantBossFinds(context, context.player.id, context.world, bosses.slice(0, 1));
    }
    return new Delver(equipped(player, 'matching-socks'), now);
  });
  server.db.$client.close();
  return { players: [...routines, ...delvers], delvers };
}

async function playUntilKilled(player, tally) {
  try {
    for (;;) {
      await player.move();
      tally.acknowledged += 1;
    }
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
  }
}

function verifyWar(rows, now: number) {
  const unsettled = rows(`select week from fronts where days <> '[]' and settled <> (week < ${weekOfDay(dayOf(now))})`);
  assert.deepEqual(unsettled, [], 'A front is settled once its week is over, and no sooner');
  const uneven = rows(
    `select sieges.id from sieges, json_each(siege, '$.holds') where value ->> 'harm' <>
      (select total(damage) from sorties where siege_id = sieges.id and hold = value ->> 'id')`,
  );
  assert.deepEqual(uneven, [], 'The harm to a hold is the sum of its sorties');
}

function verifyFiles(folder: string, path: string) {
  inspect(path, (db) => {
    assert.deepEqual(audit(db).discrepancies, []);
    ensureWhole(db);
  });
  const backups = readdirSync(folder).filter((name) => /daily-[\d-]+$/.test(name));
  // A kill may fall between making the newest and dropping the oldest.
  assert(backups.length <= BACKUPS_KEPT + 1, `Too many backups: ${backups}`);
  // The oldest may be going just now.
  for (const name of backups.sort().slice(-1)) inspect(join(folder, name), ensureWhole);
}

/**
 * Kills the built bot at random moments of play, and after every fourth kill once more while it recovers. Its clock
 * leaps ahead before each spell of play, so that kills also fall among the war's jobs and the daily backups.
 */
export async function killUnderLoad(kills: number, report = (_tally) => {}) {
  const discord = await startStandIn({ history: false, callbackMs: 30_000 });
  const guild = discord.addGuild('Tavern');
  const admin = guild.addMember('Admin', { admin: true });
  const folder = mkdtempSync(join(tmpdir(), 'arcanum-kills-'));
  const path = join(folder, 'arcanum.db');
  const clock = settableClock(folder);
  // It starts at noon, so that only a leap ever changes the day.
  let ahead = 1.5 * DAY_MS - (Date.now() % DAY_MS);
  const now = () => Date.now() + ahead;
  const leap = (days: number) => {
    ahead += days * DAY_MS;
    discord.clock.dateAhead = ahead;
    clock.set(ahead);
  };
  leap(0);
  const { players, delvers } = gather(guild, path, now);
  const rows = (sql: string, ...values) => inspect(path, (db) => db.$client.prepare(sql).all(...values));
  const bot = startBot(discord, {
    databasePath: path,
    nodeArgs: clock.nodeArgs,
    env: { COMMANDS_PER_MINUTE: '0', BACKUPS_KEPT: String(BACKUPS_KEPT), ...clock.env },
  });
  const started = () => discord.until(() => bot.stderr.includes('Invite'), 30_000);
  const tally = { kills: 0, killsAtStart: 0, acknowledged: 0, keptUnacknowledged: 0 };
  try {
    await bot.ready();
    while (tally.kills < kills) {
      leap(DAYS_A_KILL);
      const before = tally.acknowledged;
      const play = Promise.all(players.map((player) => playUntilKilled(player, tally)));
      // A delver's screens are slow, and the others alone could make up the count.
      const isUnderWay = () =>
        tally.acknowledged > before + 4 * players.length && delvers.every((it) => it.answered > 0);
      await Promise.race([play, discord.until(isUnderWay, 30_000)]);
      await Promise.race([play, sleep(Math.random() * MOST_PLAY_MS)]);
      assert.equal((await bot.kill('SIGKILL')).signal, 'SIGKILL', `The bot ended by itself: ${bot.stderr}`);
      await play;
      assert.doesNotMatch(bot.stdout, /"level":[56]0/);
      tally.kills += 1;
      if (tally.kills % 4 === 0) {
        const starting = bot.restart().catch(() => {});
        await sleep(Math.random() * MOST_START_MS);
        await bot.kill('SIGKILL');
        await starting;
        tally.killsAtStart += 1;
      }
      await bot.restart();
      await started();
      // Discord may send the last event again, by now too late to answer. The bot plays it at once or never, so the
      // next answer shows that it is through.
      discord.faults.expireLast();
      discord.faults.redeliverLast();
      await admin.command('help');
      for (const player of players) tally.keptUnacknowledged += await player.verify(rows);
      verifyWar(rows, now());
      verifyFiles(folder, path);
      report(tally);
    }
    const count = (from: string) => rows(`select count(*) as count from ${from}`)[0].count;
    const entered = (reason: string) => count(`ledger where reason = '${reason}' and amount > 0`);
    const covered = {
      'runs ended': sum(delvers.map(({ payouts }) => payouts.length)),
      'runs that paid gold': count("ledger where reason = 'descent' and asset = 'gold'"),
      'finds chosen': entered('find'),
      'things crafted': entered('craft'),
      'orders filled': entered('market-sale'),
      'sorties paid': count("ledger where reason = 'sortie' and asset = 'gold'"),
      'fronts settled': count('fronts where settled'),
      'seasons settled': count('seasons'),
    };
    return { ...tally, covered };
  } finally {
    await bot.dispose();
    await discord.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
