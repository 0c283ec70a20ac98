import { describe, expect } from 'vitest';
import { ensureServer, findPlayer } from '../../src/db/players.js';
import { DAY_MS, dayOf, firstWeekOf, seasonOf, startOfWeek, weekOf } from '../../src/engine/calendar.js';
import { raidDeed, runDeed } from '../../src/engine/war/score.js';
import { contribute } from '../../src/features/war/front.js';
import { cleanUp, runDueJobs } from '../../src/game/jobs.js';
import { ServerContext } from '../../src/game/server-context.js';
import { scratch } from '../host/hosting.js';
import { forgedId, Server } from '../players.js';
import { ground } from '../proving-ground.js';
import { ALWAYS, trioOnGround } from '../with-server.js';

const WEEK_MS = 7 * DAY_MS;

const it = trioOnGround
  .extend('ann', ALWAYS, ({ server }) => {
    server.now = startOfWeek(firstWeekOf(seasonOf(server.now) + 1));
    return server.hero('Ann', 'knight');
  })
  .extend('report', ({ server }) => ({ id }, effort) => {
    const { db, game, now } = server;
    const context = new ServerContext(game.services, ensureServer(db, server.id), now);
    const deed = effort.kind === 'raid' ? raidDeed(effort.boss, effort.tier) : runDeed(effort.day, effort.rooms);
    return contribute(context, context.worldWithId(ground.id), findPlayer(db, server.id, id).id, deed);
  })
  .extend('run', ({ server, report }) => {
    return (player, rooms, day = dayOf(server.now)) => report(player, { kind: 'descent', rooms, day });
  })
  .extend('runs', ({ run }) => {
    return (player, ...depths) => depths.map((rooms, day) => run(player, rooms, day));
  })
  .extend('bar', ({ server }) => {
    return () => /[█░] (\d+\/\d+)/.exec(server.admin.do('war').text)[1];
  })
  .extend('finders', ({ server }) => {
    return () =>
      server
        .rows("select name from finds join players on players.id = player_id where key like 'front%'")
        .map(({ name }) => name)
        .sort();
  })
  .extend('pass', ({ server }) => (milliseconds) => {
    server.wait(milliseconds);
    runDueJobs(server.game.services, server.now);
  });

const onDisk = it.extend('options', () => ({ worlds: [ground], path: `${scratch()}/game.db` }));

it('begins weeks on Monday at midnight, and seasons every sixth', () => {
  const monday = Date.UTC(2026, 11, 28);
  expect([weekOf(monday) - weekOf(monday - 1), weekOf(monday + WEEK_MS - 1) - weekOf(monday)]).toEqual([1, 0]);
  expect([-1, 6 * WEEK_MS - 1, 6 * WEEK_MS].map((later) => seasonOf(monday + later) - seasonOf(monday))).toEqual([
    -1, 0, 1,
  ]);
});

describe('the bar', () => {
  it('takes a member’s four best runs, failed ones too, and each day once', ({ ann, run, runs, bar }) => {
    expect([...runs(ann, 0, 2, 4, 6, 1, 12), run(ann, 12, 5)]).toEqual([10, 20, 30, 40, 5, 55, 0]);
    expect([bar(), ann.do('war').text.includes('70 + 40 + 30 + 20')]).toEqual(['160/80', true]);
  });

  it('keeps a banned member’s points, but not their name', ({ server, ann, bob, run }) => {
    run(bob, 3);
    expect(ann.do('war').text).toContain('Bob');
    server.admin.do('admin ban', { player: bob });
    expect([ann.do('war').text.includes('Bob'), server.rows('select points from fronts')]).toEqual([
      false,
      [{ points: 25 }],
    ]);
  });

  it('takes the week’s best win over each raid boss', ({ ann, report }) => {
    expect([1, 1, 3, 2].map((tier) => report(ann, { kind: 'raid', boss: 'giant', tier }))).toEqual([15, 0, 10, 0]);
  });

  it('takes supplies up to the cap, for good', ({ ann, bar }) => {
    ann.grant({ item: 'rations', count: 5 }).do('save', { name: 'before' });
    const offer = ann.do('war');
    expect(ann.click(offer, 'Rations ×3').text).toContain('+60 for the front');
    expect([
      ann.click(offer, 'Rations ×3').refusal,
      ann.refused('undo'),
      ann.refused('load', { name: 'before' }),
    ]).toEqual(['stale', 'undo-sealed', 'save-sealed']);
    const { stamp } = ann.do('look');
    expect(ann.press(forgedId('war supply|rations', { stamp })).refusal).toBe('supplies-unwanted');
    expect([bar(), ann.sheet.inventory]).toEqual(['60/80', { rations: 2 }]);
  });

  it('counts nothing twice for a new hero, or after an erasure, and loses nothing by either', ({
    server,
    ann,
    run,
    runs,
    bar,
    pass,
  }) => {
    runs(ann, 4, 4, 4, 4);
    ann.deleteHero();
    ann.do('hero create', { race: 'brute' });
    expect([run(ann, 4, 9), run(ann, 5, 10)]).toEqual([0, 5]);
    expect(server.rows('select distinct race from deeds')).toEqual([{ race: 'knight' }]);
    ann.erase();
    ann.do('hero create', { race: 'brute' });
    expect(ann.click(ann.grant({ item: 'rations' }).do('war'), 'Rations').refusal).toBe('supplies-unwanted');
    expect([run(ann, 12), bar(), ann.sheet.inventory]).toEqual([0, '125/80', { rations: 1 }]);
    pass(WEEK_MS);
    expect(run(ann, 12)).toBe(70);
  });

  it('has a target from last week’s members that never moves, and that one of several cannot reach alone', ({
    ann,
    bob,
    cara,
    runs,
    bar,
    pass,
  }) => {
    runs(ann, 12, 12, 12, 12);
    runs(bob, 8, 8, 8);
    runs(cara, 8, 8);
    pass(WEEK_MS);
    expect(bar()).toBe('0/270');
    bob.erase();
    runs(ann, 12, 12, 12, 12);
    expect([bar(), ann.do('war').text.includes(' 280 🚩')]).toEqual(['162/270', true]);
  });
});

describe('the end of a week', () => {
  it('gives a find to each who helped a front that held, and the banner to the best one’s people', ({
    ann,
    bob,
    cara,
    runs,
    bar,
    finders,
    pass,
  }) => {
    runs(ann, 2);
    runs(bob, 12);
    pass(WEEK_MS - 1);
    expect(finders()).toEqual([]);
    pass(1);
    expect([finders(), bar()]).toEqual([['Ann', 'Bob'], '0/80']);
    const map = cara.do('map');
    expect(map.text).toMatch(/🚩 Home: .*brute\n⚔️ Home: under attack/);
    expect(map.screen.picture.subject.banners.map(({ isFront }) => isFront)).toEqual([
      false,
      true,
      false,
      false,
      false,
      false,
    ]);
    expect(cara.do('news').text).toMatch(/Home held: 90\/80\nThey went.\n🚩 Banner: Bob/);
  });

  it('takes nothing from anybody when the front falls', ({ server, ann, runs, finders, pass }) => {
    runs(ann, 2);
    const before = server.dump();
    pass(WEEK_MS);
    expect([finders(), server.dump(), ann.do('news').text]).toEqual([
      [],
      before,
      expect.stringContaining('They stayed.'),
    ]);
  });

  onDisk('comes once, with two processes and after weeks of downtime', ({ server, ann, options, runs, finders }) => {
    const other = new Server(options);
    runs(ann, 12, 12);
    server.wait(8 * WEEK_MS);
    other.now = server.now;
    server.restart();
    for (const each of [other, server, other]) runDueJobs(each.game.services, each.now);
    ann.do('news');
    expect([finders(), server.rows('select held from seasons'), server.rows('select * from jobs')]).toEqual([
      ['Ann'],
      [{ held: 1 }],
      [],
    ]);
    expect(server.rows("select value from tallies where name in ('banners', 'fronts-held')")).toEqual([
      { value: 1 },
      { value: 1 },
    ]);
    other.db.$client.close();
  });
});

it('ends a season with its epilogue, its titles and a line in the hall of fame, which an erased champion leaves', ({
  ann,
  bob,
  cara,
  runs,
  pass,
}) => {
  for (let week = 0; week < 6; week++) {
    if (week < 4) runs(ann, 1);
    if (week === 1) runs(bob, 12, 12);
    pass(WEEK_MS);
  }
  const titles = (player) => player.suggest('title', 'title').map(({ value }) => value);
  expect([ann, bob, cara].map(titles)).toEqual([['bearer', 'veteran', 'none'], ['bearer', 'victor', 'none'], ['none']]);
  const fame = () => cara.click(cara.click(cara.do('war'), 'Season'), 'Hall of fame').text;
  const line = /Season 1: 1 of 6 held\n👑 Champion: Bob\n🚩 Leading people: .*knight\n+A good year/;
  expect([fame(), cara.do('news').text]).toEqual([expect.stringMatching(line), expect.stringMatching(line)]);
  bob.erase();
  expect(fame() + cara.do('news').text).toMatch(/^(?!.*Bob).*1 of 6 held/s);
});

it('is absent from a world without one', ({ ann }) => {
  ann.do('world play', { world: 'student-flat' });
  expect([ann.refused('war'), ann.do('today').labels.includes('The war')]).toEqual(['no-war', false]);
});

describe('the news', () => {
  it('has none for a day on which nothing happened, and none of today', ({ ann, pass }) => {
    expect(ann.do('news').text).toContain('Nothing has happened');
    pass(DAY_MS);
    expect(ann.do('news').text).toBe('📰 Monday, February 8\n👋 New on the road: Ann, Bob and Cara.');
    pass(DAY_MS);
    expect(ann.do('news').text).toMatch(/^Yesterday was quiet.*\n📰 Monday/);
  });

  it('tells each day’s bar as it stood, with the streak, and forgets an erased player', ({
    ann,
    bob,
    cara,
    run,
    pass,
  }) => {
    for (const player of [ann, bob, ann]) {
      run(player, 6);
      pass(DAY_MS);
    }
    const wednesday = cara.do('news');
    expect(wednesday.text).toMatch(/120\/80 \(\+40\).*Ann leads Bob by 40.*3 days in a row/s);
    const tuesday = cara.click(wednesday, 'Earlier');
    expect(tuesday.text).toMatch(/80\/80 \(\+40\)\nThe bar is full.*Still coming/s);
    expect(cara.click(tuesday, 'Earlier').text).toMatch(/40 to go, with 6 days left.*They come.*Ann, Bob and Cara/s);
    ann.erase();
    expect([cara.do('news'), cara.click(tuesday, 'Earlier')].map(({ text }) => text).join()).not.toContain('Ann');
  });
});

it('lists what is open today, with a button for each, and what is done last', ({ server, ann, bob }) => {
  bob.do('give', { player: ann, gold: 1 });
  bob.do('raid');
  ann.do('engarde');
  ann.do('attack', { target: 'wolf', auto: true });
  const today = ann.do('today');
  expect(today.text).toMatch(/🚩 Hold Home: 0\/80\n🎯 A bounty waits.*\n🐉 A raid is gathering: 1.*📬 Unread mail/s);
  for (const label of today.labels)
    expect([label, ann.click(ann.do('today'), label).refusal]).toEqual([label, undefined]);
  expect(ann.do('today').text).toMatch(/^(?!.*Unread).*Bounty: wolf ×2/s);
  expect(server.join('Dan').do('today').labels[0]).toBe('Play');
});

it.for([
  ['not yet held', [2]],
  ['held', [12, 12, 12, 12, 12]],
])(
  'pays each find once for a front that a wrong clock closed when it was %s',
  ([_, depths], { server, ann, bob, cara, runs, finders }) => {
    const monday = server.now;
    for (const player of [ann, bob]) runs(player, ...depths);
    server.wait(400 * DAY_MS);
    cleanUp(server.game.services, server.now);
    runDueJobs(server.game.services, server.now);
    server.now = monday + DAY_MS;
    cleanUp(server.game.services, server.now);
    for (const player of [ann, bob, cara]) runs(player, 12, 12, 12, 12, 12);
    server.wait(WEEK_MS);
    runDueJobs(server.game.services, server.now);
    expect(finders()).toEqual(['Ann', 'Bob', 'Cara']);
    expect(server.rows("select distinct value from tallies where name in ('fronts-held', 'banners')")).toEqual([
      { value: 1 },
    ]);
  },
);
