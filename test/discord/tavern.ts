import { expect, onTestFinished } from 'vitest';
import { IN_MEMORY } from '../../src/db/database.js';
import { Bot } from '../../src/discord/bot.js';
import { audit } from '../../src/features/admin/audit.js';
import { FEATURES } from '../../src/features/list.js';
import { Game } from '../../src/game/game.js';
import { openDatabase } from '../../src/upgrades/index.js';
import type { Settings } from '../stand-in/index.js';
import { gather } from './party.js';

/** Runs the bot in the test's own process. The test fails if Discord refused the bot, a command threw or the audit fails. */
export async function openTavern(settings: Partial<Settings> = {}, { path = IN_MEMORY, commandsPerMinute = 0 } = {}) {
  const party = await gather(settings);
  const { discord } = party;
  const db = openDatabase(path);
  const errors: object[] = [];
  const warnings: object[] = [];
  const warn = (facts: object, message: string) => void warnings.push({ ...facts, message });
  const ignore = () => {};
  const log = { debug: ignore, info: ignore, warn, error: (facts: object) => void errors.push(facts) };
  let skipped = 0;
  const game = new Game({
    features: FEATURES,
    db,
    log,
    frontEnd: 'discord',
    commandsPerMinute,
    clock: () => Date.now() + skipped,
  });
  const bot = new Bot({ token: discord.token, apiUrl: discord.apiUrl }, game);

  onTestFinished(async () => {
    await bot.stop();
    await discord.close();
    const { discrepancies } = audit(db);
    db.$client.close();
    expect({ refusals: discord.refusals, errors, discrepancies }).toEqual({
      refusals: [],
      errors: [],
      discrepancies: [],
    });
  });
  await bot.start();

  /** Moves the game's clock, and not Discord's. */
  const skip = (milliseconds: number) => {
    skipped += milliseconds;
    bot.outbox.wake();
  };
  const outboxEmptied = () =>
    party.until(() => !db.$client.prepare("select 1 from messages where delivery = 'waiting'").get());
  /** How many answers have failed since one got through. The log has a line only for the first. */
  const unanswered = () => game.services.troubles.open.get('answers')?.failures ?? 0;
  return { ...party, db, bot, game, warnings, unanswered, skip, outboxEmptied };
}
