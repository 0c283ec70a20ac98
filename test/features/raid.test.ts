import { describe, expect } from 'vitest';
import { forgedId } from '../players.js';
import { ground } from '../proving-ground.js';
import { trioOnGround } from '../with-server.js';

const MINUTE = 60_000;

const it = trioOnGround.extend('begin', ({ ann }) => {
  return (...others) =>
    ann.click(
      others.reduce((lobby, player) => player.click(lobby, 'Join'), ann.do('raid')),
      'Start',
    );
});

describe('a raid', () => {
  function fightOut(raid, party) {
    let screen = raid;
    for (let turn = 0; screen.labels.includes('Attack'); turn++)
      screen = party[turn % party.length].click(screen, 'Attack');
    return screen;
  }

  it('takes 2 to 6 heroes, and scales its boss to them', ({ server, ann, bob, cara }) => {
    const lobby = ann.do('raid');
    expect([
      ann.click(lobby, 'Start').refusal,
      ann.click(lobby, 'Join').refusal,
      bob.click(lobby, 'Start').refusal,
    ]).toEqual(['party-small', 'raid-under-way', 'raid-not-in']);
    const joins = [1, 2, 3, 4, 5, 6].map(
      (number) => server.hero(`Hero ${number}`, 'knight').click(lobby, 'Join').refusal,
    );
    expect(joins.filter(Boolean)).toEqual(['party-full']);
    expect(ann.click(lobby, 'Start').text).toContain('230/230');
    expect(bob.click(cara.click(bob.do('raid'), 'Join'), 'Start').text).toContain('125/125');
  });

  it('shows the lobby that is open instead of opening a second', ({ ann, bob }) => {
    ann.do('raid');
    expect(bob.click(bob.do('raid'), 'Join').text).toContain('2/6');
  });

  it('starts without a member who is overloaded, if enough are left', ({ ann, bob, cara }) => {
    const lobby = bob.click(cara.do('raid'), 'Join');
    cara.grant({ item: 'dagger', count: 21 });
    expect([bob, cara].map((player) => player.click(lobby, 'Start').refusal)).toEqual([
      'rival-overloaded',
      'overloaded',
    ]);
    const raid = ann.click(ann.click(lobby, 'Join'), 'Start');
    expect(raid.text).toContain('Cara carries too much');
    expect(cara.click(raid, 'Attack').refusal).toBe('raid-not-in');
    expect(fightOut(raid, [ann, bob]).text).toContain('party wins');
  });

  it('plays the round when the last to choose deletes their hero', ({ ann, bob, cara, begin }) => {
    const raid = begin(bob, cara);
    for (const player of [ann, bob]) player.click(raid, 'Attack');
    cara.deleteHero();
    expect(ann.do('raid').text).toContain('Round 2');
  });

  it('resolves a round when all have chosen, once each', ({ ann, bob, cara, begin }) => {
    const raid = begin(bob);
    expect(ann.click(raid, 'Attack').text).toContain('Round 1');
    expect([ann.click(raid, 'En garde').refusal, cara.click(raid, 'Attack').refusal]).toEqual([
      'already-chosen',
      'raid-not-in',
    ]);
    expect(bob.click(raid, 'Attack').text).toContain('Round 2');
    expect(bob.click(raid, 'Attack').refusal).toBe('match-moved-on');
  });

  it.for(['Press on', 'Attack'])(
    'goes on once its time is up and anyone presses %s, and the absent defend',
    (button, { server, ann, bob, begin }) => {
      const raid = begin(bob);
      ann.click(raid, 'Attack');
      expect(ann.click(raid, 'Press on').refusal).toBe('too-early');
      server.wait(MINUTE);
      expect(ann.click(raid, button).text).toContain('Bob stands en garde');
    },
  );

  it('lets a healer heal an ally, and shows each hero their own spells', ({ ann, bob, begin }) => {
    const second = bob.click(ann.click(begin(bob), 'Attack'), 'Attack');
    const own = ann.click(second, 'Spells');
    expect([own.screen.private, own.labels]).toEqual([true, [expect.stringMatching(/^bolt ×\d$/)]]);
    expect(['Spells', /^Heal Bob/].map((label) => bob.click(second, label).refusal)).toEqual([
      'no-spells-left',
      'cannot-heal',
    ]);
    expect(bob.click(ann.click(second, /^Heal Bob/), 'En garde').text).toMatch(/Bob \(100\) heals/);
  });

  it('tells a win’s find on its own screen, and never again', ({ ann, bob, begin }) => {
    expect(ann.do('today').text).toContain('Raid: titan, for 2 to 6');
    const { text } = fightOut(begin(bob), [ann, bob]);
    expect(text).toMatch(/Ann, Bob · ✨ You have earned a find/);
    expect(ann.do('look').screen.note).toBeUndefined();
  });

  it('says what lost it', ({ server, ann, bob, begin }) => {
    const raid = begin(bob);
    for (const hero of [0, 1])
      server.db.$client.exec(
        `update activities set state = json_set(state, '$.bout.battle.fighters[${hero}].healthLeft', 1)`,
      );
    let screen = raid;
    for (let turn = 0; screen.labels.includes('Attack'); turn++) {
      const reply = [ann, bob][turn % 2].click(screen, 'Attack');
      if (!reply.refusal) screen = reply;
    }
    expect(screen.text).toMatch(/The boss wins.\n💢 .* hurt most/);
  });

  it('rewards everyone who took part, once a day for each boss, and touches no solo game', ({
    ann,
    bob,
    cara,
    begin,
  }) => {
    expect(fightOut(begin(bob), [ann, bob]).text).toContain('Ann: Potion, 11 gold, 13 experience');
    expect(ann.sheet).toMatchObject({
      gold: 111,
      experience: 13,
      healthLeft: 100,
      armed: false,
      inventory: { potion: 1 },
    });
    expect(fightOut(begin(cara), [ann, cara]).text).toContain('Ann has already had');
    expect([ann.sheet.gold, cara.sheet.gold, ann.refused('undo')]).toEqual([111, 111, 'undo-sealed']);
  });

  it('plays nothing for a refused second choice, however late it is', ({ server, ann, bob, begin }) => {
    const raid = begin(bob);
    bob.click(raid, 'Attack');
    server.wait(MINUTE);
    expect(bob.press(forgedId('raid act|1|attack//bolt', { stamp: raid.stamp })).refusal).toBe('spell-unlearnt');
    expect(ann.do('raid').text).toContain('Round 1');
  });

  it('refuses its old buttons in words once the world has lost its boss', ({ server, ann, bob, begin }) => {
    const raid = begin(bob);
    fightOut(raid, [ann, bob]);
    server.options.worlds = [{ ...ground, monsters: new Map(), raids: new Map() }];
    server.restart();
    expect(ann.click(raid, 'Attack').refusal).toBe('match-moved-on');
  });

  it('leaves a way on when the last member leaves the lobby', ({ ann }) => {
    expect(ann.click(ann.click(ann.do('raid'), 'Leave'), 'Raid').text).toContain('1/6');
  });

  it('keeps the names of those who leave, until their hero is deleted', ({ server, ann, bob, begin }) => {
    const second = bob.click(ann.click(begin(bob), 'Attack'), 'Attack');
    const over = bob.click(ann.click(second, 'Leave'), 'Leave');
    expect(over.text).toMatch(/Ann → titan.*Bob → titan/s);
    ann.deleteHero();
    expect(server.rows('select state from activities')[0].state).not.toContain('Ann');
  });

  it('lifts everyone to the highest level, gear and all, and pays each by their own', ({ server, ann, cara }) => {
    server.db.$client.exec("update heroes set level = 5 where name = 'Cara'");
    cara.grant({ item: 'dagger' }).do('equip', { item: 'dagger' });
    const lobby = cara.click(ann.do('raid'), 'Join');
    const raid = ann.click(lobby, 'Start');
    const [lifted, model] = raid.screen.fields.filter(({ name }) => /Ann|Cara/.test(name)).map(({ text }) => text);
    expect([lobby.text.includes('Ann · level 1 ⬆ 5'), lifted]).toEqual([true, model]);
    expect(fightOut(raid, [ann, cara]).text).toMatch(/Ann: Potion, 11 gold.*Cara: Potion, 55 gold/s);
  });

  it('has three tiers, each of which pays its own share once a day', ({ server, ann, bob }) => {
    const play = (lobby) => {
      const raid = ann.click(bob.click(lobby, 'Join'), 'Start');
      const [, health] = /titan \S+ (\d+)\/\1/.exec(raid.text);
      server.db.$client.exec(
        "update activities set state = json_set(state, '$.bout.battle.fighters[2].healthLeft', 1)",
      );
      return [Number(health), /Ann(: .*| has)/.exec(fightOut(raid, [ann, bob]).text)[1]];
    };
    expect([
      play(ann.click(ann.do('raid'), 'Hard')),
      play(ann.do('raid', { tier: 'deadly' })),
      play(ann.do('raid', { tier: 1 })),
    ]).toEqual([
      [175, ': Potion, 17 gold, 20 experience'],
      [231, ': 6 gold, 7 experience'],
      [125, ' has'],
    ]);
    expect(ann.refused('raid', { tier: 4 })).toBe('bad-choice');
  });

  it('goes on without a hero who leaves, and an abandoned lobby expires', ({ server, ann, bob, cara, begin }) => {
    const raid = cara.click(begin(bob, cara), 'Leave');
    expect([fightOut(raid, [ann, bob]).text.includes('party wins'), cara.sheet.gold]).toEqual([true, 100]);
    const lobby = cara.do('raid');
    server.wait(15 * MINUTE);
    expect([ann.click(lobby, 'Join').text.includes('lobby closed'), cara.do('raid').labels]).toEqual([
      true,
      ['Join', 'Start', 'Leave', 'Hard', 'Deadly'],
    ]);
  });
});
