import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { type Member, type Message, type Settings, startStandIn } from '../stand-in/index.js';

export const SANDPIT = { name: 'sandpit.yml', bytes: readFileSync(new URL('sandpit.yml', import.meta.url)) };

/** A server with three players and an admin. Discord's deadlines are stretched, so that a busy machine fails no test. */
export async function gather(settings: Partial<Settings> = {}) {
  const discord = await startStandIn({ callbackMs: 30_000, deferredMs: 60_000, ...settings });
  const guild = discord.addGuild('Tavern');
  const [ann, bob, cat] = ['Ann', 'Bob', 'Cat'].map((name) => guild.addMember(name));
  const admin = guild.addMember('Ada', { admin: true });
  const until = <T>(condition: () => T | Promise<T>) => discord.until(condition, 60_000);
  return { discord, guild, ann, bob, cat, admin, until };
}

export async function makeHeroes(...members: Member[]) {
  const screens = [];
  for (const member of members) screens.push(await member.command('hero create', { race: 'human' }));
  return screens;
}

/** A hero as the player's own export shows it. */
export async function heroOf(member: Member) {
  const { files } = await member.command('privacy export');
  return JSON.parse(files[0].bytes.toString()).heroes[0];
}

export async function goldOf(...members: Member[]) {
  return (await Promise.all(members.map(heroOf))).map(({ gold }) => gold);
}

export function expectRefusal(answer: Message, cause: string | RegExp) {
  expect(answer.content).toMatch(cause);
  expect(answer.ephemeral).toBe(true);
}

/** Sends requests at once. One is to get through, and the others' refusals are returned. */
export async function race(...requests: Promise<Message>[]) {
  const refused = (await Promise.all(requests)).filter(({ ephemeral }) => ephemeral);
  expect(refused).toHaveLength(requests.length - 1);
  return refused;
}
