import { describe, expect } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { fightOn, sally } from '../sorties.js';
import { beginner } from '../veterans.js';
import { trioOnGround as it, onServer } from '../with-server.js';
import { atWar } from './at-war.js';

const tamedBy = (server) => server.rows('select companion from companions').map(({ companion }) => companion);
const clicks = (player, from, ...labels) => labels.reduce((reply, label) => player.click(reply, label), from);
const approach = (player, name) => player.click(player.do('go', { to: 'port' }), `Approach: ${name}`);

function owner(player, companion = 'pup', name = 'Rex') {
  player.grant({ companion }).do('companion call', { companion });
  player.do('companion name', { name });
  return player;
}

function attack(player, target, more = {}) {
  player.do('go', { to: 'field' });
  player.do('engarde');
  return player.do('attack', { target, ...more });
}

onServer(
  'lets a newcomer win the Mill Cat in four clicks after the first fight, and take it to the next',
  ({ server }) => {
    const ann = beginner(server, 'Ann');
    const mill = ann.do('go', { to: 'burnt-mill' });
    const won = clicks(ann, mill, 'Approach: Mill Cat', 'En garde', 'En garde', 'En garde');
    expect([won.screen.title, tamedBy(server)]).toEqual(['🧡 Mill Cat is tamed', ['mill-cat']]);
    for (const to of ['hearthford', 'kings-road']) ann.do('go', { to });
    expect(ann.do('attack', { target: 'grey-wolf', heal: true }).text).toMatch(/↳ 🐈 Mill Cat · Pounce/);
  },
);

describe('taming', () => {
  it('shows trust growing, and loses it to a blow', ({ ann }) => {
    const closer = ann.click(approach(ann, 'Pup'), 'En garde');
    expect(closer.text).toMatch(/It sniffs you.*Trust: 🧡🤍/s);
    expect(ann.click(closer, /^Attack/).text).toMatch(/Pup shies away.*Trust: 🤍🤍/s);
  });

  onServer('starts the routine again after any slip', ({ server }) => {
    const ann = server.hero('Ann');
    const slipped = clicks(ann, ann.do('go', { to: 'kings-road' }), 'Approach: Toll Goose', /^Attack/);
    const won = clicks(ann, slipped, 'En garde', /^Attack/, /^Attack/, 'En garde');
    expect(won.screen.title).toBe('🧡 Toll Goose is tamed');
  });

  it('lists whom to ask, and then what they said', ({ ann }) => {
    expect(ann.do('companion list').text).toMatch(/Not yet heard of: 3/);
    ann.do('go', { to: 'port' });
    expect(ann.do('companion list').text).toMatch(/Pup · still wild · port\n💬 Ask keeper \(port\)/);
    ann.click(ann.do('talk', { npc: 'keeper' }), 'Pup');
    expect([ann.do('companion list').text, ann.do('look', { at: 'pup' }).text]).toEqual(
      Array(2).fill(expect.stringContaining('keeper: Stand still.')),
    );
  });

  it('pays nothing for beating one, who can be tamed afterwards', ({ server, bob }) => {
    bob.do('go', { to: 'port' });
    bob.do('engarde');
    expect(bob.do('attack', { target: 'pup', auto: true }).screen.title).toBe('💨 Pup runs off');
    expect([bob.sheet.gold, bob.sheet.experience, bob.state.progress.kills.pup]).toEqual([100, 0, 0]);
    server.wait(5000);
    clicks(bob, bob.do('look'), 'Approach: Pup', 'En garde', 'En garde');
    expect(tamedBy(server)).toEqual(['pup']);
  });

  it('is the player’s for good, and is won once', ({ server, ann }) => {
    clicks(ann, approach(ann, 'Pup'), 'En garde', 'En garde');
    ann.do('companion name', { name: 'Rex' });
    ann.do('undo');
    ann.do('engarde');
    ann.deleteHero();
    ann.do('hero create', { race: 'brute' });
    expect(ann.do('go', { to: 'port' }).labels).not.toContain('Approach: Pup');
    expect([tamedBy(server), ann.do('hero show').text]).toEqual([['pup'], expect.stringContaining('🐕 Rex · 1/3')]);
  });

  it('leaves the first at your side, and offers to call the second', ({ ann }) => {
    const won = clicks(ann, approach(owner(ann), 'Gander'), 'En garde');
    expect(won.text).not.toContain('Rex');
    expect(ann.click(won, 'Take it along').text).toMatch(/Gander is at your side/);
  });

  it('is in the next day’s news, by its own name', ({ server, ann, bob }) => {
    owner(ann);
    owner(bob);
    server.wait(DAY_MS);
    expect(ann.do('news').text).toMatch(/🐕 Pup has taken up with Ann.*Bob/);
  });
});

describe('a companion', () => {
  it('acts on its cue alone, and the buttons foretell it', ({ bob }) => {
    const fight = attack(owner(bob), 'smasher');
    expect(fight.text).toMatch(/Rex: barks.*smasher \(970\) takes 10/s);
    expect(fight.labels).toEqual(expect.arrayContaining(['Attack −20 🐕−10', 'En garde']));
    expect(bob.click(fight, 'En garde').text).not.toContain('barks');
  });

  it('parries on its beat, which the forecast and the advice allow for', ({ bob }) => {
    const fight = attack(owner(bob, 'gander'), 'smasher');
    expect([fight.text.match(/smash: (\d+)/)[1], fight.labels[0]]).toEqual(['10', 'Attack']);
    const health = bob.sheet.healthLeft;
    expect(bob.click(fight, /^Attack/).text).toContain('Bob parries');
    expect([health - bob.sheet.healthLeft, bob.sheet.armed]).toEqual([10, true]);
  });

  it('takes a plain blow on its beat, and no other', ({ bob }) => {
    const covered = attack(owner(bob, 'gander'), 'guard');
    expect(covered.text).toContain('🗡️ 12 → Rex');
    const open = bob.click(covered, /^Attack/);
    expect([bob.sheet.healthLeft, open.text]).toEqual([88, expect.stringMatching(/Rex 38\/50.*will hit for 12/s)]);
  });

  it('gets no cue from a stunned hero', ({ bob }) => {
    const fight = bob.click(attack(owner(bob), 'stunner'), /^Attack/);
    expect(fight.text.split('loses the turn')[1]).not.toContain('barks');
  });

  it('marks the button on which it would finish the fight', ({ ann }) => {
    owner(ann).grant({ item: 'dagger' });
    expect(attack(ann, 'lich').labels).toContain('Attack −12 🐕−6');
    ann.do('undo');
    expect(ann.do('attack', { target: 'lich', spell: 'bolt' }).labels).toContain('Attack −12 ☠️ 🐕−1');
  });

  it('repeats a spell at its own strength, and uses up no cast', ({ ann }) => {
    const fight = attack(owner(ann, 'parrot'), 'smasher', { spell: 'bolt' });
    expect(fight.text).toMatch(/Rex \(50\) → smasher \(955\):\n5 \+ 15 − 0 = 20.*bolt ×1/s);
  });

  it('is called, sent home and refused', ({ ann }) => {
    expect([
      ann.refused('companion call', { companion: 'pup' }),
      ann.refused('companion call', { companion: 'dragon' }),
      ann.refused('companion name', { name: 'Rex' }),
    ]).toEqual(['companion-untamed', 'no-such-companion', 'companion-uncalled']);
    owner(ann).do('companion call');
    expect(attack(ann, 'smasher').text).not.toContain('Rex');
    expect(ann.do('companion call', { companion: 'Rex' }).text).toContain('from your next fight');
    ann.do('flee');
    ann.do('world play', { world: 'student-flat' });
    expect(ann.refused('companion list')).toBe('no-companions');
  });

  it('speaks where it has something to say', ({ ann }) => {
    expect(owner(ann).do('go', { to: 'field' }).text).toContain('🐕 Rex · It digs.');
  });

  it('comes to the arena, a raid and a duel, but not an even one', ({ ann, bob, cara }) => {
    owner(ann).do('engarde');
    owner(bob, 'gander', 'Gus');
    const duel = (even) => bob.click(ann.do('duel', { player: bob, even }), 'Accept');
    const ordinary = duel(false);
    expect(ordinary.text).toMatch(/↳ 🐕 Rex.*↳ 🦢 Gus/s);
    bob.click(ordinary, 'Yield');
    const even = duel(true);
    expect(even.text).not.toContain('↳');
    bob.click(even, 'Yield');
    expect(ann.click(cara.click(ann.do('raid'), 'Join'), 'Start').text.match(/↳.*/g)).toEqual(['↳ 🐕 Rex · Bark']);
    ann.do('arena random');
    expect(ann.do('arena start').text).toContain('↳ 🐕 Rex');
  });

  atWar('fights in a sortie, and can be left for a friend, whose own comes too', ({ ann, bob, siege }) => {
    const end = sally(owner(ann), 'commander');
    expect([siege().commander.harm, end.text]).toEqual([90, expect.stringMatching(/🎁 Pup\n.*Ann.*\+/s)]);
    ann.click(end, 'Pup');
    const next = owner(bob, 'pup', 'Fido').do('sortie', { hold: 'gate' });
    expect(next.text.match(/↳/g)).toHaveLength(1);
    bob.click(next, 'Turn back');
    const helped = bob.do('sortie', { hold: 'commander' });
    expect(helped.text).toMatch(/Pup.*Ann.*↳ 🐕 Fido.*↳ 🐕 Pup/s);
    fightOn(bob, helped);
    expect(ann.do('companion list').text).toMatch(/Bob.*Pup.*Rex · Pup · at your side/s);
  });

  atWar('is chosen with the rest of a kit', ({ ann }) => {
    owner(ann).grant({ companion: 'gander' });
    expect(ann.click(ann.tap('war kit'), 'Gander').text).toMatch(/🦢 Gander\nEvery 2 rounds: takes the plain blows/);
  });
});

describe('a companion’s name', () => {
  const seen = ({ ann, bob }) => bob.do('hero show', { player: ann }).text.match(/🐕 (.*) ·/)[1];

  it('is hidden by a mute, and comes back after it', ({ ann, bob, admin }) => {
    owner(ann, 'pup', '**Rude**');
    bob.do('report', { player: ann, reason: 'the dog' });
    expect([seen({ ann, bob }), admin.do('admin reports').text]).toEqual([
      '**Rude**',
      expect.stringContaining('**Rude**'),
    ]);
    admin.do('admin mute', { player: ann });
    expect([seen({ ann, bob }), ann.refused('companion name', { name: 'Ruder' })]).toEqual(['Pup', 'muted']);
    admin.do('admin unmute', { player: ann });
    expect(seen({ ann, bob })).toBe('**Rude**');
  });

  it('goes for good with an admin’s rename, in the past as well', ({ ann, bob, admin }) => {
    attack(owner(ann), 'smasher');
    expect(admin.do('admin rename', { player: ann, name: 'Ann' }).text).toContain('own names again');
    expect([seen({ ann, bob }), ann.do('look').text.includes('Rex')]).toEqual(['Pup', false]);
  });
});
