import { beforeAll, describe, expect, it } from 'vitest';
import { complete } from '../../src/terminal/completion.js';
import { Table } from '../../src/terminal/table.js';
import { Server } from '../players.js';

let table;
let requests;

/** The command and arguments that a typed line reaches the dispatcher as. */
async function heard(line) {
  await table.enter(line);
  const { command, args } = requests.at(-1);
  return [command, Object.fromEntries(Object.entries(args).map(([name, value]) => [name, value.name ?? value]))];
}

beforeAll(async () => {
  const { game } = new Server({ frontEnd: 'terminal' });
  table = new Table(game, { as: 'Mary Sue' });
  for (const line of [
    'hero create elf',
    'as Bob',
    'hero create orc Grom',
    'as Ann',
    'hero create human',
    'buy healing potion',
    'go burnt mill',
  ])
    await table.enter(line);
  requests = [];
  // From here on lines are only read, so that each meets the same game.
  game.respond = async (request) => void requests.push(request);
});

describe('a typed line', () => {
  it.each([
    ['hero create blood elf Ann the Red', 'hero create', { race: 'blood elf', name: 'Ann the Red' }],
    ['/HERO Create human', 'hero create', { race: 'human' }],
    ['hero create name:Ann Lee race:human', 'hero create', { race: 'human', name: 'Ann Lee' }],
    ['market sell healing potion', 'market sell', { item: 'healing potion' }],
    ['admin grant Bob healing potion 2', 'admin grant', { player: 'Bob', item: 'healing potion', count: '2' }],
    ['admin grant Bob door-bar 3', 'admin grant', { player: 'Bob', item: 'door-bar', count: '3' }],
    ['admin grant Bob door-bar-3 2', 'admin grant', { player: 'Bob', item: 'door-bar-3', count: '2' }],
    ['market order door bar II 9 2', 'market order', { item: 'door bar II', price: '9', count: '2' }],
    ['market order door bar 2 3', 'market order', { item: 'door bar', price: '2', count: '3' }],
    ['equip door bar 2', 'equip', { item: 'door bar 2' }],
    ['hero', 'hero show', {}],
    ['quest', 'quest list', {}],
    ['trade', 'trade show', {}],
    ['use healing potion', 'use', { item: 'healing potion' }],
    ['drop healing potion 2', 'drop', { item: 'healing potion', count: '2' }],
    ['drop 2 healing potion', 'drop', { item: 'healing potion', count: '2' }],
    ['drop healing potion 0.5', 'drop', { item: 'healing potion', count: '0.5' }],
    ['drop item:healing potion count:-1', 'drop', { item: 'healing potion', count: '-1' }],
    ['give Bob gold:5', 'give', { player: 'Bob', gold: '5' }],
    ['give bob 5 gold', 'give', { player: 'Bob', gold: '5' }],
    ['give 5 gold to Mary Sue', 'give', { player: 'Mary Sue', gold: '5' }],
    ['give healing potion to Bob', 'give', { player: 'Bob', item: 'healing potion' }],
    ['give Grom 5', 'give', { player: 'Bob', gold: '5' }],
    ['duel Bob 5 gold', 'duel', { player: 'Bob', stake: '5' }],
    ['trade Bob', 'trade open', { player: 'Bob' }],
    ['market sell healing potion 20 gold', 'market sell', { item: 'healing potion', price: '20' }],
    ['en garde', 'engarde', {}],
    ['give @Bob 5', 'give', { player: 'Bob', gold: '5' }],
    ['give Mary Sue healing potion 1 7', 'give', { player: 'Mary Sue', item: 'healing potion', count: '1', gold: '7' }],
    ['give "Nobody Here" healing potion', 'give', { player: 'Nobody Here', item: 'healing potion' }],
    ['attack fallen shaman smite auto', 'attack', { target: 'fallen shaman', spell: 'smite', auto: 'true' }],
    ['attack smite', 'attack', { spell: 'smite' }],
    ['attack auto', 'attack', { auto: 'true' }],
    ['attack purple dragon', 'attack', { target: 'purple dragon' }],
    ['go to hearthford', 'go', { to: 'to hearthford' }],
    ['look at fallen shaman', 'look', { at: 'at fallen shaman' }],
    ['message Bob take 5 gold: it is "yours"', 'message', { player: 'Bob', text: 'take 5 gold: it is "yours"' }],
    ['message Bob the player: me, text: this', 'message', { player: 'Bob', text: 'the player: me, text: this' }],
    ['message player:Bob text:hello player:Ann', 'message', { player: 'Bob', text: 'hello player:Ann' }],
    ['message Mary Sue text:hello there', 'message', { player: 'Mary Sue', text: 'hello there' }],
    ['market sell healing potion 12 1', 'market sell', { item: 'healing potion', price: '12', count: '1' }],
    ['nim start 11 3', 'nim start', { heap: '11', limit: '3' }],
    ['nim start Bob', 'nim start', { opponent: 'Bob' }],
    ['nim take 2 from 1', 'nim take', { count: '2', from: 'from 1' }],
    ['nim take 2 both', 'nim take', { count: '2', from: 'both' }],
    ['nim take lots', 'nim take', { count: 'lots' }],
    ['duel Bob 5', 'duel', { player: 'Bob', stake: '5' }],
    ['save before the boss', 'save', { name: 'before the boss' }],
    ['save name of the rose', 'save', { name: 'name of the rose' }],
    ['settings ru', 'settings', { language: 'ru' }],
    ['settings dms off', 'settings', { dms: 'off' }],
    ['admin settings undo:off trading:on', 'admin settings', { undo: 'off', trading: 'on' }],
    ['admin settings undo off', 'admin settings', { undo: 'off' }],
    ['search the millstone', 'do', { text: 'search the millstone' }],
  ])('%s', async (line, command, args) => {
    expect(await heard(line)).toEqual([command, args]);
  });

  it('with words to spare is refused with the command’s form', async () => {
    expect((await table.enter('undo everything')).screen.note).toContain('"everything" does not fit');
  });

  it('that is absurdly long is refused', async () => {
    expect((await table.enter('buy '.repeat(5000))).refusal).toBe('text-too-long');
  });
});

it('hints at new mail on a player’s first command, although sitting down sets their world and language', async () => {
  const seated = new Table(new Server({ frontEnd: 'terminal' }).game, { as: 'Ann', world: 'arcanum', language: 'en' });
  for (const line of ['hero create elf', 'as Bob', 'hero create orc', 'message Ann hello', 'as Ann'])
    await seated.enter(line);
  expect((await seated.enter('look')).screen.note).toContain('unread mail');
});

describe('completion', () => {
  it.each([
    ['inv', ['inventory '], 'inv'],
    ['/quest re', ['quest reward '], 'quest re'],
    ['attack Fal', ['Fallen Shaman'], 'Fal'],
    ['attack fallen shaman sm', ['smite'], 'sm'],
    ['give Bob healing p', ['healing potion'], 'healing p'],
    ['give item:Hea', ['Healing Potion'], 'Hea'],
    ['as M', ['Mary Sue'], 'M'],
    ['buy x', [], 'buy x'],
  ])('of "%s"', (line, completions, replaced) => {
    expect(complete(table, line)).toEqual([completions, replaced]);
  });
});
