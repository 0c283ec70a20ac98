import { describe, expect } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { grantFind } from '../../src/features/relics/finds.js';
import { rewardEarlierDeeds } from '../../src/upgrades/first-release.js';
import { ground } from '../proving-ground.js';
import { veteran } from '../veterans.js';
import { onServer } from '../with-server.js';

const it = onServer.extend('waiting', ({ server }) => {
  return () => server.rows('select key from finds order by id').map(({ key }) => key);
});

function grant(player, key) {
  const context = player.context();
  return grantFind(context, context.player.id, context.world, key);
}

const offered = (player) => player.do('relic find').controls.flatMap(({ args }) => args?.relic ?? []);
const worn = ({ sheet }) => [1, 2, 3].map((slot) => sheet.equipment[`relic-${slot}`]);

function holding(player, ...items) {
  for (const item of items) player.grant({ item });
  return player;
}

describe('a relic', () => {
  it('works only in a slot, and the log names it', ({ server }) => {
    const vera = holding(veteran(server, 'Vera', 'orc'), 'door-bar');
    const guard = () => {
      server.wait(5000);
      vera.do('arena add', { monster: 'mother' });
      vera.do('arena start');
      return [vera.do('engarde').text, vera.refused('equip', { item: 'door-bar' }), vera.do('flee')];
    };
    expect(guard()[0]).not.toContain('Door Bar');
    vera.click(vera.click(vera.do('relic list'), 'Door Bar'), 'Wear it');
    expect(guard().slice(0, 2)).toEqual([expect.stringMatching(/Door Bar: .*Vera has a shield/), 'in-fight']);
    expect(vera.do('hero show').text).toContain('Door Bar');
    vera.do('unequip', { slot: 'Door Bar' });
    expect(vera.sheet.inventory['door-bar']).toBe(1);
  });

  it('needs an open slot', ({ server }) => {
    expect(holding(server.hero('Ann'), 'lancet').refused('equip', { item: 'lancet' })).toBe('relic-slot-shut');
    const vera = holding(veteran(server, 'Vera', 'human', 200), 'lancet', 'burdock');
    vera.do('equip', { item: 'lancet' });
    expect(vera.try('equip', { item: 'burdock' }).text).toContain('opens at level 8');
  });

  it('is refused as a twin of any grade or as a fourth, and can replace one by clicking', ({ server }) => {
    const vera = holding(
      veteran(server, 'Vera', 'orc'),
      'lancet',
      'lancet',
      'lancet-2',
      'burdock',
      'tinderbox',
      'off-beat',
    );
    vera.do('equip', { item: 'lancet' });
    expect(['lancet', 'Lancet II'].map((item) => vera.refused('equip', { item }))).toEqual([
      'relic-twin',
      'relic-twin',
    ]);
    for (const item of ['burdock', 'tinderbox']) vera.do('equip', { item });
    expect(vera.refused('equip', { item: 'off-beat' })).toBe('relic-slots-full');
    const list = vera.click(vera.click(vera.do('relic list'), 'Off-beat'), 'Replace Burdock');
    const better = vera.click(list, 'Lancet II');
    expect(better.labels.filter((label) => label.startsWith('Replace'))).toEqual(['Replace Lancet']);
    vera.click(vera.click(vera.click(better, 'Replace Lancet'), 'Tinderbox'), 'Take it off');
    expect(worn(vera)).toEqual(['lancet-2', 'off-beat', undefined]);
  });

  it('is bought by no merchant', ({ server }) => {
    expect(holding(server.hero('Ann'), 'lancet').refused('sell', { item: 'lancet' })).toBe('not-wanted');
  });
});

describe('fusing', () => {
  it('turns three alike and gold into the next grade, in the worn one’s slot, and can be undone', ({ server }) => {
    const vera = veteran(server, 'Vera', 'orc').grant({ item: 'lancet', count: 3 });
    vera.do('equip', { item: 'lancet' });
    const before = vera.sheet;
    expect(vera.click(vera.click(vera.do('relic list'), 'Lancet'), /^Fuse/).text).toContain('Lancet II');
    expect([worn(vera)[0], vera.sheet.inventory.lancet, before.gold - vera.sheet.gold]).toEqual([
      'lancet-2',
      undefined,
      300,
    ]);
    vera.do('undo');
    expect(vera.sheet).toEqual(before);
  });

  it('refuses unlike relics, the top grade, other things and an empty purse', ({ server }) => {
    const ann = holding(server.hero('Ann'), 'lancet', 'lancet', 'lancet-2', 'burdock');
    for (const item of ['off-beat', 'off-beat-3', 'healing-potion']) ann.grant({ item, count: 3 });
    expect(
      ['lancet', 'off-beat-3', 'healing-potion', 'off-beat'].map((relic) => ann.refused('relic fuse', { relic })),
    ).toEqual(['relics-unlike', 'relic-top-grade', 'not-a-relic', 'not-enough-gold']);
  });
});

describe('a find', () => {
  it('waits for a hero who had beaten the regions’ bosses, once for each', ({ server }) => {
    const vera = veteran(server, 'Vera', 'orc');
    for (const _ of ['once', 'again']) rewardEarlierDeeds(server.db.$client);
    expect(vera.do('today').text).toContain('Finds to open: 6');
    for (let left = 6; left > 0; left--) {
      const offer = vera.do('relic find');
      expect(new Set(offered(vera)).size).toBe(2);
      vera.click(offer, offer.labels[1]);
      expect(vera.click(offer, offer.labels[0]).refusal).toBe('find-gone');
    }
    expect(vera.do('relic find').text).toContain('No find is waiting');
    expect(server.rows("select sum(amount) as relics from ledger where reason = 'find'")).toEqual([{ relics: 6 }]);
  });

  const withWolfAsBoss = it.extend('options', () => ({
    worlds: [{ ...ground, regions: new Map([['all', { id: 'all', name: {}, colour: 0, boss: 'wolf' }]]) }],
  }));
  const onGround = it.extend('options', () => ({ worlds: [ground] }));

  withWolfAsBoss(
    'is announced with the victory, and no undo or load repeats it or changes its offer',
    ({ server, waiting }) => {
      const ann = server.hero('Ann', 'knight');
      ann.do('engarde');
      ann.do('save', { name: 'before' });
      const win = () => ann.do('attack', { target: 'wolf', auto: true });
      const offer = ann.click(win(), 'Open the find');
      const first = offered(ann);
      ann.do('undo');
      expect([win().labels.includes('Open the find'), offered(ann)]).toEqual([false, first]);
      ann.click(offer, 'flint');
      ann.do('load', { name: 'before' });
      win();
      expect([waiting(), ann.sheet.inventory.flint]).toEqual([[], 1]);
    },
  );

  it('belongs to the player: it opens at any level, passes to a new hero, and is not given again after an erasure', ({
    server,
    waiting,
  }) => {
    const ann = server.hero('Ann');
    expect([grant(ann, 'deep:1'), grant(ann, 'deep:1'), ann.do('relic find').text]).toEqual([
      true,
      false,
      expect.stringContaining('Take one'),
    ]);
    const rows = server.rows('select * from finds');
    const confirm = (reply) => ann.click(reply, reply.controls.find(({ style }) => style === 'danger').label);
    confirm(ann.do('hero delete'));
    ann.do('hero create', { race: 'orc' });
    expect([grant(ann, 'deep:1'), server.rows('select * from finds')]).toEqual([false, rows]);
    confirm(ann.do('privacy erase'));
    ann.do('hero create', { race: 'orc' });
    expect([grant(ann, 'deep:1'), waiting()]).toEqual([false, []]);
  });

  onGround('comes with the week’s first win over a raid boss', ({ server, waiting }) => {
    const party = [server.hero('Ann', 'brute'), server.hero('Bob', 'brute')];
    const raid = () => {
      let screen = party[0].click(party[1].click(party[0].do('raid'), 'Join'), 'Start');
      for (let turn = 0; screen.labels.includes('Attack'); turn++) screen = party[turn % 2].click(screen, 'Attack');
      return waiting().length;
    };
    // The test's clock starts on a Friday.
    expect([0, 2, 1].map((days) => [server.wait(days * DAY_MS), raid()][1])).toEqual([2, 2, 4]);
  });
});
