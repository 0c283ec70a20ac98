import { describe, expect } from 'vitest';
import { trioOnGround } from '../with-server.js';

const MINUTE = 60_000;

const it = trioOnGround
  .extend('golds', ({ ann, bob }) => {
    return () => [ann, bob].map(({ sheet }) => sheet.gold);
  })
  .extend('begin', ({ ann, bob }) => {
    return (stake = 30) => bob.click(ann.do('duel', { player: bob, stake }), 'Accept');
  })
  .extend('fightOut', ({ ann, bob }) => (duel, button = 'Attack') => {
    let screen = duel;
    for (let turn = 0; screen.labels.includes(button); turn++) screen = (turn % 2 ? ann : bob).click(screen, button);
    return screen;
  });

describe('a duel', () => {
  it('gives a pair no second reward in a day, though both erase their data', ({ ann, bob, begin, fightOut }) => {
    fightOut(begin());
    for (const player of [ann, bob]) {
      const { race } = player.sheet;
      player.erase();
      player.do('hero create', { race });
      player.grant({ gold: 1 });
    }
    expect([fightOut(begin(1)).text.includes('Bob wins'), bob.sheet.experience]).toEqual([true, 0]);
  });

  it('holds both stakes, pays the winner once, and gives experience once a day for each pair', ({
    server,
    bob,
    golds,
    begin,
    fightOut,
  }) => {
    const duel = begin();
    expect(golds()).toEqual([70, 70]);
    expect(fightOut(duel).text).toContain('Bob wins the duel');
    expect([bob.click(duel, 'Yield').refusal, ...golds(), bob.sheet.experience]).toEqual([
      'match-moved-on',
      70,
      130,
      1,
    ]);
    fightOut(begin(1));
    expect(bob.sheet.experience).toBe(1);
    server.wait(24 * 60 * MINUTE);
    fightOut(begin(1));
    expect(bob.sheet.experience).toBe(2);
  });

  it('is fought by copies at full health, and leaves a solo fight as it was', ({ ann, begin, fightOut }) => {
    ann.do('engarde');
    ann.do('attack', { target: 'wolf' });
    const { fight } = ann.state;
    const duel = begin();
    expect(duel.text.match(/100\/100/g)).toHaveLength(2);
    fightOut(duel);
    expect(ann.state.fight).toEqual(fight);
    expect(ann.do('attack').text).toContain('Ann wins');
  });

  it('seals the past on entry, and its winnings come along', ({ ann, bob, golds, begin }) => {
    const duel = begin();
    expect(bob.refused('undo')).toBe('undo-sealed');
    bob.do('buy', { item: 'potion' });
    ann.click(duel, 'Yield');
    bob.do('undo');
    expect(golds()).toEqual([70, 130]);
  });

  it('shows both heroes in the challenge, and levels them if it is even', ({ server, ann, bob }) => {
    server.db.$client.exec("update heroes set level = 6, version = version + 1 where name = 'Bob'");
    bob.grant({ item: 'dagger', count: 21 }).do('equip', { item: 'dagger' });
    bob.grant({ item: 'dagger' });
    const sheets = ({ text }) =>
      [...text.matchAll(/level (\d+)\n❤️ \d+ · ⚔️ (\d+)/g)].map((found) => found.slice(1).map(Number));
    const plain = ann.do('duel', { player: bob });
    const even = ann.click(bob.click(plain, 'Decline'), 'Rematch');
    expect([sheets(plain), sheets(even)]).toEqual(
      Array(2).fill([
        [1, 10],
        [6, bob.sheet.offence],
      ]),
    );
    const offer = bob.click(even, 'Decline') && ann.do('duel', { player: bob, even: true });
    const [[level, offence], [, rivals]] = sheets(offer);
    expect(level).toBe(6);
    expect(offence, 'the raised offence').toBeGreaterThan(10);
    expect(rivals, 'the rival’s lowered offence').toBeLessThan(bob.sheet.offence - 40);
    expect(bob.click(offer, 'Accept').text).toContain(`⚔️ ${offence} ·`);
    expect(ann.sheet.level).toBe(1);
  });

  it('is drawn after 50 rounds, and returns the stakes', ({ golds, begin, fightOut }) => {
    expect([fightOut(begin(), 'En garde').text.includes('draw'), ...golds()]).toEqual([true, 100, 100]);
  });

  it('ignores clicks out of turn, twice and by strangers', ({ ann, bob, cara, begin }) => {
    const duel = begin();
    expect([
      ann.click(duel, 'Attack').refusal,
      cara.click(duel, 'Attack').refusal,
      cara.click(duel, 'Yield').refusal,
    ]).toEqual(['not-your-turn', 'match-not-yours', 'match-not-yours']);
    bob.click(duel, 'Attack');
    expect(bob.click(duel, 'Attack').refusal).toBe('match-moved-on');
    expect(ann.try('duel', { player: cara }).labels).toContain('Yield');
  });

  it('can be claimed by the waiting player after five minutes, in which downtime does not count', ({
    server,
    ann,
    bob,
    golds,
    begin,
  }) => {
    const duel = begin();
    server.wait(60 * MINUTE);
    server.restart();
    expect(ann.click(duel, 'Claim the win').refusal).toBe('too-early');
    server.wait(5 * MINUTE);
    expect(bob.click(duel, 'Claim the win').refusal).toBe('your-turn');
    ann.click(duel, 'Claim the win');
    expect(golds()).toEqual([130, 70]);
  });

  it('tells a challenger who may have looked away that it has begun, and that their time ran out', ({
    server,
    ann,
    bob,
  }) => {
    const challenge = ann.do('duel', { player: bob, stake: 30 });
    server.wait(14 * MINUTE);
    const duel = bob.click(bob.click(challenge, 'Accept'), 'Attack');
    server.wait(5 * MINUTE);
    bob.click(duel, /^Claim/);
    expect(ann.do('inbox').text).toMatch(/Stake lost: 30 gold.*accepted your challenge/s);
    expect(server.rows('select delivery from messages')).toEqual([{ delivery: 'waiting' }, { delivery: 'waiting' }]);
  });

  it('cannot be accepted by someone whom the challenger has since blocked', ({ ann, bob }) => {
    const challenges = [ann.do('duel', { player: bob, stake: 30 }), ann.do('nim start', { opponent: bob })];
    ann.do('block', { player: bob });
    for (const challenge of challenges) expect(bob.click(challenge, 'Accept').refusal).toBe('match-moved-on');
  });

  it('can be found again from another world, as a raid can', ({ ann, begin }) => {
    begin();
    ann.do('raid');
    ann.do('world play', { world: 'student-flat' });
    const look = ann.do('look');
    expect(ann.click(look, 'Your duel').labels).toContain('Yield');
    expect(ann.click(look, 'Your raid').labels).toContain('Start');
  });

  it('needs a stake that both can pay, at the challenge and again when it is accepted', ({
    server,
    ann,
    bob,
    golds,
  }) => {
    expect(ann.refused('duel', { player: bob, stake: 101 })).toBe('not-enough-gold');
    const challenge = ann.do('duel', { player: bob, stake: 100 });
    bob.do('buy', { item: 'potion' });
    expect([bob.click(challenge, 'Accept').refusal, ...golds()]).toEqual(['not-enough-gold', 100, 90]);
    bob.click(challenge, 'Decline');
    server.admin.do('admin settings', { stakes: false });
    expect(ann.refused('duel', { player: bob, stake: 1 })).toBe('stakes-off');
  });

  it('can be found again from a look, or by challenging back', ({ ann, bob }) => {
    ann.do('duel', { player: bob, stake: 10 });
    expect(bob.do('duel', { player: ann }).text).toContain('Stake: 10');
    bob.click(bob.click(bob.do('look'), 'Your duel'), 'Accept');
    expect(ann.click(ann.do('look'), 'Your duel').labels).toContain('Yield');
  });

  it('is won, with word of it, when the other hero is deleted', ({ ann, bob, begin }) => {
    begin();
    bob.deleteHero();
    expect([ann.sheet.gold, ann.do('inbox').text]).toEqual([130, expect.stringContaining('Winnings: 60 gold')]);
  });

  it('lets a servant take the plain blows', ({ ann, bob, begin }) => {
    bob.grant({ item: 'grimoire' });
    expect(ann.click(bob.click(begin(), /^call/), 'hound').text).toContain('→ hound (5)');
  });

  it('holds nothing while it is only a challenge, which expires', ({ server, ann, bob, cara, golds }) => {
    const challenge = ann.do('duel', { player: bob, stake: 50 });
    server.wait(15 * MINUTE);
    expect([bob.click(challenge, 'Accept').refusal, ...golds()]).toEqual(['match-moved-on', 100, 100]);
    ann.do('duel', { player: cara });
  });
});

it('is not offered to somebody whom you have blocked, who could not accept it', ({ ann, bob }) => {
  ann.do('block', { player: bob });
  expect([ann.refused('duel', { player: bob }), ann.refused('nim start', { opponent: bob })]).toEqual(
    Array(2).fill('partner-blocked-by-you'),
  );
});
