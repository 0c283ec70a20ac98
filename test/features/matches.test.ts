import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { Server } from '../players.js';
import { ground } from '../proving-ground.js';

const MINUTE = 60_000;
let server;
let ann;
let bob;
let cara;

beforeEach(() => {
  server = new Server({ worlds: [ground] });
  [ann, bob, cara] = [server.hero('Ann', 'knight'), server.hero('Bob', 'brute'), server.hero('Cara', 'knight')];
});

afterEach(() => server.expectBalanced());

const golds = () => [ann, bob].map(({ sheet }) => sheet.gold);

describe('the heap game', () => {
  it('shows the heap, the log and a button for each legal move, and needs no hero', () => {
    const dan = server.join('Dan');
    const game = dan.do('nim start', { heap: 11, limit: 3 });
    expect(game.text).toContain('🪨🪨🪨🪨🪨 🪨🪨🪨🪨\nHeap=11 PEN>>2\nHeap=9 MAN>>');
    expect(game.labels).toEqual(['1', '2', '3', 'Resign']);
    expect(dan.click(dan.click(game, '3'), '3').labels).toEqual(['1', 'Resign']);
  });

  it('takes a stale, double or stranger’s click as no move', () => {
    const game = ann.do('nim start', { heap: 21, limit: 3 });
    ann.click(game, '3');
    const before = server.dump();
    expect([ann.click(game, '3').refusal, bob.click(game, '1').refusal, bob.click(game, 'Resign').refusal]).toEqual([
      'match-moved-on',
      'match-not-yours',
      'match-not-yours',
    ]);
    expect(server.dump()).toBe(before);
  });

  it.each([0, 4, -1, 'three'])('is lost by taking %s', (count) => {
    ann.do('nim start', { heap: 21, limit: 3 });
    expect(ann.do('nim take', { count }).text).toMatch(/Heap=0\n.*PEN wins/);
    expect(ann.refused('nim take', { count: 1 })).toBe('no-heap-game');
  });

  it('is one at a time, notes the losing move, offers a rematch, and counts wins and streaks', () => {
    const game = ann.do('nim start', { heap: 5, limit: 3 });
    expect(ann.try('nim start').labels).toContain('Resign');
    const lost = ann.click(ann.click(game, '1'), '1');
    expect(lost.text).toContain('MAN took 1 from 4. Taking 3 would have left 1');
    ann.click(ann.click(ann.click(ann.click(lost, 'Rematch'), '3'), 'Rematch'), '3');
    expect(ann.do('nim stats').text).toContain('Wins: 2\nLosses: 1\nStreak: 2\nBest streak: 2');
    expect([bob.do('top', { board: 'heap' }).text.includes('🥇 Ann · 2 wins'), ann.sheet.gold]).toEqual([true, 100]);
  });

  it('can be played between members, in turn', () => {
    const challenge = ann.do('nim start', { heap: 3, limit: 2, opponent: bob });
    expect([ann.click(challenge, 'Accept').refusal, cara.click(challenge, 'Accept').refusal]).toEqual([
      'own-challenge',
      'match-not-yours',
    ]);
    const game = bob.click(challenge, 'Accept');
    expect([ann.click(game, '1').refusal, ann.refused('nim take', { count: 9 })]).toEqual([
      'not-your-turn',
      'not-your-turn',
    ]);
    expect(ann.click(bob.click(game, '2'), '1').text).toContain('Bob wins');
    expect([ann, { id: '1', bot: true }].map((opponent) => ann.refused('nim start', { opponent }))).toEqual([
      'partner-self',
      'partner-bot',
    ]);
  });

  it('tells a challenger who may have left that it has begun, even one without a hero', () => {
    const dan = server.join('Dan');
    const challenges = [ann.do('nim start', { opponent: bob }), dan.do('nim start', { opponent: cara })];
    bob.click(challenges[0], 'Accept');
    server.wait(MINUTE);
    cara.click(challenges[1], 'Accept');
    expect(ann.do('inbox').text).not.toContain('accepted your challenge');
    expect(dan.do('inbox').text).toContain('Cara accepted your challenge, and the heap game has begun');
    expect(dan.click(dan.do('look'), /heap game$/).labels).toContain('Claim the win');
  });

  it('lets a challenge expire, and a waiting player claim the win', () => {
    const challenge = ann.do('nim start', { opponent: bob });
    server.wait(15 * MINUTE);
    expect(bob.click(challenge, 'Accept').text).toContain('not answered in time');
    const game = bob.click(ann.do('nim start', { opponent: bob }), 'Accept');
    expect(ann.click(game, 'Claim the win').refusal).toBe('too-early');
    server.wait(5 * MINUTE);
    expect([
      bob.click(game, 'Claim the win').refusal,
      ann.click(game, 'Claim the win').text.includes('Ann wins'),
    ]).toEqual(['your-turn', true]);
  });
});

describe('a duel', () => {
  const begin = (stake = 30) => bob.click(ann.do('duel', { player: bob, stake }), 'Accept');

  function fightOut(duel, button = 'Attack') {
    let screen = duel;
    for (let turn = 0; screen.labels.length > 0; turn++) screen = (turn % 2 ? ann : bob).click(screen, button);
    return screen;
  }

  it('holds both stakes, pays the winner once, and gives experience once a day for each pair', () => {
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

  it('is fought by copies at full health, and leaves a solo fight as it was', () => {
    ann.do('engarde');
    ann.do('attack', { target: 'wolf' });
    const { fight } = ann.state;
    const duel = begin();
    expect(duel.text.match(/100\/100/g)).toHaveLength(2);
    fightOut(duel);
    expect(ann.state.fight).toEqual(fight);
    expect(ann.do('attack').text).toContain('Ann wins');
  });

  it('seals the past on entry, and its winnings come along', () => {
    const duel = begin();
    expect(bob.refused('undo')).toBe('undo-sealed');
    bob.do('buy', { item: 'potion' });
    ann.click(duel, 'Yield');
    bob.do('undo');
    expect(golds()).toEqual([70, 130]);
  });

  it('is drawn after 50 rounds, and returns the stakes', () => {
    expect([fightOut(begin(), 'En garde').text.includes('draw'), ...golds()]).toEqual([true, 100, 100]);
  });

  it('ignores clicks out of turn, twice and by strangers', () => {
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

  it('can be claimed by the waiting player after five minutes, in which downtime does not count', () => {
    const duel = begin();
    server.wait(60 * MINUTE);
    server.restart();
    expect(ann.click(duel, 'Claim the win').refusal).toBe('too-early');
    server.wait(5 * MINUTE);
    expect(bob.click(duel, 'Claim the win').refusal).toBe('your-turn');
    ann.click(duel, 'Claim the win');
    expect(golds()).toEqual([130, 70]);
  });

  it('tells a challenger who may have looked away that it has begun, and that their time ran out', () => {
    const challenge = ann.do('duel', { player: bob, stake: 30 });
    server.wait(14 * MINUTE);
    const duel = bob.click(bob.click(challenge, 'Accept'), 'Attack');
    server.wait(5 * MINUTE);
    bob.click(duel, /^Claim/);
    expect(ann.do('inbox').text).toMatch(/Stake lost: 30 gold.*accepted your challenge/s);
    expect(server.rows('select delivery from messages')).toEqual([{ delivery: 'waiting' }, { delivery: 'waiting' }]);
  });

  it('cannot be accepted by someone whom the challenger has since blocked', () => {
    const challenges = [ann.do('duel', { player: bob, stake: 30 }), ann.do('nim start', { opponent: bob })];
    ann.do('block', { player: bob });
    for (const challenge of challenges) expect(bob.click(challenge, 'Accept').refusal).toBe('partner-blocked');
  });

  it('can be found again from another world, as a raid can', () => {
    begin();
    ann.do('raid');
    ann.do('world play', { world: 'student-flat' });
    const look = ann.do('look');
    expect(ann.click(look, 'Your duel').labels).toContain('Yield');
    expect(ann.click(look, 'Your raid').labels).toContain('Start');
  });

  it('needs a stake that both can pay, at the challenge and again when it is accepted', () => {
    expect(ann.refused('duel', { player: bob, stake: 101 })).toBe('not-enough-gold');
    const challenge = ann.do('duel', { player: bob, stake: 100 });
    bob.do('buy', { item: 'potion' });
    expect([bob.click(challenge, 'Accept').refusal, ...golds()]).toEqual(['not-enough-gold', 100, 90]);
    bob.click(challenge, 'Decline');
    server.admin.do('admin settings', { stakes: false });
    expect(ann.refused('duel', { player: bob, stake: 1 })).toBe('stakes-off');
  });

  it('can be found again from a look, or by challenging back', () => {
    ann.do('duel', { player: bob, stake: 10 });
    expect(bob.do('duel', { player: ann }).text).toContain('Stake: 10');
    bob.click(bob.click(bob.do('look'), 'Your duel'), 'Accept');
    expect(ann.click(ann.do('look'), 'Your duel').labels).toContain('Yield');
  });

  it('is won, with word of it, when the other hero is deleted', () => {
    begin();
    bob.click(bob.do('hero delete'), 'Confirm');
    expect([ann.sheet.gold, ann.do('inbox').text]).toEqual([130, expect.stringContaining('Winnings: 60 gold')]);
  });

  it('lets a servant take the plain blows', () => {
    bob.grant({ item: 'grimoire' });
    expect(ann.click(bob.click(begin(), /^call/), 'Attack').text).toContain('→ hound (5)');
  });

  it('holds nothing while it is only a challenge, which expires', () => {
    const challenge = ann.do('duel', { player: bob, stake: 50 });
    server.wait(15 * MINUTE);
    expect([bob.click(challenge, 'Accept').refusal, ...golds()]).toEqual(['match-moved-on', 100, 100]);
    ann.do('duel', { player: cara });
  });
});

describe('an invitation', () => {
  const KINDS = [
    ['duel', 'player', 'Decline'],
    ['nim start', 'opponent', 'Decline'],
    ['trade open', 'player', 'Cancel'],
  ];

  /** Invites somebody who says no, and returns who was pinged. */
  function rebuffed([command, option, no], from = ann, to = bob) {
    const invitation = from.do(command, { [option]: to });
    expect(to.click(invitation, no).refusal).toBeUndefined();
    return invitation.payload.allowed_mentions.users ?? [];
  }

  it.each(KINDS)('by /%s stops pinging for ten minutes once two have come to nothing', (...kind) => {
    expect([rebuffed(kind), rebuffed(kind), rebuffed(kind)]).toEqual([[bob.id], [bob.id], []]);
    expect(rebuffed(kind, bob, ann)).toEqual([ann.id]);
    expect(rebuffed(kind, ann, cara)).toEqual([cara.id]);
    server.wait(600_000);
    expect(rebuffed(kind)).toEqual([bob.id]);
  });

  it('counts every kind together', () => {
    expect(KINDS.map((kind) => rebuffed(kind))).toEqual([[bob.id], [bob.id], []]);
  });

  it('goes on pinging someone who plays', () => {
    for (let game = 0; game < 4; game++) {
      const challenge = ann.do('nim start', { opponent: bob });
      expect(challenge.payload.allowed_mentions.users).toEqual([bob.id]);
      bob.click(bob.click(challenge, 'Accept'), 'Resign');
    }
  });
});

describe('a raid', () => {
  const begin = (...others) =>
    ann.click(
      others.reduce((lobby, player) => player.click(lobby, 'Join'), ann.do('raid')),
      'Start',
    );

  function fightOut(raid, party) {
    let screen = raid;
    for (let turn = 0; screen.labels.includes('Attack'); turn++)
      screen = party[turn % party.length].click(screen, 'Attack');
    return screen;
  }

  it('takes 2 to 6 heroes, and scales its boss to them', () => {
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

  it('shows the lobby that is open instead of opening a second', () => {
    ann.do('raid');
    expect(bob.click(bob.do('raid'), 'Join').text).toContain('2/6');
  });

  it('starts without a member who is overloaded, if enough are left', () => {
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

  it('plays the round when the last to choose deletes their hero', () => {
    const raid = begin(bob, cara);
    for (const player of [ann, bob]) player.click(raid, 'Attack');
    cara.click(cara.do('hero delete'), 'Confirm');
    expect(ann.do('raid').text).toContain('Round 2');
  });

  it('resolves a round when all have chosen, once each', () => {
    const raid = begin(bob);
    expect(ann.click(raid, 'Attack').text).toContain('Round 1');
    expect([ann.click(raid, 'En garde').refusal, cara.click(raid, 'Attack').refusal]).toEqual([
      'raid-chosen',
      'raid-not-in',
    ]);
    expect(bob.click(raid, 'Attack').text).toContain('Round 2');
    expect(bob.click(raid, 'Attack').refusal).toBe('match-moved-on');
  });

  it.each(['Press on', 'Attack'])(
    'goes on once its time is up and anyone presses %s, and the absent defend',
    (button) => {
      const raid = begin(bob);
      ann.click(raid, 'Attack');
      expect(ann.click(raid, 'Press on').refusal).toBe('too-early');
      server.wait(MINUTE);
      expect(ann.click(raid, button).text).toContain('Bob stands en garde');
    },
  );

  it('lets a healer heal an ally, and refuses a spell that the hero lacks', () => {
    const second = bob.click(ann.click(begin(bob), 'Attack'), 'Attack');
    expect([bob.click(second, 'bolt').refusal, bob.click(second, /^Heal Bob/).refusal]).toEqual([
      'spell-unlearnt',
      'cannot-heal',
    ]);
    expect(bob.click(ann.click(second, /^Heal Bob/), 'En garde').text).toMatch(/Bob \(100\) heals/);
  });

  it('rewards everyone who took part, once a day for each boss, and touches no solo game', () => {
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

  it('goes on without a hero who leaves, and an abandoned lobby expires', () => {
    const raid = cara.click(begin(bob, cara), 'Leave');
    expect([fightOut(raid, [ann, bob]).text.includes('party wins'), cara.sheet.gold]).toEqual([true, 100]);
    const lobby = cara.do('raid');
    server.wait(15 * MINUTE);
    expect([ann.click(lobby, 'Join').text.includes('lobby closed'), cara.do('raid').labels]).toEqual([
      true,
      ['Join', 'Start', 'Leave'],
    ]);
  });
});
