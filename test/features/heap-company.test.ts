import { describe, expect } from 'vitest';
import { noteRunning } from '../../src/db/running-days.js';
import { DAY_MS, dayOf } from '../../src/engine/calendar.js';
import { PUPILS } from '../../src/engine/heap/pupils.js';
import { runDueJobs } from '../../src/game/jobs.js';
import { LANGUAGES } from '../../src/i18n/catalogue.js';
import { lastGame, lose, win } from '../heap-player.js';
import { ALWAYS, onServer } from '../with-server.js';

const HOUR = 3_600_000;

const it = onServer
  .extend('ann', ALWAYS, ({ server }) => server.join('Ann'))
  .extend('bob', ALWAYS, ({ server }) => server.join('Bob'))
  .extend('cara', ALWAYS, ({ server }) => server.join('Cara'))
  .extend('pass', ({ server }) => (milliseconds) => {
    server.wait(milliseconds);
    runDueJobs(server.game.services, server.now);
  })
  .extend('words', ({ server }) => () => {
    const sql = `select name, notice ->> 'key' as key, delivery from messages join players on players.id = recipient_id
      where delivery <> 'screen' order by messages.id`;
    return server.rows(sql).map(({ name, key, delivery }) => `${name} ${key} ${delivery}`);
  });

describe('a set', () => {
  it('is played a click a move, and lost by whoever cannot move', ({ ann }) => {
    const game = ann.do('nim start', { takes: '3, 2', heaps: '4,4' });
    expect([game.text, game.controls.map(({ label }) => label)]).toEqual([
      expect.stringContaining('Take 2 or 3 from one heap. Whoever cannot move loses.'),
      expect.arrayContaining(['#2 −2', '#2 −3', 'Resign']),
    ]);
    expect(ann.click(game, '#1 −2').text).toMatch(/Heap=0,1\nMAN cannot move. PEN wins/);
    ann.do('nim start', { takes: '2,3', heap: 6 });
    expect(win(ann).text).toMatch(/Heap=1\nPEN cannot move. MAN wins/);
  });

  it.for([
    { takes: '1' },
    { takes: '200' },
    { takes: '1,50' },
    { rules: 'set', heaps: '200,199,198,197' },
    { takes: '2,4,6,8,10,12' },
    { rules: 'set', heap: 1 },
    { rules: 'set', heaps: '9,9' },
  ])('is completed from %j to a game with a move', (wish, { ann }) => {
    ann.do('nim start', wish);
    expect(lastGame(ann).takes).toHaveLength(1);
  });
});

describe('a pupil', () => {
  it('is offered after a second loss to PEN, and no sooner', ({ ann }) => {
    const [first, second] = [1, 2].map(() => ann.do('nim start', { heap: 9, limit: 3 }) && lose(ann));
    expect([first.labels[0], second.labels[0]]).toEqual(['Rematch', 'Play Blot']);
    const game = ann.click(second, 'Play Blot');
    expect([game.text, game.screen.portrait.alt]).toEqual([
      expect.stringMatching(/Blot>>.*Are all these for me/s),
      'Blot',
    ]);
  });

  it('gives itself away when its flaw costs it the game', ({ ann }) => {
    expect(ann.click(ann.do('nim start', { pupil: 'blot', heap: 13, limit: 3 }), '3').text).toMatch(
      /Heap=7 Blot>>3.*I got the most!/s,
    );
  });

  it.for(PUPILS)('called %s is an achievement and one point, from a dealt start', (pupil, { server, ann }) => {
    const beat = (wish = {}) => ann.do('nim start', { pupil, ...wish }) && win(ann);
    expect(beat({ heap: 5, limit: 3 }).text).toContain('only from a start that the game dealt');
    expect([beat().text, beat().text.includes('A point')]).toEqual([
      expect.stringMatching(/Achieved.*A point.*🔎/s),
      false,
    ]);
    expect(server.rows("select name from tallies where name like 'heap-won%' or name like 'heap-pupil%'")).toEqual([
      { name: `heap-pupil:${pupil}` },
    ]);
  });

  it.for(LANGUAGES)('is found by clicking, and talks, in %s', (locale, { ann }) => {
    const pupils = Object.assign(ann, { locale }).tap('nim opponents');
    for (const label of pupils.labels.slice(0, PUPILS.length)) {
      expect(ann.click(pupils, label).text).toContain(`${label}>>`);
      win(ann);
    }
    expect(ann.tap('nim opponents').text.match(/✅/g)).toHaveLength(PUPILS.length);
  });
});

describe('a slow match', () => {
  const begin = (from, to) => to.click(from.do('nim start', { opponent: to, slow: true, heap: 21 }), 'Accept');

  it('is offered by clicks alone, from the heap screen and from a card', ({ server, ann, bob }) => {
    bob.do('nim games');
    const terms = ann.click(ann.click(ann.click(ann.do('nim games'), 'Pupils and friends'), 'Bob'), 'Slow match');
    expect([terms.screen.ping, terms.text]).toEqual([bob.id, expect.stringContaining('Three silent days')]);
    const [dan, eve] = [server.hero('Dan'), server.hero('Eve')];
    const card = dan.do('hero show', { player: eve });
    expect(dan.click(dan.click(card, 'Heap game'), 'Play now').screen.title).toBe('🎲 Sets: Eve vs Dan');
  });

  it('goes on beside others and a game with PEN, through a restart, and is in /today', ({ server, ann, bob, cara }) => {
    const first = bob.click(begin(ann, bob), '2');
    begin(ann, cara);
    ann.do('nim start');
    server.wait(DAY_MS);
    server.restart();
    const today = ann.do('today');
    expect(today.text).toMatch(/Your turn against Bob\n🐌 Waiting for Cara/);
    expect(ann.click(ann.click(today, 'Slow match'), '3').text).toContain('Heap=16 Bob>>');
    expect([ann.click(first, '1').refusal, bob.do('nim take', { count: 1 }).text]).toEqual([
      'match-moved-on',
      expect.stringContaining('Heap=15 Ann>>'),
    ]);
  });

  it('asks which is meant by a typed move, and is one to a pair', ({ ann, bob, cara }) => {
    begin(bob, ann);
    begin(cara, ann);
    expect([ann.refused('nim take', { count: 1 }), ann.refused('nim resign')]).toEqual(
      Array(2).fill('heap-which-game'),
    );
    expect(ann.do('nim start', { opponent: bob, slow: true }).text).toContain('Ann to move');
    expect(ann.do('nim games').labels.slice(0, 2)).toEqual(['Bob · Classic', 'Cara · Classic']);
  });

  it('sends word of the challenge, of each turn and once of the last day, by DM unless those are off', ({
    ann,
    bob,
    pass,
    words,
  }) => {
    const match = bob.click(begin(ann, bob), '1');
    bob.do('settings', { dms: false });
    ann.click(match, '1');
    for (const wait of [2 * DAY_MS, HOUR]) pass(wait);
    expect(words()).toEqual([
      'Bob heap-slow-offered waiting',
      'Ann heap-turn waiting',
      'Bob heap-turn inbox',
      'Bob heap-slow-last-day inbox',
    ]);
  });

  it('is called off by a block or a ban, and nobody loses', ({ server, ann, bob, cara, pass }) => {
    for (const other of [bob, cara]) other.click(begin(ann, other), '1');
    ann.do('block', { player: bob });
    server.admin.do('admin ban', { player: cara });
    pass(4 * DAY_MS);
    expect(server.rows('select status from activities').map(({ status }) => status)).toEqual([
      'withdrawn',
      'withdrawn',
    ]);
  });

  it('never has a typed move or resignation land in an older game against PEN', ({ server, ann, bob }) => {
    ann.do('nim start', { heap: 9, limit: 3 });
    server.wait(HOUR);
    bob.click(begin(ann, bob), '1');
    expect([ann.refused('nim take', { count: 7 }), ann.refused('nim resign')]).toEqual(
      Array(2).fill('heap-which-game'),
    );
    expect(bob.refused('nim take', { count: 1 })).toBe('not-your-turn');
  });

  it('is lost by three silent days on which the bot ran, however often it restarted', ({
    server,
    ann,
    bob,
    pass,
    words,
  }) => {
    [bob, ann, bob, ann, bob, ann].reduce((match, player) => player.click(match, '1'), begin(ann, bob));
    const days = (count, isUp) => {
      for (let day = 0; day < count; day++) {
        server.wait(DAY_MS);
        if (!isUp) continue;
        noteRunning(server.db, dayOf(server.now));
        server.restart();
        pass(0);
      }
      return server.rows('select status from activities')[0].status;
    };
    noteRunning(server.db, dayOf(server.now));
    expect([days(5, false), days(3, true), days(1, true)]).toEqual(['playing', 'playing', 'over']);
    expect([words().slice(-2), ann.do('nim stats').text]).toEqual([
      ['Bob heap-slow-lapsed waiting', 'Ann heap-slow-won waiting'],
      expect.stringContaining('Wins: 1'),
    ]);
    expect(server.rows("select 1 from jobs where name = 'nim-slow'")).toEqual([]);
  });

  it('is limited to ten, which invitations do not fill', ({ server, ann }) => {
    const others = Array.from({ length: 11 }, (_, index) => server.join(`Member ${index}`));
    const offers = others.map((other) => other.do('nim start', { opponent: ann, slow: true }));
    expect(offers.map((offer) => ann.click(offer, 'Accept').refusal)).toEqual([...Array(10), 'heap-slow-full']);
  });
});

describe('an open table', () => {
  const open = (player) => player.do('nim start', { open: true, heap: 17, limit: 3 });

  it('lets anybody move, but not twice running once another has, and names them at the end', ({ server, ann, bob }) => {
    const shared = bob.click(ann.click(ann.click(open(ann), '3'), '3'), '3');
    expect([shared.text, bob.click(shared, '3').refusal]).toEqual([
      expect.stringMatching(/Ann>>3.*Bob>>3.*Anybody but Bob/s),
      'heap-table-twice',
    ]);
    server.restart();
    expect(ann.click(shared, '3').text).toMatch(/The table wins.*At the table: Ann ×3, Bob ×1/s);
  });

  it('makes one move of two clicks, and spares everybody an illegal one', ({ ann, bob, cara }) => {
    const table = open(ann);
    bob.click(table, '1');
    const late = cara.click(table, '2');
    expect([late.text, late.screen.private]).toEqual([expect.stringMatching(/No harm done.*Bob>>1/s), true]);
    expect(cara.refused('nim take', { count: 9 })).toBe('heap-table-illegal');
    expect(cara.do('nim take', { count: 2 }).text).toContain('Cara>>2');
  });

  it('is one to a channel, until it is closed by its opener or left for an hour', ({ ann, bob, pass }) => {
    const table = bob.click(ann.click(open(ann), '3'), '3');
    expect([open(bob).text, bob.click(table, 'Close the table').refusal]).toEqual([
      expect.stringContaining('Join in'),
      'heap-table-not-yours',
    ]);
    expect(bob.try('nim start', { open: true }, { channels: ['2'] }).text).not.toContain('Join in');
    pass(HOUR);
    expect(bob.click(table, '3').refusal).toBeUndefined();
    pass(HOUR);
    expect(bob.click(open(bob), 'Close the table').text).toContain('was closed');
  });

  it('goes on without the name of one who is erased', ({ ann, bob, cara }) => {
    const table = bob.click(ann.click(open(ann), '3'), '3');
    bob.erase();
    expect(cara.click(table, '3').text).toMatch(/Ann>>3.*someone>>3.*Cara>>3/is);
  });

  it('cannot be opened during the day’s counting try', ({ ann }) => {
    ann.do('nim daily', { go: true });
    expect(ann.refused('nim start', { open: true })).toBe('heap-under-way');
  });
});

it('puts the heap game’s achievements first for one who plays nothing else', ({ ann, bob }) => {
  ann.do('nim start', { heap: 9, limit: 3 });
  lose(ann);
  const { text, labels } = ann.do('achievements');
  expect([text, labels[0]]).toEqual([
    expect.stringMatching(/After You.*Blotted Out.*With Breakfast/s),
    expect.stringMatching(/heap/i),
  ]);
  expect(bob.do('achievements').text).not.toContain('After You');
});
