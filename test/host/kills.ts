import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { audit } from '../../src/db/audit.js';
import { ensureWhole, inspect } from '../../src/db/inspection.js';
import { FEATURES } from '../../src/features/list.js';
import { startBot, startStandIn, Unanswered } from '../stand-in/index.js';

const PLAYERS = 16;
const MOST_PLAY_MS = 500;
const MOST_START_MS = 1200;

/** Each of these enters gold in the player's ledger exactly once. */
const MOVES = [
  ['buy', () => ({ item: 'healing-potion' })],
  ['give', (friend) => ({ player: friend, gold: 1 })],
  ['sell', () => ({ item: 'healing-potion' })],
];

const MOVES_KEPT = `select count(*) from ledger join heroes on heroes.id = hero_id
  where name = ? and asset = 'gold' and reason in ('buy', 'give', 'sell')`;

/** Plays without a pause until the bot dies. At most one move, the last, is in doubt. */
async function playUntilKilled(player, friend, tally) {
  for (;;) {
    const [command, options] = MOVES[player.moves % MOVES.length];
    try {
      const answer = await player.member.command(command, options(friend.member));
      assert(!answer.ephemeral, `/${command} was refused: ${answer.text}`);
    } catch (error) {
      if (error instanceof Unanswered) return;
      throw error;
    }
    player.moves += 1;
    tally.acknowledged += 1;
  }
}

function verify(path, players, tally) {
  inspect(path, (db) => {
    for (const player of players) {
      const kept = db.$client.prepare(MOVES_KEPT).pluck().get(player.member.name);
      assert(kept >= player.moves, `${player.member.name} lost ${player.moves - kept} acknowledged moves`);
      assert(kept <= player.moves + 1, `${player.member.name} has moves that happened twice`);
      tally.keptUnacknowledged += kept - player.moves;
      player.moves = kept;
    }
    assert.deepEqual(audit(db, FEATURES).discrepancies, []);
    ensureWhole(db);
  });
}

/** Kills the built bot at random moments of play, and after every fourth kill once more while it recovers. */
export async function killUnderLoad(kills: number, report = (_tally) => {}) {
  const discord = await startStandIn({ history: false, callbackMs: 30_000 });
  const guild = discord.addGuild('Tavern');
  const admin = guild.addMember('Admin', { admin: true });
  const players = Array.from({ length: PLAYERS }, (_, index) => ({ member: guild.addMember(`P${index}`), moves: 0 }));
  const bot = startBot(discord, { env: { COMMANDS_PER_MINUTE: '0' } });
  const tally = { kills: 0, killsAtStart: 0, acknowledged: 0, keptUnacknowledged: 0 };
  try {
    await bot.ready();
    for (const { member } of players) {
      await member.command('hero create', { race: 'human' });
      await member.command('settings', { dms: false });
      await admin.command('admin grant', { player: member, gold: 100_000 });
    }
    while (tally.kills < kills) {
      const before = tally.acknowledged;
      const play = Promise.all(players.map((player, index) => playUntilKilled(player, players.at(index - 1), tally)));
      await Promise.race([play, discord.until(() => tally.acknowledged > before, 30_000)]);
      await Promise.race([play, sleep(Math.random() * MOST_PLAY_MS)]);
      assert.equal((await bot.kill('SIGKILL')).signal, 'SIGKILL', `The bot ended by itself: ${bot.stderr}`);
      await play;
      tally.kills += 1;
      if (tally.kills % 4 === 0) {
        const starting = bot.restart().catch(() => {});
        await sleep(Math.random() * MOST_START_MS);
        await bot.kill('SIGKILL');
        await starting;
        tally.killsAtStart += 1;
      }
      await bot.restart();
      // Discord may send the last event again, by now too late to answer. The bot plays it at once or never, so the
      // next answer shows that it is through.
      discord.faults.expireLast();
      discord.faults.redeliverLast();
      await admin.command('help');
      verify(bot.databasePath, players, tally);
      report(tally);
    }
    return tally;
  } finally {
    await bot.dispose();
    await discord.close();
  }
}
