import { expect, test } from 'vitest';
import { hostBot } from './hosted.js';

test('the bot prints its invite link, and registers its commands only when they changed', async (context) => {
  const { discord, bot, crash, until } = await hostBot(context);
  // The link is printed once the commands are in order.
  const link = () => until(() => /https:\S+/.exec(bot.stdout + bot.stderr)?.[0]);
  expect(await link()).toBe(
    `https://discord.com/oauth2/authorize?client_id=${discord.bot.id}&scope=bot+applications.commands&permissions=52224`,
  );
  expect(bot.stdout + bot.stderr).not.toContain(discord.token);
  expect(discord.registrations).toBe(1);

  await crash();
  await link();
  expect(discord.registrations).toBe(1);

  // As an earlier version might have left it.
  const count = () => discord.commands.find(({ name }) => name === 'buy')?.options?.[1] ?? {};
  Object.assign(count(), { max_value: 3 });
  await crash();
  await link();
  expect(discord.registrations).toBe(2);
  expect(count()).not.toMatchObject({ max_value: 3 });
});
