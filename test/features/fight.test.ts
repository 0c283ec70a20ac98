import { describe, expect, it } from 'vitest';
import { Server, twoHeroes } from '../players.js';
import { ground } from '../proving-ground.js';

function afield(race = 'knight') {
  const server = new Server({ worlds: [ground] });
  const ann = server.hero('Ann', race);
  ann.do('go', { to: 'field' });
  ann.do('engarde');
  return { server, ann };
}

describe('the fight screen', () => {
  it('shows both health bars, the guard, the blows with their arithmetic, and the announced move', () => {
    const { ann } = afield();
    const { text, controls } = ann.do('attack', { target: 'smasher', spell: 'bolt' });
    for (const part of [
      '█████████░ 90/100',
      '975/1000',
      '10 + 15 − 0 = 25',
      '12 − 2 = 10',
      'It winds up.',
      'en garde: only',
    ]) {
      expect(text).toContain(part);
    }
    expect(controls.find(({ style }) => style === 'primary').label).toBe('En garde');
  });

  it('ends with the winner, loot, experience and level-ups', () => {
    const { server, ann } = afield();
    server.db.$client.exec('update heroes set experience = 999');
    const { text } = ann.do('attack', { target: 'lich', auto: true });
    for (const part of ['Ann wins.', 'Dagger, 25 gold', 'Experience: +7', 'Level 2!']) expect(text).toContain(part);
  });

  it('comes back the same when its message is lost, and with every refusal to leave', () => {
    const { server, ann } = afield();
    const fight = ann.do('attack', { target: 'smasher' });
    server.restart();
    expect(ann.do('look').text).toBe(fight.text);
    const refusal = ann.try('go', { to: 'town' });
    expect([refusal.refusal, refusal.text.includes(fight.text)]).toEqual(['in-fight', true]);
    expect(ann.click(refusal, 'Flee').text).toContain('gets away');
  });

  it('keeps all 50 rounds of an automatic fight within reach, by pages', () => {
    const { ann } = afield();
    let page = ann.click(ann.do('attack', { target: 'wall', auto: true }), 'Whole log');
    let log = page.text;
    while (page.labels.some((label) => label.startsWith('Next'))) {
      page = ann.click(page, /^Next/);
      log += page.text;
    }
    expect(log.match(/10 − 50 → 0/g)).toHaveLength(50);
    expect(ann.do('look').text).toContain('cannot get through');
  });
});

describe('a refusal in a fight', () => {
  it('offers En garde to the unarmed', () => {
    const { ann } = twoHeroes();
    ann.do('go', { to: 'burnt-mill' });
    expect(ann.refused('attack')).toBe('unarmed');
    ann.click(ann.try('attack'), 'En garde');
    expect(ann.do('attack').text).toContain('20 − 3 = 17');
  });

  it('names its cause and costs no turn', () => {
    const { ann } = afield();
    ann.do('attack', { target: 'guard', spell: 'bolt' });
    ann.do('attack', { spell: 'bolt' });
    const causes = [
      { spell: 'xyzzy' },
      { spell: 'hex' },
      { spell: 'bolt' },
      { spell: 'bolt', auto: true },
      { target: 'wolf' },
      { target: 'dragon' },
    ];
    expect(causes.map((args) => ann.refused('attack', args))).toEqual([
      'no-such-spell',
      'spell-unlearnt',
      'spell-used-up',
      'spell-used-up',
      'target-absent',
      'target-absent',
    ]);
    expect([ann.refused('use', { item: 'potion' }), ann.refused('rest'), ann.refused('arena random')]).toEqual([
      'not-enough-items',
      'in-fight',
      'in-fight',
    ]);
  });

  it('offers ways to lighten an overloaded bag', () => {
    const { ann } = afield();
    ann.grant({ item: 'dagger', count: 21 });
    ann.click(ann.try('attack', { target: 'wolf' }), /Dagger/);
    expect(ann.do('attack', { target: 'wolf' }).refusal).toBeUndefined();
  });
});

describe('between fights', () => {
  it('every view shows health as of now', () => {
    const { server, ann } = afield();
    ann.do('attack', { target: 'guard' });
    ann.do('flee');
    const exported = () => JSON.parse(ann.do('privacy export').screen.file.bytes).heroes[0].healthLeft;
    expect([exported(), ann.do('rest').text.includes('whole in 5 s'), ann.do('rest').labels[0]]).toEqual([
      80,
      true,
      'Heal',
    ]);
    server.wait(5000);
    expect([exported(), ann.do('hero show').text.includes('100/100')]).toEqual([100, true]);
  });

  it('a healer can make another hero whole, and one who cannot heal is told so', () => {
    const { server, ann } = afield('brute');
    const bob = server.hero('Bob', 'knight');
    ann.do('attack', { target: 'guard' });
    expect([bob.refused('heal', { player: ann }), ann.refused('heal')]).toEqual(['partner-in-fight', 'cannot-heal']);
    ann.do('flee');
    bob.do('heal', { player: ann });
    expect([ann.sheet.healthLeft, bob.refused('heal', { player: ann })]).toEqual([100, 'already-whole']);
  });

  it('the arena offers magic or the wait, and then the next monster', () => {
    const { ann } = afield();
    for (const monster of ['wolf', 'lich']) ann.do('arena add', { monster });
    const won = ann.click(ann.do('arena start'), 'Auto');
    expect(won.labels.slice(0, 3)).toEqual(['Heal and attack lich', 'Heal', 'Wait 5 s']);
    expect(ann.click(ann.click(ann.click(won, 'Heal'), 'Fight lich'), 'Auto').text).toContain('the arena is yours');
  });

  it('a plain attack takes on the queue where there is nothing else to fight', () => {
    const { ann } = twoHeroes();
    ann.do('engarde');
    expect(ann.refused('attack')).toBe('nothing-to-fight');
    ann.do('arena random');
    ann.do('attack');
    expect(ann.state.fight.arena).toBe(true);
  });

  it('the bag and the shop compare each item with what is worn', () => {
    const { ann } = afield();
    ann.do('go', { to: 'town' });
    ann.grant({ item: 'dagger' }).grant({ item: 'sword' }).do('equip', { item: 'sword' });
    for (const screen of ['inventory', 'shop'])
      expect(ann.do(screen).text).toContain('+20 offence · vs worn: −10 offence');
    ann.do('unequip', { slot: 'Sword' });
    expect(ann.refused('unequip', { slot: 'weapon' })).toBe('slot-empty');
  });
});
