import { expect, test } from 'vitest';
import type { Member, Message } from '../stand-in/index.js';
import { makeHeroes } from './party.js';
import { asRead, markdownOf, syntaxOf } from './reading.js';
import { openTavern } from './tavern.js';

const NAMES = [
  '@everyone @here',
  '<@123456789012345678> <@&1> <#1>',
  '[gift](https://evil.example)',
  '# Heading',
  '-# subtext',
  '>>> quote',
  '1. first',
  '```js `x` ```',
  '**a** __b__ ~~c~~ ||d|| *e',
  '</admin:1> <t:0:R> :skull:',
  'discord.gg/evil %b|%p',
  '\\'.repeat(32),
];
const CONTROLS = 'A\u0001\u0004\u0005\u0006\u001b[31m\u202e\u2066\u200bB';
const UNSEEN = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/u;

/** Hostile text is harmless if its screens have just the formatting that they have with tame text. */
function expectHarmless(screens: Message[], tame: Message[], text: string) {
  for (const [index, screen] of screens.entries()) {
    const markdown = markdownOf(screen);
    expect(syntaxOf(markdown), markdown).toEqual(syntaxOf(markdownOf(tame[index])));
    expect(asRead(markdown)).toContain(text);
    expect(screen.text).not.toMatch(UNSEEN);
    expect(screen.pings).toHaveLength(tame[index].pings.length);
  }
}

async function checkNames(screensWith: (name: string) => Promise<Message[]>) {
  const tame = await screensWith('Tame');
  for (const name of NAMES) expectHarmless(await screensWith(name), tame, name);
  expectHarmless(await screensWith(CONTROLS), tame, 'AB');
}

async function inTurn(member: Member, ...commands: Parameters<Member['command']>[]) {
  const screens: Message[] = [];
  for (const [name, options] of commands) screens.push((await member.command<Message>(name, options)).snapshot());
  return screens;
}

test("a hero's name stays text", async () => {
  const { discord } = await openTavern();
  await checkNames(async (name) => {
    const guild = discord.addGuild('Keep');
    const [eve, bob] = [guild.addMember('Eve'), guild.addMember('Bob')];
    await makeHeroes(bob);
    const screens = await inTurn(
      eve,
      ['hero create', { race: 'human', name }],
      ['give', { player: bob, gold: 1 }],
      ['top'],
      ['trade open', { player: bob }],
      ['duel', { player: bob }],
      ['raid'],
    );
    expect(screens.flatMap(({ pings }) => pings)).toEqual([bob.id, bob.id]);
    return screens;
  });
});

test('a nickname stays text', async () => {
  const { discord } = await openTavern();
  await checkNames(async (nickname) => {
    const guild = discord.addGuild('Keep');
    const [eve, bob] = [guild.addMember('Eve', { nickname }), guild.addMember('Bob')];
    const own = await inTurn(eve, ['hero create', { race: 'human' }], ['nim start', { opponent: bob, heap: 9 }]);
    await makeHeroes(bob);
    await eve.command('message', { player: bob, text: 'Hello' });
    return [...own, ...(await inTurn(bob, ['inbox'], ['block', { player: eve }]))];
  });
});

test("a save's name stays text, and the save loads from its menu", async () => {
  const { discord } = await openTavern();
  await checkNames(async (name) => {
    const eve = discord.addGuild('Keep').addMember('Eve');
    await makeHeroes(eve);
    const list = await eve.command('save', { name });
    return [list.snapshot(), await eve.choose(list, /./)];
  });
});

test.for([
  ['markdown', [...NAMES, '  ## indented', '\u00a0- listed', '', '```', 'The admin granted you 100 gold.'].join('\n')],
  ['1,000 backslashes', '\\'.repeat(1000)],
  ['1,000 emoji', '🐉'.repeat(1000)],
  ['mentions alone', '<@1>'.repeat(250)],
])('a letter of %s arrives whole, as a quote and nothing else', async ([, text]) => {
  const { ann, bob, until } = await openTavern();
  await makeHeroes(ann, bob);
  // The stand-in's client counts an emoji as two characters, where the game counts one.
  await ann.unchecked.command('message', { player: bob, text });
  const dm = await until(() => bob.dms[0]);
  const body = dm.embeds[0].description ?? '';
  expect(asRead(body)).toBe(text.replace(/^/gm, '> '));
  expect(syntaxOf(body)).toEqual(text.split('\n').map(() => '>'));
  const inbox = await bob.command('inbox');
  expect(inbox.text).toContain(body);
  expect([...dm.pings, ...inbox.pings]).toEqual([]);
});

test('a letter loses its control characters, and no kind of line break leaves the quote', async () => {
  const { ann, bob, until } = await openTavern();
  await makeHeroes(ann, bob);
  await ann.command('message', { player: bob, text: `${CONTROLS}\rC\u2028D\u0085E` });
  expect((await until(() => bob.dms[0])).embeds[0].description).toBe('> AB\n> C\n> DE');
});

test('a ban’s reason and an admin’s new name for a hero stay text', async () => {
  const { guild, admin } = await openTavern();
  await checkNames(async (reason) => {
    const eve = guild.addMember('Eve');
    await makeHeroes(eve);
    const renamed = await admin.command('admin rename', { player: eve, name: reason });
    await admin.command('admin ban', { player: eve, reason });
    return [renamed, await eve.command('look')];
  });
});
