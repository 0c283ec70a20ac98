import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { cleanUp } from '../../src/game/jobs.js';
import { translator } from '../../src/i18n/catalogue.js';
import { Server } from '../players.js';
import { ground } from '../proving-ground.js';
import { begin, exported, finish, moves, playOut, seeded, toRoom } from './descents.js';

/** Without quests, both the Descent and the Deep are open from the start. */
const open = { ...ground, quests: new Map() };

function setUp(world = open) {
  const server = new Server({ worlds: [world] });
  return { server, ann: server.hero('Ann', 'knight'), bob: server.hero('Bob', 'brute') };
}

const WEAKEN =
  "update descents set run = json_set(run, '$.hero.healthLeft', 1, '$.hero.offence', 1, '$.hero.defence', 0)";

const paid = (server) =>
  server.rows("select sum(amount) as gold from ledger where reason = 'descent' and asset = 'gold'")[0].gold;

describe('a daily run', () => {
  it('explains itself, and uses up nothing until a race is picked', () => {
    const { server, ann } = setUp();
    const gate = ann.do('descent daily');
    expect(gate.text).toMatch(/4 rooms, the same for everyone.*\n.*\n.*\n.*One try a day/);
    expect(server.rows('select * from descents')).toEqual([]);
    expect(ann.click(gate, 'Brute').text).toContain('Room 1/4');
    expect(ann.do('descent daily', { race: 'knight' }).text).toContain('Room 1/4');
    expect(server.rows('select race from descents')).toEqual([{ race: 'brute' }]);
  });

  it('opens after the first quest, and the Deep at the end', () => {
    const { ann } = setUp(ground);
    expect(ann.refused('descent daily')).toBe('descent-locked');
    ann.do('quest begin', { quest: 'fetch' });
    ann.grant({ item: 'pelt', count: 2 }).do('engarde');
    expect(ann.do('descent daily').labels).toContain('Knight');
    expect(ann.refused('descent deep')).toBe('deep-locked');
    expect(setUp({ ...open, descent: undefined }).ann.refused('descent daily')).toBe('no-descent');
  });

  it('is the same for two members who choose alike, whatever their heroes, and private', () => {
    const { ann, bob } = setUp();
    const [hers, his] = [ann, bob].map((player) => playOut(player, begin(player)));
    const told = (screens, name) => screens.slice(0, -1).map(({ text }) => text.replaceAll(name, ''));
    expect(told(hers, 'Ann')).toEqual(told(his, 'Bob'));
    expect(hers.filter(({ screen }) => !screen.private).map(({ text }) => text)).toEqual([]);
    expect(
      hers.flatMap(({ controls }, index) => (index < hers.length - 1 ? controls : [])).some(({ style }) => style),
    ).toBe(false);
  });

  it('differs on another server, and its seed is in no export or button', () => {
    const seeds = [setUp(), setUp()].map(({ server, ann }) => {
      const screens = playOut(ann, begin(ann));
      const [{ seed }] = server.rows('select seed from descents');
      expect(JSON.stringify([exported(ann), screens.map(({ payload }) => payload)])).not.toContain(String(seed));
      return seed;
    });
    expect(seeds[0]).not.toBe(seeds[1]);
  });

  it('pays for its depth and gives a find, and can be shared without spoiling a room', () => {
    const { server, ann, bob } = setUp();
    const end = finish(ann);
    expect(end.text).toContain('You reach the bottom');
    expect([ann.sheet.gold, ann.sheet.experience]).toEqual([112, 40]);
    expect(server.rows('select key from finds')).toHaveLength(1);
    const shared = ann.click(end, 'Share');
    expect(shared.screen.shared).toBe(true);
    expect(shared.text).toMatch(/[🟩🟨🟥]{4} 🏆/u);
    expect(shared.text).not.toMatch(/Pack|Imps|Crypt|Altar/);
    expect(bob.click(shared, 'Your turn').text).toContain('One try a day');
    expect(exported(ann).heroes[0].descents).toEqual([{ kind: 'daily', day: '2027-01-01', depth: 4, finished: true }]);
    server.expectBalanced();
  });

  it('takes a double click, a stale one and a stranger’s as no move', () => {
    const { server, ann, bob } = setUp();
    const screens = playOut(ann, begin(ann), ({ text }) => text.includes('round 2'));
    const [old, now] = [screens.at(-2), screens.at(-1)].map((reply) => moves(reply)[0].id);
    const before = server.rows('select * from descents');
    expect(ann.press(old).refusal).toBe('descent-stale');
    expect(ann.press(now.replace(/\d+$/, '99')).refusal).toBe('descent-stale');
    expect(bob.press(now).refusal).toBe('not-yours');
    expect(bob.press(now.replace(ann.id, '')).refusal).toBe('not-yours');
    expect(server.rows('select * from descents')).toEqual(before);
    const last = playOut(ann, screens.at(-1)).at(-2);
    expect([ann.press(moves(last)[0].id).refusal, paid(server)]).toEqual(['descent-stale', 12]);
  });

  it('gives no second try or reward for undo, load, abandoning, a new hero or erasing', () => {
    const { server, ann } = setUp();
    ann.do('save', { name: 'before' });
    ann.do('engarde');
    toRoom(ann, 2);
    expect(ann.do('descent abandon').text).toContain('🏳️');
    expect(ann.refused('descent abandon')).toBe('descent-none-open');
    const again = () => ann.refused('descent daily', { race: 'brute' });
    for (const [command, args] of [['undo'], ['load', { name: 'before' }]]) {
      ann.do(command, args);
      expect([again(), ann.sheet.gold]).toEqual(['descent-tried', 103]);
    }
    for (const command of ['hero delete', 'privacy erase']) {
      const asked = ann.do(command);
      ann.click(asked, asked.controls.find(({ style }) => style === 'danger').label);
      ann.do('hero create', { race: 'brute' });
      expect(again()).toBe('descent-tried');
    }
    server.wait(3 * DAY_MS);
    cleanUp(server.game.services, server.now);
    expect(ann.refused('descent daily', { race: 'brute', day: '2027-01-01' })).toBe('descent-tried');
  });

  it.for(['abandoned', 'lost'])('pays nothing and opens no practice on its seed if %s in the first room', (end) => {
    const { server, ann } = setUp();
    seeded(server);
    const first = begin(ann);
    if (end === 'abandoned') ann.do('descent abandon');
    else {
      server.db.$client.exec(WEAKEN);
      expect(playOut(ann, first).at(-1).text).toContain('Stopped by');
    }
    ann.do('descent practice', { race: 'knight' });
    const [daily, practice] = server.rows('select seed, depth, finished from descents order by id');
    expect([daily.depth, daily.finished, practice.seed === daily.seed]).toEqual([0, 1, false]);
    expect([paid(server), ann.sheet.experience, server.rows('select * from finds')]).toEqual([null, 0, []]);
    expect(server.rows("select * from tallies where name like 'descent%'")).toEqual([]);
    expect(ann.refused('descent daily', { race: 'knight' })).toBe('descent-tried');
  });

  it('pays for its rooms and opens practice on its seed if abandoned later', () => {
    const { server, ann } = setUp();
    toRoom(ann, 3);
    ann.do('descent abandon');
    ann.do('descent practice', { race: 'knight' });
    const [daily, practice] = server.rows('select seed from descents order by id');
    expect([paid(server), ann.sheet.experience, practice.seed]).toEqual([6, 20, daily.seed]);
  });

  it('waits for a new hero, who is paid for it', () => {
    const { ann } = setUp();
    toRoom(ann, 2);
    ann.click(ann.do('hero delete'), /^(Confirm|Delete)/);
    ann.do('hero create', { race: 'brute' });
    playOut(ann, ann.do('descent daily'));
    expect(ann.sheet.gold).toBe(12);
  });
});

describe('days', () => {
  it('lets a run be finished after midnight, ranked on its own day', () => {
    const { server, ann } = setUp();
    toRoom(ann, 2);
    server.wait(DAY_MS);
    const resumed = ann.do('descent daily');
    expect(resumed.text).toContain('your run of Jan 1');
    expect(ann.refused('descent replay')).toBe('descent-replay-unfinished');
    playOut(ann, resumed);
    expect(ann.do('descent board', { day: 'yesterday' }).text).toContain('🥇 Ann');
    expect(begin(ann).text).toContain('Room 1/4');
  });

  it('pays for the last three missed days, unranked, and for no other', () => {
    const { server, ann } = setUp();
    expect(finish(ann, { day: '2026-12-29' }).text).toContain('not ranked');
    expect(paid(server)).toBe(12);
    expect(ann.do('descent board', { day: '2026-12-29' }).text).not.toContain('Ann');
    for (const day of ['2026-12-28', '2027-01-02', 'soon'])
      expect(ann.refused('descent daily', { day })).toBe('descent-bad-day');
  });

  it('gives practice today’s dungeon only once today’s run is over, and pays nothing for it', () => {
    const { server, ann } = setUp();
    const practise = (args = {}) => playOut(ann, ann.do('descent practice', { race: 'knight', ...args }));
    const during = toRoom(ann, 2);
    practise();
    playOut(ann, during);
    practise();
    practise({ fresh: true });
    const [daily, ...seeds] = server.rows('select seed from descents order by id').map(({ seed }) => seed);
    expect(seeds.map((seed) => seed === daily)).toEqual([false, true, false]);
    expect([paid(server), server.rows('select * from finds').length]).toEqual([12, 1]);
  });

  it('ranks by rooms and then rounds, and replays the winner once the day is over', () => {
    const { server, ann, bob } = setUp();
    const cy = server.hero('Cy', 'knight');
    const screens = playOut(ann, begin(ann));
    playOut(cy, cy.click(playOut(cy, begin(cy), ({ text }) => text.includes('round 1')).at(-1), 'En garde'));
    toRoom(bob, 2);
    expect(bob.do('descent board').text).toMatch(/🥇 Ann .*\n🥈 Cy [\s\S]*Still down there: 1/);
    bob.do('descent abandon');
    expect(bob.refused('descent replay', { day: 'today' })).toBe('descent-replay-early');
    server.wait(DAY_MS);
    let replay = bob.do('descent replay');
    for (const played of screens.slice(0, -1)) {
      const [{ label }] = moves(played);
      expect([replay.screen.text, replay.controls[0].label]).toEqual([played.screen.text, label]);
      replay = bob.click(replay, label);
    }
    expect(replay.text).toContain('4/4');
    expect(bob.do('news').text).toContain('Deepest: Ann');
  });

  it('shows on its board who fell, and to what', () => {
    const { server, ann } = setUp();
    toRoom(ann, 2);
    server.db.$client.exec(WEAKEN);
    playOut(ann, ann.do('descent daily'));
    expect(ann.do('descent board').text).toMatch(/🥇 Ann · .*[12]\/4 · .* · 💀 \w+.* ◀/);
  });

  it('shows titles on its board, and tells namesakes apart', () => {
    const { server, ann } = setUp();
    const mimic = server.join('Cy');
    mimic.do('hero create', { race: 'knight', name: 'Ann' });
    server.db.$client.exec(
      "insert into titles (player_id, world, title, at, worn) select id, '', 'heap-nim', 0, 1 from players where name = 'Ann'",
    );
    for (const player of [ann, mimic]) finish(player);
    const title = translator()('honour-heap-nim');
    expect(ann.do('descent board').text).toMatch(new RegExp(`Ann \\(@ann\\) .* ◀\n${title}\n[^]*Ann \\(@cy\\)`));
  });

  it('keeps few practice runs, and of old runs only the score', () => {
    const { server, ann } = setUp();
    const end = finish(ann);
    for (let times = 0; times < 25; times++) {
      ann.do('descent practice', { race: 'brute' });
      ann.do('descent abandon');
    }
    server.wait(9 * DAY_MS);
    cleanUp(server.game.services, server.now);
    expect(server.rows('select count(*) as kept, count(run) as whole from descents')).toEqual([{ kept: 21, whole: 0 }]);
    expect(ann.click(end, 'Share').refusal).toBe('descent-gone');
    server.wait(366 * DAY_MS);
    cleanUp(server.game.services, server.now);
    expect(server.rows('select * from descents')).toEqual([]);
  });
});

describe('the Deep', () => {
  it('opens floor by floor, gives each floor’s find once, and keeps the record', () => {
    const { server, bob } = setUp();
    expect(bob.refused('descent deep', { floor: 2 })).toBe('deep-too-deep');
    for (const floor of [1, 1, 2]) {
      const end = playOut(bob, bob.click(bob.do('descent deep', { floor }), 'Descend')).at(-1);
      expect(end.text).toContain('The floor is yours');
    }
    expect(server.rows('select key from finds')).toEqual([{ key: 'deep:1' }, { key: 'deep:2' }]);
    expect(bob.do('top', { board: 'deep' }).text).toContain('Bob · floor 2');
    expect(bob.do('hero show').text).toContain('The Deep 2');
    expect(bob.sheet.healthLeft).toBe(100);
  });

  it('seals the past, so that what went into the copy cannot be had back by undo', () => {
    const { ann } = setUp();
    ann.grant({ item: 'flint', count: 4 }).do('relic exchange', { relic: 'pumice' });
    ann.click(ann.do('descent deep'), 'Descend');
    expect(ann.refused('undo')).toBe('undo-sealed');
  });

  it('reaches any spell and target in two clicks, even from a spellbook too long for one menu', () => {
    const crowded = [...ground.encounters].map(([id, encounter]) => [
      id,
      { ...encounter, monsters: Array(4).fill('guard') },
    ]);
    const { ann } = setUp({ ...open, floors: new Map(), encounters: new Map(crowded) });
    ann.grant({ item: 'grimoire' });
    const fight = ann.press(moves(ann.click(ann.do('descent deep'), 'Descend'))[0].id);
    const aiming = ann.click(fight, /^bolt ×2…/);
    expect(aiming.labels.filter((label) => label.startsWith('bolt ×2 → guard'))).toHaveLength(4);
    expect(ann.click(aiming, /^bolt/).text).toContain('casts bolt');
  });

  it('takes three potions out of the bag, seals the past, and gives back those not used', () => {
    const { server, ann } = setUp();
    ann.do('buy', { item: 'bomb', count: 4 });
    let screen = ann.click(ann.do('descent deep'), 'Descend');
    for (let times = 0; times < 3; times++) screen = ann.click(screen, /^bomb/);
    expect([screen.labels.some((label) => label.startsWith('bomb')), ann.sheet.inventory]).toEqual([
      false,
      { bomb: 1 },
    ]);
    expect(ann.refused('undo')).toBe('undo-sealed');
    const fight = ann.press(moves(screen)[0].id);
    expect([fight.text.includes('No spells'), fight.labels.some((label) => label.startsWith('bolt'))]).toEqual([
      true,
      false,
    ]);
    ann.click(fight, /^bomb/);
    expect(ann.do('descent abandon').text).toContain('Back in your bag: bomb ×2');
    expect(ann.sheet.inventory).toEqual({ bomb: 3 });
    server.expectBalanced();
  });
});

describe('a world that changes under a run', () => {
  const PIT = `id: pit
start: top
places: { top: }
monsters: { rat: { health: 20, offence: 1 } }
`;
  const DESCENT = `descent: { rooms: [fight, fight], reward: { gold: 5 } }
encounters: { rats: { monsters: rat } }
`;

  const DEEP = `descent: { rooms: [fight], deep: {} }
encounters: { rats: { monsters: rat }, king: { monsters: rat, rank: guardian }, pack: { monsters: rat, rank: elite } }
`;

  async function inSecondFight(args = {}) {
    const server = new Server();
    await server.admin.upload(PIT + DESCENT);
    const ann = server.join('Ann');
    ann.do('world play', { world: 'pit' });
    const start = ann.click(ann.do('descent daily', args), 'Descend');
    return { server, ann, fight: playOut(ann, start, ({ text }) => /round 1[\s\S]*Room 2/.test(text)).at(-1) };
  }

  it.for([
    ['its monsters', (PIT + DESCENT).replaceAll('rat', 'bat')],
    ['a Descent', PIT],
  ])('lets a ranked run go on to its end through a version that lacks %s', async ([_, version]) => {
    const { server, ann, fight } = await inSecondFight();
    expect((await server.admin.upload(version)).refusal).toBeUndefined();
    expect(playOut(ann, fight).at(-1).text).toContain('You reach the bottom');
    expect(ann.sheet.gold).toBe(10);
  });

  it('holds up a version that lacks a missed day’s monsters, and ends paid if its Descent goes', async () => {
    const { server, ann, fight } = await inSecondFight({ day: 'yesterday' });
    expect((await server.admin.upload((PIT + DESCENT).replaceAll('rat', 'bat'))).refusal).toBe('ids-in-use');
    expect((await server.admin.upload(PIT)).refusal).toBeUndefined();
    expect(ann.press(moves(fight)[0].id).text).toContain('The world has changed');
    expect([ann.press(moves(fight)[0].id).refusal, ann.sheet.gold]).toEqual(['descent-stale', 5]);
  });

  it('holds up a version that lacks a potion taken into the Deep, however long ago', async () => {
    const server = new Server();
    const world = PIT + DEEP;
    await server.admin.upload(`${world}items: { tea: { kind: potion, effects: { heal: 5 } } }`);
    const ann = server.join('Ann');
    ann.do('world play', { world: 'pit' });
    ann.grant({ item: 'tea', world: 'pit' });
    ann.click(ann.click(ann.do('descent deep'), 'Descend'), /^tea/i);
    server.wait(DAY_MS);
    expect((await server.admin.upload(world)).refusal).toBe('ids-in-use');
  });

  it('goes with a world that is removed', async () => {
    const { server, ann, fight } = await inSecondFight();
    const asked = server.admin.do('admin world remove', { world: 'pit' });
    server.admin.click(asked, asked.controls.find(({ style }) => style === 'danger').label);
    expect([ann.press(moves(fight)[0].id).refusal, server.rows('select * from descents')]).toEqual([
      'descent-gone',
      [],
    ]);
  });
});
