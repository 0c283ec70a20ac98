import { expect, it } from 'vitest';
import { finishFirstQuest, sallyByButtons } from '../sorties.js';
import { openNewsroom } from './newsroom.js';

/** Takes the first choice each time, and gives up after a number of them. */
async function descend(member, choices: number) {
  const run = await member.command('descent daily', { race: 'orc' });
  const next = () => run.buttons.find(({ custom_id, disabled }) => !disabled && /descent (choose|act)/.test(custom_id));
  for (let choice = 0; choice < choices && next(); choice++) await member.click(run, next());
  if (next()) await member.command('descent abandon');
}

it('plays a whole season, with one short digest for each day on which something happened', async () => {
  const { db, guild, ann, bob, news, pass } = await openNewsroom();
  db.$client.exec("update servers set secret = 'fixed'");
  const cat = guild.addMember('@everyone **Cat**');
  const members = [ann, bob, cat];
  for (const [member, race] of [
    [ann, 'human'],
    [bob, 'orc'],
    [cat, 'elf'],
  ]) {
    await member.command('hero create', { race });
    await finishFirstQuest(member);
  }
  // Who goes down, and to the front, on each day of each week.
  const weeks = ['ab,b,a,c,,a,', 'a,,c,,,,', 'b,a,b,a,,,b', ',,,,,,', 'c,c,,c,,,', 'a,b,,a,b,,'];
  const posted = [];
  for (const day of weeks.flatMap((week) => week.split(','))) {
    for (const letter of day) {
      await descend(members['abc'.indexOf(letter)], 4);
      expect(await sallyByButtons(members['abc'.indexOf(letter)])).toBeLessThanOrEqual(12);
    }
    const before = news.messages.length;
    await pass();
    posted.push(news.messages.length - before);
  }
  expect(posted.join('')).toBe(['1111011', '1010001', '1111001', '0000000', '1101001', '1101101'].join(''));
  for (const { text, pings } of news.messages) {
    expect(text.length, text).toBeLessThan(1100);
    expect(pings).toEqual([]);
    expect(text).not.toContain('**Cat**');
  }
  const all = news.messages.map(({ text }) => text).join();
  expect(all.match(/ (held|fell)\.\*\*/g)).toHaveLength(5);
  expect(news.messages.at(-1).text).toMatch(/Season 1\*\*: \d of 6 held\n👑 Champion/);
  expect((await ann.click(news.messages.at(-1), 'The war')).ephemeral).toBe(true);
  expect((await ann.command('title')).text).toContain('Of the Old Guard');
}, 240_000);
