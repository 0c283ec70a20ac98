import { describe, expect } from 'vitest';
import { noteRunning } from '../../src/db/running-days.js';
import { DAY_MS, dayOf } from '../../src/engine/calendar.js';
import { legalMoves } from '../../src/engine/heap/heap.js';
import { LADDER } from '../../src/engine/heap/ladder.js';
import { RULES } from '../../src/engine/heap/rule-sets.js';
import { startKey } from '../../src/engine/heap/starts.js';
import { dailyNews, dailyToday } from '../../src/features/heap/daily.js';
import { LANGUAGES } from '../../src/i18n/catalogue.js';
import { unmarked } from '../../src/i18n/markup.js';
import { Table } from '../../src/terminal/table.js';
import { lastGame, lose, win } from '../heap-player.js';
import { clickIds, forgedId, Server } from '../players.js';
import { ALWAYS, onServer } from '../with-server.js';

const it = onServer
  .extend('ann', ALWAYS, ({ server }) => server.join('Ann'))
  .extend('bob', ALWAYS, ({ server }) => server.join('Bob'))
  .extend('winFrom', ({ ann }) => {
    return (wish) => ann.do('nim start', wish) && win(ann);
  })
  .extend('solve', ({ server }) => (player, seconds = 0) => {
    player.do('nim daily', { go: true });
    server.wait(seconds * 1000);
    return win(player);
  })
  .extend('peek', ({ server, ann }) => {
    return (look) => server.game.peek(ann.request('look'), look);
  });

const points = (player) => Number(/Points: (\d+)/.exec(player.do('nim stats').text)[1]);

describe('a start', () => {
  it.for(['3,4,5', '3 4 5', ' 3, 4, 5'])('is read from "%s"', (heaps, { ann }) => {
    expect(ann.do('nim start', { rules: 'nim', heaps }).text).toContain('Heap=3,4,5 PEN>>2 from 1\nHeap=1,4,5 MAN>>');
  });

  it.for([
    [{ rules: 'nim', heaps: '1,2,3,4,5,6' }, 'at most 5 heaps'],
    [{ rules: 'nim', heaps: '3,201' }, 'from 1 to 200'],
    [{ rules: 'nim', heaps: '3,0' }, 'from 1 to 200'],
    [{ rules: 'nim', heaps: '9'.repeat(30) }, 'from 1 to 200'],
    [{ rules: 'nim', heaps: '3,,x' }, 'like 3,4,5'],
    [{ rules: 'nim', heaps: '3.5,-4' }, 'like 3,4,5'],
    [{ rules: 'nim', heaps: '3,4', heap: 3 }, 'not both'],
    [{ rules: 'nim', limit: 3 }, 'Only the classic'],
    [{ rules: 'kayles', heap: 26 }, 'at most 25 pins'],
    [{ rules: 'wythoff', heaps: '3,4,5' }, 'exactly 2'],
    [{ rules: 'wythoff', heap: 3 }, 'exactly 2'],
    [{ rules: 'fibonacci', heap: 1 }, 'from 2 to 200'],
    [{ rules: 'squares', heaps: '3,4' }, 'take 1 heap'],
    [{ heaps: '3,4' }, 'choose the rules nim'],
    [{ takes: '1,2,3,4,5,6,7' }, 'from 1 to 6 different'],
    [{ takes: '0,3' }, 'each from 1 to 200'],
    [{ takes: '3,3' }, 'different whole numbers'],
    [{ takes: '1;x' }, 'like 1,3,4'],
    [{ takes: '1,3', heaps: '1,2,3,4,5' }, 'at most 4 heaps'],
    [{ takes: '5,6', heaps: '3,4' }, 'must hold 5 or more'],
    [{ takes: '1,3', rules: 'nim' }, 'Only the rules set'],
    [{ rules: 'chess' }, 'classic, nim, squares'],
  ])('of %j is refused with "%s"', ([wish, words], { server, ann, bob }) => {
    for (const opponent of [undefined, bob]) expect(ann.try('nim start', { ...wish, opponent }).text).toContain(words);
    expect(server.rows('select id from activities')).toEqual([]);
  });

  it.for(RULES.slice(1))('of %s is dealt anew by Rematch, and kept by Same start', (rules, { ann }) => {
    ann.do('nim start', { rules });
    for (const label of ['Rematch', 'Rematch', 'Same start', 'Rematch']) {
      const before = startKey(lastGame(ann));
      ann.click(ann.do('nim resign'), label);
      expect([lastGame(ann).rules, startKey(lastGame(ann)) === before]).toEqual([rules, label === 'Same start']);
    }
  });
});

describe('a move', () => {
  it.for([
    ['nim', '3,5,6'],
    ['nim', '2,3,4,5,6'],
    ['nim', '200,200,200,200,200'],
    ['squares', '200'],
    ['fibonacci', '200'],
    ['wythoff', '25,41'],
    ['wythoff', '200,200'],
    ['kayles', '25'],
  ])('of %s at %s is at most two clicks away, on a screen that fits a phone', ([rules, heaps], { ann, bob }) => {
    const screen = bob.click(ann.do('nim start', { rules, heaps, opponent: bob }), 'Accept');
    const idsOf = (reply, command) =>
      clickIds(reply.payload)
        .map(({ id }) => id)
        .filter((id) => id.includes(command));
    const seconds = idsOf(screen, 'nim pick').map((id) => bob.press(id));
    const moves = [screen, ...seconds].flatMap((reply) => idsOf(reply, 'nim move'));
    expect(new Set(moves.map((id) => id.split('nim move')[1])).size).toBe(legalMoves(lastGame(ann)).length);
    for (const reply of [screen, ...seconds])
      expect(clickIds(reply.payload).map(({ label }) => label)).toContain('Resign');
    expect(screen.text.split('\n').filter((line) => /[●▲]/.test(line) && line.length > 33)).toEqual([]);
    bob.press(moves.at(-1));
    expect(lastGame(ann).takes).toHaveLength(1);
  });

  it.for([
    ['nim', '3,4,5', { count: 2, from: '3' }, '3,4,3'],
    ['nim', '3,4,5', { count: 2, from: 'Heap 2' }, '3,2,5'],
    ['nim', '3,4,5', { count: 5 }, '3,4,0'],
    ['squares', '20', { count: 9 }, '11'],
    ['fibonacci', '20', { count: 19 }, '1'],
    ['wythoff', '6,9', { count: 2, from: 'both' }, '4,7'],
    ['wythoff', '6,9', { count: 2, from: 'Обе кучки' }, '4,7'],
    ['kayles', '3,6', { count: 2, from: '5' }, '3,1,3'],
  ])('of %s at %s is typed as %j, between members too', ([rules, heaps, move, left], { ann, bob }) => {
    bob.click(ann.do('nim start', { rules, heaps, opponent: bob }), 'Accept');
    expect(bob.do('nim take', move).text).toContain(`Heap=${left} Ann>>`);
  });

  it.for([
    ['nim', '3,4,5', { count: 4, from: '1' }],
    ['nim', '3,4,5', { count: 1, from: '4' }],
    ['nim', '3,4,5', { count: 1, from: 'both' }],
    ['nim', '3,4,5', { count: 1, from: 'there' }],
    ['nim', '3,4,5', { count: 6 }],
    ['squares', '20', { count: 2 }],
    ['fibonacci', '20', { count: 20 }],
    ['wythoff', '6,9', { count: 7, from: 'both' }],
    ['kayles', '3,6', { count: 2, from: '3' }],
    ['kayles', '3,6', { count: 3, from: '4' }],
  ])('of %s at %s loses if it is %j', ([rules, heaps, move], { ann, bob }) => {
    bob.click(ann.do('nim start', { rules, heaps, opponent: bob }), 'Accept');
    expect(bob.do('nim take', move).text).toMatch(/Heap=0\nAn illegal move.*Ann wins/);
  });

  it('that could come from several heaps is asked for again, and they are suggested', ({ ann }) => {
    ann.do('nim start', { rules: 'wythoff', heaps: '6,10' });
    expect(ann.refused('nim take', { count: 1 })).toBe('heap-from-wythoff');
    expect(ann.suggest('nim take', 'from').map(({ value }) => value)).toEqual(['1', '2', 'both']);
  });

  it('is not made by a stale, double or stranger’s click', ({ server, ann, bob }) => {
    const game = ann.do('nim start', { rules: 'nim', heaps: '3,5,6,7,7' });
    const picked = ann.click(game, 'Heap 5');
    expect([bob.click(game, 'Heap 5').refusal, bob.click(picked, '1').refusal]).toEqual([
      'match-not-yours',
      'match-not-yours',
    ]);
    ann.click(picked, '1');
    const before = server.dump();
    expect([ann.click(picked, '1').refusal, ann.click(game, 'Heap 4').refusal]).toEqual([
      'match-moved-on',
      'match-moved-on',
    ]);
    expect(server.dump()).toBe(before);
  });

  it('is typed in the terminal as the log shows it', async () => {
    const table = new Table(new Server({ frontEnd: 'terminal' }).game, { as: 'Ann' });
    await table.enter('nim start nim 3 4 5');
    expect((await table.enter('nim take 2 from 3')).screen.text).toContain(
      'Heap=1,4,5 MAN>>2 from 3\nHeap=1,4,3 PEN>>',
    );
    expect((await table.enter('1 2')).screen.text).toContain('Heap=1,2,3 MAN>>1 from 2');
  });
});

it('all seven games, the daily puzzle and the ladder are found by clicking, without a hero', ({ server, ann }) => {
  const games = ann.click(ann.do('look'), 'Heap games');
  for (const label of ['Classic', 'Nim', 'Squares', 'Fibonacci', 'Wythoff', 'Kayles', 'Sets'])
    expect(ann.click(ann.click(games, label), 'Resign').labels).toContain('Heap games');
  const gate = ann.click(games, 'Daily puzzle');
  expect([gate.text, server.rows('select * from heap_dailies')]).toEqual([
    expect.stringMatching(/amounts come with the heaps.*MAN>> is your/s),
    [],
  ]);
  expect(ann.click(ann.click(gate, 'Begin'), 'Resign').labels).toContain('Heap games');
  expect(ann.click(ann.click(games, 'Ladder'), 'Puzzle 42: Kayles').text).toContain('Heap=3,7,9 MAN>>');
  expect(server.rows('select id from heroes')).toEqual([]);
});

describe('the board of points', () => {
  it('counts a start once, in whatever order, while the old board counts every win', ({ ann, winFrom }) => {
    const said = ['4,7', '4,7', '7,4', '3,5'].map((heaps) =>
      winFrom({ rules: 'wythoff', heaps }).text.includes('A point'),
    );
    expect(said).toEqual([true, false, false, true]);
    expect(ann.do('top', { board: 'heap-points' }).text).toMatch(/Ann.* · 2 points/);
    expect(ann.do('top', { board: 'heap' }).text).toMatch(/Ann.* · 4 wins/);
    ann.erase();
    winFrom({ rules: 'wythoff', heaps: '4,7' });
    expect(points(ann)).toBe(0);
  });

  it('counts only five chosen starts of a game, and goes on counting dealt ones', ({ ann, winFrom }) => {
    for (let heap = 2; heap < 10; heap++) winFrom({ rules: 'nim', heaps: `${heap},${heap}` });
    expect(points(ann)).toBe(5);
    winFrom({ rules: 'nim' });
    expect(points(ann)).toBe(6);
  });

  it('counts a pair of members once a day, whoever wins, and whoever is erased', ({ server, ann, bob }) => {
    const giveAway = (loser, winner) => {
      loser.click(winner.do('nim start', { heap: 21, limit: 3, opponent: loser }), 'Accept');
      for (const player of [loser, winner, loser, winner, loser, winner]) player.do('nim take', { count: 1 });
      loser.do('nim resign');
    };
    giveAway(bob, ann);
    giveAway(bob, ann);
    giveAway(ann, bob);
    bob.erase();
    giveAway(bob, ann);
    expect([points(ann), points(bob)]).toEqual([1, 0]);
    server.wait(DAY_MS);
    giveAway(ann, bob);
    expect(points(bob)).toBe(1);
  });
});

describe('the daily puzzle', () => {
  it('is private, the same for a server, and ranks first tries by time', ({ server, ann, bob, solve, peek }) => {
    const cy = server.join('Cy');
    expect(solve(ann, 67).text).toContain('Your time: 1:07');
    const start = startKey(lastGame(ann));
    solve(bob, 9);
    expect([cy.do('nim daily', { go: true }).screen, startKey(lastGame(cy))]).toMatchObject([{ private: true }, start]);
    cy.click(lose(cy), 'Try again');
    win(cy);
    expect(cy.do('nim daily').text).toContain('2 of 3\n🥇 Bob · 0:09\n🥈 Ann · 1:07\n\nYour first try went to PEN');
    const news = peek((context) => dailyNews(context, context, dayOf(server.now)));
    expect(unmarked(news.map(({ text }) => text).join())).toMatch(/2 of 3 solved it.*Bob, 0:09/);
    expect(peek((context) => dailyNews(context, context, dayOf(server.now) - 1))).toEqual([]);
    expect([points(ann), ann.do('top', { board: 'heap' }).text.includes('Ann')]).toEqual([0, false]);
  });

  it('cannot be tried against PEN, or a member, between seeing it and its counting', ({ ann, bob, peek }) => {
    const challenge = bob.do('nim start', { opponent: ann });
    expect(peek(dailyToday).isDone).toBe(false);
    const first = ann.click(ann.do('nim daily'), 'Begin');
    const { rules, start } = lastGame(ann);
    expect([
      ann.refused('nim start', { rules, heaps: String(start.heaps) }),
      ann.refused('nim puzzle'),
      ann.click(challenge, 'Accept').refusal,
    ]).toEqual(Array(3).fill('heap-under-way'));
    expect([ann.do('nim daily').text, peek(dailyToday).isDone]).toEqual([first.text, false]);
    ann.erase();
    expect(ann.click(ann.do('nim daily'), 'Try again').text).toContain('only practice');
    expect(peek(dailyToday).isDone).toBe(true);
  });

  it('is not used up by asking for it during another game', ({ ann }) => {
    ann.do('nim start');
    expect(ann.refused('nim daily')).toBe('heap-under-way');
    ann.do('nim resign');
    expect(ann.click(ann.do('nim daily'), 'Begin').text).toContain('This try counts');
  });

  it('keeps a streak of days, through a try that runs past midnight, until a day is missed', ({
    server,
    ann,
    solve,
  }) => {
    const streaks = [1, 0, 2, 1].map((days, index) => {
      const { text } = solve(ann, index === 1 ? 86_400 : 0);
      server.wait(days * DAY_MS);
      return /Days running: (\d)/.exec(text)[1];
    });
    expect(streaks).toEqual(['1', '2', '3', '1']);
    expect(ann.do('top', { board: 'heap-streak' }).text).toMatch(/Ann.* · 3 days/);
  });

  it('ends no streak on a day when the bot was off, and still ends one on a day that was missed', ({
    server,
    ann,
    solve,
  }) => {
    const streaks = [{ days: 3 }, { days: 2 }, { days: 3, runsAfter: 1 }, { days: 0 }].map(
      ({ days, runsAfter = 0 }) => {
        noteRunning(server.db, dayOf(server.now));
        const { text } = solve(ann, 0);
        noteRunning(server.db, dayOf(server.now) + runsAfter);
        server.wait(days * DAY_MS);
        return /Days running: (\d)/.exec(text)[1];
      },
    );
    expect(streaks).toEqual(['1', '2', '3', '1']);
  });
});

describe('the ladder', () => {
  it('is climbed in order, with a title for each game', ({ server, ann }) => {
    for (const { number, step } of LADDER) {
      expect(ann.do('nim puzzle').text).toContain(`Puzzle ${number}:`);
      expect(win(ann).text.includes('The title')).toBe(step === 7);
    }
    expect(ann.do('nim puzzle').text).toContain('49 of 49');
    expect(server.rows("select title from titles where title like 'heap-%'")).toHaveLength(7);
    expect([points(ann), ann.refused('nim puzzle', { number: 50 })]).toEqual([0, 'bad-amount']);
  });

  it('has a coach who shows the move that lost, then a hint, then the rule', ({ ann }) => {
    const said = ({ text }) =>
      ['You took 1 from heap 1', '5 = 4 + 1', 'take 2 from heap 1 and leave 1,4,5'].map((words) =>
        text.includes(words),
      );
    const tries = [1, 2, 3].map(() => {
      ann.do('nim puzzle', { number: 13 });
      ann.do('nim take', { count: 1, from: '1' });
      return ann.do('nim resign');
    });
    const hinted = ann.click(tries[0], 'A hint');
    for (const stages of [tries, [tries[0], hinted, ann.click(hinted, 'The rule')]])
      expect(stages.map(said)).toEqual([
        [true, false, false],
        [true, true, false],
        [true, true, true],
      ]);
  });

  it.for(LANGUAGES)('has a lesson, a hint and a rule for every puzzle in %s', (locale, { ann }) => {
    ann.locale = locale;
    for (const { number } of LADDER) {
      ann.do('nim puzzle', { number });
      const { game } = lose(ann).controls[0].args;
      expect(ann.press(forgedId(`nim coach|${game}|3`)).text).toMatch(/🔎 [^{]+💡 [^{]+📐 [^{]+$/u);
    }
  });

  it('lets a puzzle be left for another game, and found again until then', ({ ann }) => {
    const moved = ann.click(ann.do('nim puzzle', { number: 4 }), '2');
    expect(ann.do('nim puzzle').text).toBe(moved.text);
    ann.do('nim start');
    expect(ann.click(moved, '1').refusal).toBe('match-gone');
  });
});
