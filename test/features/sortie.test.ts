import { describe, expect } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { earnCast } from '../../src/features/war/allowance.js';
import { ground } from '../proving-ground.js';
import { enlist, fightOn, pressable, sally, sallyAndLeave } from '../sorties.js';
import { atWar as it } from './at-war.js';

const exported = (player) => JSON.parse(player.do('privacy export').screen.file.bytes).heroes[0].sorties;

describe('a sortie', () => {
  it('lasts six rounds, and its harm stays under its member’s name', ({ ann, bob, siege }) => {
    const last = fightOn(ann, ann.do('sortie', { hold: 'Gate' }), 5);
    expect(last.text).toMatch(/round 6 of 6.*Harm so far: 100/s);
    expect(siege().gate.harm).toBe(0);
    expect(fightOn(ann, last).text).toMatch(/You did 120.*10 gold/s);
    expect([siege().gate.harm, ann.sheet.gold]).toEqual([120, 110]);
    expect(bob.do('war').text).toMatch(/Gate\n[^👑🏰]*⚔️ Ann 120/u);
    expect(exported(ann)).toEqual([{ day: '2027-02-08', hold: 'gate', damage: 120, finished: true }]);
  });

  it('is shut until a first quest, and in a world at peace', ({ server }) => {
    const dan = server.hero('Dan', 'brute');
    expect([dan.refused('sortie'), dan.suggest('sortie', 'hold')]).toEqual(['sorties-locked', []]);
    expect(dan.click(dan.do('war'), 'Gate').labels).not.toContain('Set out');
    dan.do('world play', { world: 'student-flat' });
    expect([dan.refused('sortie'), dan.refused('war'), dan.refused('company show')]).toEqual(Array(3).fill('no-war'));
  });

  it('comes once a day, saves up to three, and begins afresh on Monday', ({ ann, bob, pass }) => {
    const left = (player) => Number(/You have (\d)/.exec(player.do('war').text.replace('a sortie', '1'))?.[1] ?? 0);
    sallyAndLeave(ann, 'gate');
    expect([ann.refused('sortie'), ann.refused('sortie', { hold: 'pit' })]).toEqual(['no-sorties', 'no-sorties']);
    const saved = [1, 1, 1, 3, 1].map((days) => {
      pass(days);
      return [left(ann), left(bob)];
    });
    expect(saved.map(String)).toEqual(['1,2', '2,3', '3,3', '3,3', '1,1']);
  });

  it('counts an escort’s harm, and meets it whole the next time', ({ ann, bob, siege }) => {
    const first = ann.do('sortie', { hold: 'well' });
    fightOn(ann, ann.click(first, 'imp'));
    expect(siege().well.harm).toBe(105);
    expect(bob.do('sortie', { hold: 'well' }).text).toMatch(/imp █+ 5\/5/);
  });

  it('has three casts, of which a supply takes one and is gone for good', ({ ann }) => {
    ann.grant({ item: 'rations', count: 3 }).grant({ item: 'bomb' }).do('save', { name: 'before' });
    ann.tap('war flag', { hold: 'commander' });
    let fight = ann.do('sortie', { hold: 'commander' });
    expect(fight.labels.join()).not.toContain('bomb');
    for (const label of [/^bolt/, /^Rations/, /^bolt/]) fight = ann.click(fight, label);
    expect(fight.labels).toEqual(['Attack', 'En garde', 'Heal', 'Withdraw']);
    const forged = pressable(fight, /sortie act/)[0].id.replace(/attack\/1$/, 'item/1/rations');
    expect([ann.press(forged).refusal, ann.sheet.inventory.rations]).toEqual(['sortie-stale', 2]);
    expect(ann.try('load', { name: 'before' }).refusal).toBeDefined();
  });

  it('has one more cast, once, after the day’s heap puzzle or a deep Descent', ({ ann, bob, pass }) => {
    pass(2);
    let run = bob.do('descent daily', { race: 'brute' });
    const next = () => pressable(run, /descent (choose|act)/)[0];
    while (next()) run = bob.press(next().id);
    expect(run.text).toContain('one more cast');
    const context = ann.context();
    earnCast(context, Math.floor(context.now / DAY_MS));
    const casts = () => {
      const fight = ann.do('sortie', { hold: 'pit' });
      fightOn(ann, fight);
      return /✨ ×(\d)/.exec(fight.text)[1];
    };
    expect([casts(), casts()]).toEqual(['4', '3']);
  });

  it('keeps its harm if the hero falls, but leaves nothing', ({ ann, siege }) => {
    const end = sally(ann, 'pit');
    expect([siege().pit.harm, ann.sheet.gold, pressable(end, /sortie leave/)]).toEqual([20, 110, []]);
    expect(ann.sheet.healthLeft).toBe(ann.sheet.health);
  });

  it('is shown again, outlives a restart, and takes each button once', ({ server, ann, bob, siege }) => {
    const first = ann.do('sortie', { hold: 'gate' });
    const last = fightOn(ann, first, 5);
    server.restart();
    expect(ann.do('sortie').text).toBe(last.text);
    expect(ann.do('sortie', { hold: 'well' }).text).toContain('Finish the sortie');
    expect(ann.do('today').text).toContain('under way');
    expect([ann.click(first, 'Attack').refusal, bob.click(last, 'Attack').refusal]).toEqual([
      'sortie-stale',
      'not-yours',
    ]);
    ann.click(last, 'Attack');
    expect([ann.click(last, 'Attack').refusal, siege().gate.harm, ann.sheet.gold]).toEqual(['sortie-stale', 120, 110]);
  });

  it.for([
    ['undo', (ann) => ann.do('undo')],
    ['a new hero', (ann) => ann.deleteHero() && ann.do('hero create', { race: 'brute' })],
    ['erasing', (ann) => ann.erase() && ann.do('hero create', { race: 'brute' })],
  ])('is beyond %s', ([_, wipe], { ann, siege }) => {
    ann.do('engarde');
    sallyAndLeave(ann, 'gate');
    const before = siege();
    wipe(ann);
    expect(enlist(ann).refused('sortie', { hold: 'gate' })).toBe('no-sorties');
    expect(siege()).toEqual(before);
  });

  it('can be finished by a player who has deleted their hero', ({ ann, siege }) => {
    const fight = fightOn(ann, ann.do('sortie', { hold: 'gate' }), 2);
    ann.deleteHero();
    expect([fightOn(ann, fight).refusal, siege().gate.harm]).toEqual([undefined, 120]);
  });
});

it('foretells a fall, the commander’s kept third, and the hold as a newcomer will meet it', ({
  ann,
  bob,
  siege,
  wearDown,
}) => {
  const foretold = (player, hold) => player.tap('war hold', { hold }).text;
  expect(foretold(ann, 'pit')).toContain('may well fall');
  sally(ann, 'pit');
  const [, shown] = /(\d+)\/\d+/.exec(foretold(bob, 'gate'));
  expect(bob.do('sortie', { hold: 'gate' }).text).toContain(`${shown}/${shown}`);
  wearDown('commander', Math.round(siege().commander.health / 3) + 10);
  expect(foretold(ann, 'commander')).toContain('only 10 will count before Friday');
});

describe('two at one hold', () => {
  it('both count, and the later one ends when the hold has had enough', ({ ann, bob, siege, wearDown, credits }) => {
    const [hers, his] = [ann, bob].map((player) => player.do('sortie', { hold: 'gate' }));
    wearDown('gate', 180);
    expect(ann.do('war').text).toContain('There now: Ann, Bob');
    fightOn(ann, hers);
    expect(fightOn(bob, his).text).toMatch(/Gate is taken\nIt swings open.*finished the work of Ann.*You did 60/s);
    expect([siege().gate.harm, credits()]).toEqual([siege().gate.health, { Ann: 120, Bob: 60 }]);
  });

  it('gives one whose hold fell meanwhile the sortie and its gift back, in place of pay', ({
    ann,
    bob,
    cara,
    wearDown,
  }) => {
    sallyAndLeave(cara, 'gate');
    const hers = fightOn(ann, ann.do('sortie', { hold: 'gate' }), 1);
    const his = bob.do('sortie', { hold: 'gate' });
    wearDown('gate', 100);
    fightOn(bob, his);
    expect(fightOn(ann, hers).text).toMatch(/a friend got there first.*this sortie back.*no pay/s);
    expect(ann.sheet.gold).toBe(200);
    expect(ann.do('sortie', { hold: 'commander' }).text).toContain('Torch, from Cara');
  });

  it('gives back a sortie whose hold a newcomer has reinforced', ({ ann, bob, wearDown }) => {
    ann.tap('war flag', { hold: 'gate' });
    wearDown('gate', 100);
    const fight = ann.do('sortie', { hold: 'gate' });
    sally(bob, 'pit');
    expect(fightOn(ann, fight).text).toMatch(/You did 100.*reinforcements.*this sortie back/s);
    expect([ann.sheet.gold, pressable(ann.do('sortie'), /sortie leave/)]).toEqual([100, []]);
  });

  it('counts neither an open sortie nor one that is given back towards a find', ({
    ann,
    bob,
    pass,
    wearDown,
    finders,
  }) => {
    pass(4);
    sally(ann, 'pit');
    ann.do('sortie', { hold: 'pit' });
    bob.do('sortie', { hold: 'gate' });
    for (const hold of ['gate', 'well', 'commander']) {
      wearDown(hold, 20);
      sally(bob, hold);
    }
    expect([finders(), finders('sorties')]).toEqual([[], []]);
  });

  it('gives back a sortie that had only scraps to take, with no wage and no gift', ({ ann, wearDown }) => {
    const fight = ann.do('sortie', { hold: 'gate' });
    wearDown('gate', 30);
    const end = fightOn(ann, fight);
    expect(end.text).toMatch(/Gate is taken.*this sortie back.*no pay/s);
    // The outpost's share comes once a week, whoever takes it.
    expect([ann.sheet.gold, pressable(end, /sortie leave/)]).toEqual([100 + 100, []]);
    expect(ann.tap('sortie leave', { sortie: 1, leaving: 'torch' }).refusal).toBe('sortie-stale');
    expect(ann.do('sortie', { hold: 'well' }).text).toContain('round 1 of 6');
  });
});

describe('a sortie left open', () => {
  it('ends with the day, and keeps its harm', ({ ann, bob, pass, siege }) => {
    const fight = fightOn(ann, ann.do('sortie', { hold: 'gate' }), 2);
    bob.do('sortie', { hold: 'gate' });
    pass();
    expect([siege().gate.harm, ann.sheet.gold, bob.sheet.gold]).toEqual([40, 110, 100]);
    expect(ann.do('look').text).toContain('Your sortie ended with the day. It did 40');
    expect(ann.click(fight, 'Attack').refusal).toBe('sortie-stale');
    expect(bob.do('war').text).toContain('You have 2 sorties');
  });

  it('is given back unpaid if its hold fell meanwhile', ({ ann, pass, wearDown }) => {
    fightOn(ann, ann.do('sortie', { hold: 'commander' }), 1);
    wearDown('commander', 10);
    pass();
    expect(ann.do('war').text).toMatch(/^(?=.*neither counted nor paid).*You have 2 sorties/s);
    expect(ann.sheet.gold).toBe(100);
  });

  it.for([true, false])(
    'counts for its own week, whether or not the job is first: %s',
    (isJobFirst, { server, ann, pass, wearDown }) => {
      pass(6);
      const fight = fightOn(ann, ann.do('sortie', { hold: 'commander' }), 3);
      wearDown('commander', 30);
      server.wait(DAY_MS);
      if (isJobFirst) pass(0);
      ann.click(fight, 'Attack');
      pass(0);
      expect(server.rows('select held, settled from fronts')).toEqual([
        { held: 1, settled: 1 },
        { held: 0, settled: 0 },
      ]);
      expect([ann.sheet.gold, server.rows('select damage from sorties')]).toEqual([110, [{ damage: 30 }]]);
    },
  );

  it.for([
    ['banned', ({ admin, ann }) => admin.do('admin ban', { player: ann })],
    ['erased', ({ ann }) => ann.erase()],
  ])('keeps its harm without a name if its member is %s', ([_, remove], { admin, ann, bob, pass }) => {
    sallyAndLeave(ann, 'well');
    pass();
    fightOn(ann, ann.do('sortie', { hold: 'gate' }), 2);
    remove({ admin, ann });
    pass();
    const { text } = bob.do('war');
    expect(text).toMatch(/Someone 40.*Someone 120\n🎁 Torch, from Someone/s);
    expect(text + bob.do('news').text + bob.tap('war week').text + sally(bob, 'well').text).not.toContain('Ann');
  });

  it('ends and is given back if its world loses its monster', ({ server, ann, siege }) => {
    const fight = fightOn(ann, ann.do('sortie', { hold: 'gate' }), 2);
    const monsters = new Map([...ground.monsters].filter(([id]) => id !== 'sentry'));
    server.options.worlds = [{ ...ground, monsters, armies: new Map() }];
    server.restart();
    expect(ann.click(fight, 'Attack').text).toMatch(/The world has changed.*You did 40.*this sortie back/s);
    expect([siege().gate.harm, ann.sheet.gold]).toEqual([40, 100]);
    expect(ann.do('war').text).not.toContain('Gate');
    const last = ann.do('sortie', { hold: 'commander' });
    server.options.worlds = [{ ...ground, war: undefined }];
    server.restart();
    expect(ann.click(last, 'Turn back').text).toContain('this sortie back');
  });
});

describe('a gift', () => {
  it('goes to the next sortie there, by name, and earns its giver a fifth', ({ ann, bob, cara, credits }) => {
    const end = sally(ann, 'commander');
    expect(end.labels.slice(0, 2)).toEqual(['Torch', 'Rope']);
    expect(end.text).toMatch(/Torch\nYour offence \+50%\nfor Ann, about \+\d+/);
    expect(end.text).not.toContain('about +0');
    ann.click(ann.do('sortie'), 'Torch');
    expect(ann.click(end, 'Rope').refusal).toBe('sortie-stale');
    expect(sally(bob, 'commander').text).toMatch(/for Ann, about \+[1-9]/);
    expect(credits()).toEqual({ Ann: 60 + 18, Bob: 90 });
    expect(ann.do('look').text).toContain('Bob made use of your Torch: +18 credit');
    expect(cara.do('sortie', { hold: 'commander' }).text).not.toContain('Torch');
  });

  it('cannot be hoarded, and earns one giver one fifth however many are theirs', ({
    ann,
    bob,
    pass,
    wearDown,
    credits,
  }) => {
    pass(2);
    const hoarded = sally(ann, 'commander');
    sallyAndLeave(ann, 'commander');
    expect(ann.click(hoarded, 'Torch').refusal).toBe('sortie-stale');
    wearDown('gate', 100);
    sallyAndLeave(ann, 'gate');
    const before = credits().Ann;
    expect(sally(bob, 'commander').text).toContain('You did 270');
    expect(credits().Ann - before).toBe(54);
  });

  it('works for its giver too, and is named in a friend’s day', ({ ann, bob, pass, credits }) => {
    sally(bob, 'pit');
    sallyAndLeave(ann, 'commander');
    pass();
    expect(bob.do('today').text).toContain('Keep: Torch, from Ann');
    sally(ann, 'commander');
    expect(credits().Ann).toBe(60 + 90);
  });
});

it('takes any path, and relics that the hero has, at the rank’s grade', ({ server, ann, pass }) => {
  ann.grant({ item: 'flint-3' }).grant({ item: 'pumice' });
  const taken = () => {
    const fight = ann.do('sortie', { hold: 'commander' });
    const [{ items }] = server.rows("select fight ->> '$.battle.fighters[0].hero.items' as items from sorties");
    ann.click(fight, 'Turn back');
    return JSON.parse(items).sort();
  };
  expect(taken()).toEqual(['flint', 'pumice']);
  ann.click(ann.click(ann.do('war'), 'Path and relics'), 'pumice');
  server.db.$client.exec('update companies set rank = 4');
  pass(7);
  expect(taken()).toEqual(['flint-2']);
  ann.do('drop', { item: 'flint-3' });
  expect(taken()).toEqual([]);
  expect(ann.click(ann.tap('war kit'), 'flint').text).toContain('Nobody');
});
