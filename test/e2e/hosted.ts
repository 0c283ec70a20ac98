import { expect, type TestContext } from 'vitest';
import { gather } from '../discord/party.js';
import { startBot } from '../stand-in/index.js';

/** Runs the built bot as a child process. The test fails if Discord refused the bot, a command threw or the audit fails. */
export async function hostBot({ onTestFinished }: TestContext) {
  const party = await gather();
  const { discord, admin, until } = party;
  const bot = startBot(discord, { env: { COMMANDS_PER_MINUTE: '0' } });
  let logs = '';

  onTestFinished(async () => {
    try {
      expect((await admin.command('admin audit')).text).toContain('The audit passed');
      expect(discord.refusals).toEqual([]);
      expect(logs + bot.stdout).not.toContain('"level":50');
    } finally {
      await bot.dispose();
      await discord.close();
    }
  });
  await bot.ready();

  /** `kill -9`, and a new process on the same database. */
  const crash = async () => {
    logs += bot.stdout;
    await bot.restart();
  };

  /**
   * Kills the bot at the worst moment: the move is stored, and its answer has not arrived.
   * Discord then delivers the same event to the new process.
   */
  const crashAnswering = async (act: () => Promise<unknown>) => {
    const callbacks = () => discord.requests.filter((line) => line.includes('/callback')).length;
    const before = callbacks();
    discord.faults.failNext('/callback', { status: 'hang', times: Infinity });
    const answer = act();
    await until(() => callbacks() > before);
    await crash();
    discord.faults.clear();
    await expect(answer).rejects.toThrow('got no answer');
    discord.faults.redeliverLast();
  };
  return { ...party, bot, crash, crashAnswering };
}
