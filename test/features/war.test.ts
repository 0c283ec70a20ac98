import { describe, expect, vi } from 'vitest';
import { DAY_MS, dayOf, seasonOfWeek, weekOfDay } from '../../src/engine/calendar.js';
import { sum } from '../../src/engine/numbers.js';
import { cleanUp, runDueJobs } from '../../src/game/jobs.js';
import { scratch } from '../host/hosting.js';
import { Server } from '../players.js';
import { ground } from '../proving-ground.js';
import { enlist, fightOn, sally, sallyAndLeave } from '../sorties.js';
import { atWar } from './at-war.js';

const it = atWar
  /** On a Friday or later: each makes two sorties, and the last of them beats the commander. */
  .extend('win', ({ wearDown }) => (...players) => {
    for (const player of [...players, ...players].slice(0, -1)) sally(player, 'pit');
    const last = players.at(-1);
    const fight = last.do('sortie', { hold: 'commander' });
    wearDown('commander', 50);
    return fightOn(last, fight);
  })
  .extend(
    'recruit',
    ({ server }) =>
      (count) =>
        Array.from({ length: count }, () => enlist(server.hero(`Extra ${server.members}`, 'brute'))),
  );

const onDisk = it.extend('options', () => ({ worlds: [ground], path: `${scratch()}/game.db` }));
const inTown = it.extend('options', () => {
  const places = new Map([...ground.places].map(([id, place]) => [id, { ...place, region: 'home' }]));
  return { worlds: [{ ...ground, places }] };
});

it('begins weeks on Monday at midnight, and seasons every sixth', () => {
  const monday = Date.UTC(2026, 11, 28);
  const weekOf = (at) => weekOfDay(dayOf(at));
  const seasonOf = (at) => seasonOfWeek(weekOf(at));
  expect([weekOf(monday) - weekOf(monday - 1), weekOf(monday + 7 * DAY_MS - 1) - weekOf(monday)]).toEqual([1, 0]);
  expect([-1, 6 * 7 * DAY_MS - 1, 6 * 7 * DAY_MS].map((later) => seasonOf(monday + later) - seasonOf(monday))).toEqual([
    -1, 0, 1,
  ]);
});

describe('a siege', () => {
  it('lends the commander an outpost’s power until it is taken, and then the members its boon', ({
    ann,
    bob,
    cara,
    wearDown,
  }) => {
    expect(ann.do('war').text).toMatch(/Gate\n.*\n🔻 Your offence −50%\n🔹 \+1 cast/);
    expect(ann.tap('war hold', { hold: 'gate' }).text).toMatch(/taking it costs [\d.]+ sorties, and saves only [\d.]+/);
    expect(sally(ann, 'commander').text).toContain('You did 60');
    const fight = bob.do('sortie', { hold: 'gate' });
    wearDown('gate', 100);
    fightOn(bob, fight);
    const after = cara.do('sortie', { hold: 'commander' });
    expect([after.text.includes('✨ ×4'), fightOn(cara, after).text]).toEqual([
      true,
      expect.stringContaining('You did 120'),
    ]);
    expect(ann.refused('sortie', { hold: 'gate' })).toBe('hold-taken');
  });

  it('pays an outpost to all who fight that week, early or late, and once', ({ ann, bob, cara, pass, wearDown }) => {
    sally(ann, 'pit');
    const fight = bob.do('sortie', { hold: 'gate' });
    wearDown('gate', 100);
    fightOn(bob, fight);
    expect([ann, bob, cara].map(({ sheet }) => sheet.gold)).toEqual([210, 210, 100]);
    expect(ann.do('look').text).toContain('taken Gate this week. Your share is 100 gold');
    pass();
    for (const player of [ann, cara]) sally(player, 'pit');
    expect([ann, bob, cara].map(({ sheet }) => sheet.gold)).toEqual([220, 210, 210]);
  });

  it('keeps the commander’s last third until Friday, and meanwhile has stragglers', ({
    ann,
    pass,
    siege,
    wearDown,
  }) => {
    ann.tap('war flag', { hold: 'commander' });
    const third = Math.round(siege().commander.health / 3);
    wearDown('commander', third + 50);
    expect(sallyAndLeave(ann, 'commander').text).toMatch(/You did 50.*until Friday/s);
    pass(3);
    expect(ann.refused('sortie', { hold: 'commander' })).toBe('hold-shut');
    for (const hold of ['gate', 'well', 'pit']) wearDown(hold, 0);
    expect(ann.suggest('sortie', 'hold').map(({ value }) => value)).toEqual(['stragglers']);
    expect(sally(ann, 'stragglers').text).toContain('10 gold');
    pass();
    expect(ann.do('sortie', { hold: 'Keep' }).text).toContain('Torch, from Ann');
  });

  it('advises keeping a sortie that will last until Friday, unless an outpost repays it', ({
    ann,
    pass,
    siege,
    wearDown,
  }) => {
    const advice = () => {
      const war = ann.do('war');
      const isHighlighted = war.controls.some(({ style }) => style === 'primary');
      return [war.text.includes('wait for Friday'), ann.do('today').text.includes('keep your sorties'), isHighlighted];
    };
    const [go, wait] = [
      [false, false, true],
      [true, true, false],
    ];
    sally(ann, 'pit');
    ann.tap('war flag', { hold: 'pit' });
    wearDown('commander', Math.round(siege().commander.health / 3));
    wearDown('well', 0);
    wearDown('gate', 0);
    pass(2);
    // Tuesday's would lapse on Friday.
    expect(advice()).toEqual(go);
    sally(ann, 'pit');
    expect(advice()).toEqual(wait);
    wearDown('gate', 10);
    expect(advice()).toEqual(go);
    wearDown('gate', 0);
    pass();
    expect(advice()).toEqual(wait);
    pass();
    expect(advice()).toEqual(go);
  });

  it('gives a find for a third sortie, and one for two and a beaten commander, to a latecomer too', ({
    ann,
    bob,
    cara,
    pass,
    win,
    finders,
  }) => {
    pass(4);
    sally(cara, 'pit');
    expect(win(ann, bob).text).toMatch(/The commander is beaten\nThey went/);
    expect([finders(), finders('sorties')]).toEqual([['Ann', 'Bob'], []]);
    for (const player of [cara, cara, ann]) sally(player, 'pit');
    pass();
    sally(cara, 'pit');
    expect([finders(), finders('sorties')]).toEqual([
      ['Ann', 'Bob', 'Cara'],
      ['Ann', 'Cara'],
    ]);
  });

  it('has one flag, which anybody moves, and which the screens follow', ({ ann, bob, cara }) => {
    ann.click(ann.click(ann.do('war'), 'Pit'), 'Here next');
    bob.click(bob.click(bob.do('war'), 'Well'), 'Here next');
    const war = cara.do('war');
    expect([war.labels[0], war.text.match(/🚩 .*/g)]).toEqual(['Well', ['🚩 Bob says: here next']]);
    expect(war.screen.picture.subject.outposts.map(({ isFlagged }) => isFlagged)).toEqual([false, true, false]);
    expect(cara.do('sortie').screen.title).toContain('Well');
    expect(ann.do('today').text).toContain('The flag says: Well');
  });

  it('is raised from a world’s own monsters if it names no army and no gifts', ({ server, ann }) => {
    server.options.worlds = [{ ...ground, armies: new Map(), leavings: new Map() }];
    server.restart();
    expect(ann.suggest('sortie', 'hold').map(({ label }) => label)).toEqual(['wolf', 'guard', 'sleeper', 'lich']);
    const end = ann.click(fightOn(ann, ann.do('sortie', { hold: 'guard' }), 2), 'Withdraw');
    expect(ann.click(end, 'Mark').text).toMatch(/You did 36.*your Mark waits/s);
  });
});

describe('a front’s strength', () => {
  it('grows in a first week with each who joins before Friday, and has five outposts for four', ({
    ann,
    bob,
    cara,
    pass,
    siege,
    recruit,
  }) => {
    const sizes = [];
    for (const [index, player] of [ann, bob, cara, ...recruit(2)].entries()) {
      if (index === 3) pass(2);
      if (index === 3) sally(ann, 'pit');
      if (index === 4) pass(2);
      sally(player, 'pit');
      sizes.push([siege().sorties, siege().holds.length - 1].join());
    }
    expect(sizes).toEqual(['5,3', '10,3', '15,3', '20,5', '20,5']);
    expect(siege().pit.harm).toBe(120);
  });

  it('is shown to a newcomer as they will meet it, on every screen', ({ ann, bob, cara, siege, recruit }) => {
    for (const player of [ann, bob, cara]) sally(player, 'pit');
    const [dan] = recruit(1);
    const keep = ({ text }) => Number(/\/([\d,]+)/.exec(text)[1].replace(',', ''));
    const shown = () => [dan.do('war'), dan.tap('war hold', { hold: 'commander' })].map(keep);
    const before = shown();
    const fight = dan.click(dan.click(dan.do('war'), 'Barn'), 'Set out');
    dan.click(fight, 'Turn back');
    expect([...before, ...shown()]).toEqual(Array(4).fill(siege().commander.health));
  });

  it('then follows last week’s sorties, five at most from each, and nothing moves it', ({
    ann,
    bob,
    cara,
    admin,
    pass,
    siege,
  }) => {
    for (let day = 0; day < 7; day++) {
      for (const player of day < 2 ? [ann, bob] : [ann]) sally(player, 'pit');
      pass();
    }
    const monday = siege();
    bob.erase();
    admin.do('admin ban', { player: ann });
    cara.do('sortie', { hold: 'gate' });
    expect([monday.sorties, siege()]).toEqual([7, monday]);
  });

  it('has a rank that a win opens, anybody sets for next week, and no loss closes', ({
    server,
    ann,
    bob,
    pass,
    win,
    siege,
  }) => {
    expect(ann.tap('war rank', { rank: 2 }).refusal).toBe('rank-shut');
    pass(4);
    win(ann);
    bob.click(bob.click(bob.do('war'), 'The week'), 'Rank 2');
    expect(siege().rank).toBe(1);
    pass(5);
    for (let made = 0; made < 3; made++) sally(ann, 'pit');
    const widths = server.rows('select json_array_length(relics) as width from finds').map(({ width }) => width);
    expect([siege().rank, widths]).toEqual([2, [2, 2]]);
    pass(14);
    expect(ann.tap('war week').labels).toEqual(expect.arrayContaining(['Rank 1', 'Rank 2']));
  });
});

describe('a company', () => {
  it('costs a member of 200 no more statements than one of five', ({ server, ann, bob, cara, pass, recruit }) => {
    const counts = () => {
      pass();
      const statements = vi.spyOn(Object.getPrototypeOf(server.db.$client.prepare('select 1')), 'all');
      const [get, run] = ['get', 'run'].map((method) =>
        vi.spyOn(Object.getPrototypeOf(server.db.$client.prepare('select 1')), method),
      );
      ann.do('look');
      const plays = [() => ann.do('war'), () => ann.do('today'), () => ann.tap('war week'), () => sally(ann, 'pit')];
      const made = plays.map((play) => {
        vi.clearAllMocks();
        play();
        return sum([statements, get, run].map(({ mock }) => mock.calls.length));
      });
      vi.restoreAllMocks();
      return made;
    };
    pass(2);
    for (const player of [ann, ann, ann, bob, cara, ...recruit(2)]) sally(player, 'pit');
    const few = counts();
    for (const player of recruit(195)) sally(player, 'pit');
    pass();
    sally(ann, 'pit');
    expect(server.rows('select id from companies')).toHaveLength(17);
    for (const [index, many] of counts().entries()) expect(many, `play ${index}`).toBeLessThanOrEqual(few[index]);
  }, 60_000);

  it('holds twelve, and the next member has a front of their own', ({ server, ann, bob, cara, pass, recruit }) => {
    const others = recruit(11);
    for (const player of [ann, ...others]) sally(player, 'pit');
    expect(['war', 'war week', 'today'].map((command) => ann.tap(command).labels).join()).not.toMatch(/company/i);
    expect(bob.refused('company join', { player: ann })).toBe('company-full');
    expect(bob.refused('company join', { player: cara })).toBe('company-none');
    sally(bob, 'gate');
    expect(bob.do('company show').text).toMatch(/Company 2 · 1\/12\nBob · 1 sortie/);
    expect(bob.do('war').text).not.toContain('Ann');
    expect(ann.do('company join', { player: bob }).text).toMatch(/Company 2 · 2\/12/);
    expect([ann.refused('sortie', { hold: 'gate' }), cara.do('company show').screen.title]).toEqual([
      'no-sorties',
      expect.stringContaining('Company 2'),
    ]);
    pass(14);
    sally(bob, 'gate');
    pass();
    expect(others[0].do('company show').text).toMatch(/Company 2 · 1\/12/);
    expect(server.rows('select number from companies')).toHaveLength(2);
  });
});

describe('the end of a week', () => {
  it('gives the banner to the people of the one with the most credit', ({ ann, bob, cara, pass, win }) => {
    pass(4);
    win(ann, bob);
    pass(3);
    const map = cara.do('map');
    expect(map.text).toMatch(/🚩 Home: .*brute\n⚔️ Home: under attack/);
    expect(map.screen.picture.subject.banners.map(({ isFront }) => isFront).indexOf(true)).toBe(1);
    expect(cara.do('news').text).toMatch(/Home held.\nThey went.\n🚩 Banner: Bob.*This week, Home.*\n👍 Wounds/s);
  });

  it('takes nothing from anybody when the front falls', ({ server, ann, finders, pass }) => {
    sally(ann, 'gate');
    const before = server.dump();
    pass(7);
    expect([finders(), server.dump(), ann.do('news').text]).toEqual([
      [],
      before,
      expect.stringContaining('They stayed.'),
    ]);
  });

  onDisk(
    'comes once, with two processes and after weeks of downtime',
    ({ server, ann, options, pass, win, finders }) => {
      const other = new Server(options);
      pass(4);
      win(ann);
      server.wait(56 * DAY_MS);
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
    },
  );

  it('pays each thing once for a front that a wrong clock closed', ({
    server,
    ann,
    bob,
    pass,
    win,
    finders,
    siege,
  }) => {
    sally(ann, 'gate');
    const monday = server.now;
    server.wait(7 * DAY_MS);
    cleanUp(server.game.services, server.now);
    pass(0);
    server.now = monday + 4 * DAY_MS;
    cleanUp(server.game.services, server.now);
    win(bob, ann);
    pass(3);
    expect([finders(), siege().sorties]).toEqual([['Ann', 'Bob'], 5]);
    expect(server.rows("select distinct value from tallies where name in ('fronts-held', 'banners')")).toEqual([
      { value: 1 },
    ]);
  });

  inTown('is told in the region’s town, as the siege was', ({ server, ann, pass }) => {
    expect([ann.do('look').text, ann.do('look').labels]).toEqual([
      expect.stringContaining('They come.'),
      expect.arrayContaining(['The war']),
    ]);
    expect(server.hero('Dan', 'brute').do('look').text + ann.do('go', { to: 'field' }).text).not.toContain(
      'They come.',
    );
    pass(2);
    expect(ann.do('go', { to: 'town' }).text).toContain('Still coming.');
  });
});

it('ends a season with its epilogue, its titles and a line in the hall of fame, which an erased champion leaves', ({
  ann,
  bob,
  cara,
  pass,
  win,
}) => {
  for (let week = 0; week < 6; week++) {
    pass(4);
    if (week < 4) sally(ann, 'pit');
    if (week === 1) win(bob);
    if (week === 1) sally(bob, 'well');
    pass(3);
  }
  const titles = (player) => player.suggest('title', 'title').map(({ value }) => value);
  expect([ann, bob, cara].map(titles)).toEqual([['bearer', 'veteran', 'none'], ['bearer', 'victor', 'none'], ['none']]);
  const fame = () => cara.click(cara.click(cara.tap('war week'), 'Season'), 'Hall of fame').text;
  const line = /Season 1: 1 of 6 held\n👑 Champion: Bob\n🚩 Leading people: .*knight\n+A good year/;
  expect([fame(), cara.do('news').text]).toEqual([expect.stringMatching(line), expect.stringMatching(line)]);
  bob.erase();
  expect(fame() + cara.do('news').text).toMatch(/^(?!.*Bob).*1 of 6 held/s);
});

describe('the news', () => {
  it('has none for a day on which nothing happened, and none of today', ({ ann, pass }) => {
    expect(ann.do('news').text).toContain('Nothing has happened');
    pass();
    expect(ann.do('news').text).toBe('📰 Monday, February 8\n👋 New on the road: Ann, Bob and Cara.');
    pass();
    expect(ann.do('news').text).toMatch(/^Yesterday was quiet.*\n📰 Monday/);
  });

  it('tells who finished whose work and whose gift helped, and forgets an erased player', ({
    ann,
    bob,
    cara,
    pass,
    wearDown,
  }) => {
    sallyAndLeave(ann, 'gate');
    pass();
    const fight = bob.do('sortie', { hold: 'gate' });
    wearDown('gate', 100);
    fightOn(bob, fight);
    pass();
    sally(cara, 'commander');
    pass();
    const wednesday = cara.do('news');
    expect(wednesday.text).toMatch(/Keep: Cara did 120.\n👑 █.*3 days in a row/s);
    const tuesday = cara.click(wednesday, 'Earlier');
    expect(tuesday.text).toMatch(
      /Bob took Gate. That finished the work of Ann.\n🎁 Ann left Torch, and Bob did 100.*Still coming/s,
    );
    ann.erase();
    expect(cara.click(wednesday, 'Earlier').text + cara.click(tuesday, 'Earlier').text).not.toContain('Ann');
  });
});

it('lists what is open today, with a button for each, and what is done last', ({ server, ann, bob }) => {
  bob.do('give', { player: ann, gold: 1 });
  bob.do('raid');
  ann.do('engarde');
  ann.do('attack', { target: 'wolf', auto: true });
  const today = ann.do('today');
  expect(today.text).toMatch(
    /🚩 Home: a sortie is ready\n🎯 A bounty waits.*\n🐉 A raid is gathering: 1.*📬 Unread mail/s,
  );
  for (const label of today.labels)
    expect([label, ann.click(ann.do('today'), label).refusal]).toEqual([label, undefined]);
  expect(ann.do('today').text).toMatch(/^(?!.*Unread).*Bounty: wolf ×2/s);
  expect(server.join('Dan').do('today').labels[0]).toBe('Play');
});
