import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';

const cwd = mkdtempSync(join(tmpdir(), 'arcanum-terminal-'));
const caseFile = (name) => readFileSync(new URL(`./cases/student-flat.${name}.txt`, import.meta.url), 'utf8');

function arcanum(args, input = '') {
  return spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { cwd, input, encoding: 'utf8', env: {} });
}

afterAll(() => rmSync(cwd, { recursive: true }));

describe('arcanum play', () => {
  it.each([
    ['as it is', (text) => text],
    ['saved by Notepad', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', ' \r\n\r\n').trimEnd()}`, 'utf16le')],
  ])('gives the student flat’s 19 answers exactly, for its commands %s', (_, save) => {
    const { stdout, stderr, status } = arcanum(['play', '--world', 'student-flat'], save(caseFile('commands')));
    expect([stdout, stderr, status]).toEqual([caseFile('answers'), '', 0]);
  });

  it('takes an exit by its label, and the world’s own verbs', () => {
    const { stdout } = arcanum(
      ['play', '--world', 'student-flat'],
      'выпить чай\nвыпить чай\nидти коридор\nидти улица\nидти домой\nинвентарь',
    );
    expect(stdout.split('\n').filter((_, line) => ![2, 3].includes(line))).toEqual([
      'холодный, но бодрит',
      'от чая остался только ободок',
      'ничего интересного. можно пройти - кухня, комната, улица',
      'у тебя ничего нет',
      '',
    ]);
  });

  it('keeps a piped game in memory, unless it is given a database that several players then share', () => {
    arcanum(['play'], 'hero create human\n');
    expect(readdirSync(cwd)).toEqual([]);
    arcanum(
      ['play', '--db', 'shared.db', '--as', 'Ann'],
      'hero create human\nas Bob\nhero create orc\ngive ann gold:5\nmessage Ann hello\n',
    );
    const { stdout } = arcanum(['play', '--db', 'shared.db', '--as', 'ann'], 'inbox\nprivacy export\n');
    expect(stdout).toContain('│ hello');
    expect(JSON.parse(stdout.split('\n').at(-2)).heroes).toMatchObject([{ name: 'Ann', gold: 55 }]);
  });

  it('plays a trade, a duel and a raid between players, by numbered buttons and their labels', () => {
    const script = `hero create human;as Bob;hero create orc;trade open Player;trade add gold:5;1;as Player;confirm
      duel Bob 5;as Bob;look;your duel;accept;attack;as Player;heal;as Bob;cast thunder axe;as Player;yield;raid;as Bob;inventory;raid;join;start;1;as Player;1`;
    const { stdout } = arcanum(['play'], script.replaceAll(';', '\n'));
    expect(stdout).toMatch(
      /\[1\] Confirm.*trade is complete.*Player \(110\) heals.*Bob casts Thunder Axe.*Bob wins: Player yields.*Raid: .*Round 2\./s,
    );
  });

  it('waits out a rest', () => {
    const { stdout } = arcanum(['play'], 'hero create orc\ngo burnt mill\nengarde\nattack auto\nrest\nattack\n');
    expect(stdout).toMatch(/whole in 5 s.*full health.*round 2/s);
  });

  it('lets nothing that a player types carry control codes', () => {
    const { stdout } = arcanum(
      ['play'],
      'hero create human \u001b[31mRed\u0007\u202e\u0001\nsave \u001b]0;title\u0007x\nhero\n',
    );
    expect(stdout).toContain('Red, Human Paladin');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  it.each([
    [['play', '--world', 'atlantis'], 'neither a file'],
    [['play', '--language', 'tlh'], 'The languages are'],
    [['nim', '--heap', '0'], 'from 1 to 200'],
    [['nim', '--rules', 'kayles', '--heaps', '13,13'], 'at most 25 pins'],
    [['nim', '--takes', '0,1'], 'each from 1 to 200'],
    [['dance'], 'no command'],
  ])('refuses %j in one line', (args, cause) => {
    const { stderr, status } = arcanum(args);
    expect([stderr.trim().split('\n'), status]).toEqual([[expect.stringContaining(cause)], 1]);
  });
});

it('arcanum without a token says how to get one, and plays in the terminal', () => {
  const { stdout, stderr } = arcanum([], 'look\n');
  expect([stderr, stdout]).toEqual([
    expect.stringContaining('DISCORD_TOKEN'),
    expect.stringContaining('Human Paladin'),
  ]);
});

describe('arcanum nim', () => {
  const play = (heap, input) => arcanum(['nim', '--heap', heap, '--limit', '3'], input).stdout;

  it('shows each move, prompts for the player’s, and announces the winner', () => {
    expect(play('11', '3\r\n3\r\n1\r\n')).toMatch(
      /^Heap=11 PEN>>2\nHeap=9 MAN>>3\nHeap=6 PEN>>1\nHeap=5 MAN>>3\nHeap=2 PEN>>1\nHeap=1 MAN>>1\nPEN wins/,
    );
    expect(play('5', '3\n')).toContain('MAN wins');
  });

  it.each(['4\n', 'two\n', ''])('empties the heap and lets PEN win after %j', (input) => {
    expect(play('11', input)).toMatch(/Heap=0\n.*PEN wins/);
  });

  it('plays a set until somebody cannot move, and a pupil', () => {
    expect(arcanum(['nim', '--rules', 'set', '--takes', '2,3', '--heaps', '3,3'], '2 from 2\n').stdout).toMatch(
      /^Heap=3,3 PEN>>3 from 1\nHeap=0,3 MAN>>2 from 2\nPEN cannot move. MAN wins/,
    );
    expect(arcanum(['nim', '--pupil', 'blot', '--heap', '6', '--limit', '3'], '2\n').stdout).toMatch(
      /^Heap=6 Blot>>3.*MAN wins/s,
    );
  });

  it('plays the other games, and asks again for a move that names no heap', () => {
    expect(arcanum(['nim', '--rules', 'nim', '--heaps', '3', '4', '5'], '1\n1 from 1\n4 2\n1\n').stdout).toMatch(
      /^Heap=3,4,5 PEN>>2 from 1\nHeap=1,4,5 MAN>>1\nSay how many.*\nHeap=1,4,5 MAN>>1 from 1\nHeap=0,4,5 PEN>>1 from 3\nHeap=0,4,4 MAN>>4 2\nHeap=0,0,4 PEN>>3 from 3\nHeap=0,0,1 MAN>>1\nPEN wins/,
    );
  });
});

it('arcanum demo has a Paladin beat the Fallen Shaman blow by blow, finish the quest, shop and give a gift', () => {
  const { stdout, status } = arcanum(['demo']);
  expect(stdout).toMatch(
    /Human Paladin.*40 − 3 = 37.*Victory over Fallen Shaman.*Quest finished.*Bought Healing Potion.*Ann gives Bob/s,
  );
  expect(status).toBe(0);
});
