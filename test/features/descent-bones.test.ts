import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { begin, fallIn, finish, inBarrow, moves, playOut, playTo, toRoom } from './descents.js';

const bonesAt = ({ labels }) => labels.filter((label) => label.startsWith('Bones: '));
const wordsAt = ({ text }) => text.match(/Scratched on the wall: “(.*)”/)[1];
const isSpoils = ({ text }) => text.includes('Take one');
const layToRest = (player, doors) => playOut(player, player.click(doors, /^Bones/), isSpoils);
const notices = (player) => player.do('inbox').text.match(/\w+(?= met your shade)/g) ?? [];

/** Takes no prize on the way to the bones' room. */
function emptyHanded(player) {
  let screen = begin(player);
  while (!screen.text.includes('Room 3/'))
    screen = isSpoils(screen) ? player.click(screen, 'Walk on') : player.press(moves(screen)[0].id);
  return screen;
}

/** Ann fell yesterday, past a guardian, with a relic and a spell. */
function afterFall(words = 'Go left') {
  const game = inBarrow();
  const { server, ann } = game;
  const spoils = playOut(ann, begin(ann), isSpoils).at(-1);
  const end = playOut(ann, ann.click(playTo(ann, spoils, 3), 'Giant')).at(-1);
  const chosen = ann.click(end, words);
  server.wait(DAY_MS);
  return { ...game, end, chosen, relic: spoils.labels[0] };
}

describe('bones', () => {
  it.for(['Go left', 'It was fine'])('bear the name of the fallen, and the words that they chose: %s', (words) => {
    const { bob, end, chosen } = afterFall(words);
    expect(end.text).toContain('Tomorrow the others may find your bones');
    expect(bob.do('descent daily').text).toContain('the bones of Ann');
    const doors = toRoom(bob, 3);
    expect([bonesAt(doors), wordsAt(doors), wordsAt(chosen)]).toEqual([['Bones: Ann'], words, words]);
  });

  it('are those of one of the fallen, in one room, and the same for everybody', () => {
    const { server, ann, bob, cy } = inBarrow();
    for (const player of [ann, bob]) fallIn(player, 3);
    server.wait(DAY_MS);
    const [first, ...others] = [ann, bob, cy].map((player) =>
      playOut(player, begin(player))
        .filter((screen) => bonesAt(screen).length > 0)
        .map(({ text }) => text),
    );
    expect(first).toEqual([expect.stringMatching(/Bones: (Ann|Bob)[\s\S]*Room 3\/5/)]);
    expect(others).toEqual([first, first]);
  });

  it('stay the same when a run of yesterday falls after today’s first has begun', () => {
    const { server, ann, bob, cy } = inBarrow();
    const late = toRoom(ann, 3);
    server.wait(DAY_MS);
    begin(bob);
    expect(playOut(ann, ann.click(late, 'Giant')).at(-1).text).toContain('Stopped by: Giant');
    expect([bob, cy].flatMap((player) => bonesAt(toRoom(player, 3)))).toEqual(['Bones: Old Tom', 'Bones: Old Tom']);
  });

  it('have a shade that casts what they carried, and gives one of those things', () => {
    const { server, bob, relic } = afterFall();
    const doors = emptyHanded(bob);
    const screens = layToRest(bob, doors);
    const spoils = screens.at(-1);
    expect(screens[0].text).toMatch(/Shade: Ann[\s\S]*Hex/);
    expect(doors.text).toMatch(new RegExp(`Prize: .*${relic}, ✨ Hex`));
    expect(spoils.text).toContain('The shade lies down');
    expect(moves(spoils).map(({ label }) => label)).toEqual([relic, 'Hex ×2', 'Walk on']);
    expect(bob.click(spoils, relic).text).toContain('Room 4/5');
    const [hers, his] = server.rows("select run ->> '$.hero.sheet.items' as items from descents order by id");
    expect(his).toEqual(hers);
  });

  it('bring their owner word of who laid them to rest, and no pay', () => {
    const { server, ann, bob, cy } = afterFall();
    const holdings = () => [ann.sheet, server.rows('select * from ledger'), server.rows('select * from finds')];
    const before = holdings();
    layToRest(bob, toRoom(bob, 3));
    toRoom(cy, 4);
    expect(notices(ann)).toEqual(['Bob']);
    expect(holdings()).toEqual(before);
  });

  it('bring no word of practice, or of their owner’s own visit', () => {
    const { ann, bob } = afterFall();
    finish(bob);
    const practice = playTo(bob, bob.do('descent practice', { race: 'knight' }), 3);
    expect(bonesAt(practice)).toEqual(['Bones: Ann']);
    layToRest(bob, practice);
    layToRest(ann, toRoom(ann, 3));
    expect(notices(ann)).toEqual([]);
  });

  it.for([
    ['nobody went down', () => {}],
    ['a run was cleared', ({ ann }) => finish(ann)],
    ['a run fell before any guardian', ({ ann }) => fallIn(ann, 1)],
    ['a run was given up', ({ ann }) => toRoom(ann, 3) && ann.do('descent abandon')],
    [
      'a practice run fell',
      ({ ann }) => playOut(ann, ann.click(playTo(ann, ann.do('descent practice', { race: 'knight' }), 3), 'Giant')),
    ],
    [
      'a missed day’s run fell',
      ({ server, ann }) => {
        server.wait(DAY_MS);
        playOut(ann, ann.click(toRoom(ann, 3, { day: 'yesterday' }), 'Giant'));
        server.wait(-DAY_MS);
      },
    ],
    ['the last fall was two days ago', ({ server, ann }) => fallIn(ann, 3) && server.wait(DAY_MS)],
  ])('are a stranger’s if %s', ([_, yesterday]) => {
    const game = inBarrow();
    const { server, bob } = game;
    yesterday(game);
    server.wait(DAY_MS);
    const doors = toRoom(bob, 3);
    expect(bonesAt(doors)).toEqual(['Bones: Old Tom']);
    expect(layToRest(bob, doors).at(-1).text).toContain('The shade lies down');
  });

  describe.for([
    ['erases their data', ({ ann }) => ann.erase()],
    ['is banned', ({ server, ann }) => server.admin.do('admin ban', { player: ann })],
  ])('of a member who %s', ([_, leave]) => {
    it('are not laid', () => {
      const game = afterFall();
      leave(game);
      expect(bonesAt(toRoom(game.bob, 3))).toEqual(['Bones: Old Tom']);
    });

    it('lose the name, even in the middle of their fight', () => {
      const game = afterFall();
      const { server, bob, cy } = game;
      expect(bob.click(toRoom(bob, 3), 'Bones: Ann').text).toContain('Shade: Ann');
      leave(game);
      const screens = [...playOut(bob, bob.do('descent daily')), cy.do('descent daily'), toRoom(cy, 3), cy.do('news')];
      expect(screens[0].text).toContain('Shade: Old Tom');
      server.wait(DAY_MS);
      screens.push(bob.do('news'), bob.do('descent replay'));
      const stored = [server.rows('select run from descents'), server.rows('select setting from dungeons')];
      expect(JSON.stringify([screens.map(({ payload }) => payload), stored])).not.toMatch(/\bAnn\b/);
    });
  });
});
