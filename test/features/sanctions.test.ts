import { describe, expect } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import { COMMANDS } from '../../src/features/list.js';
import { veinOf } from '../../src/features/reliquary/veins.js';
import { BOARDS } from '../../src/features/top/index.js';
import { kindOf } from '../../src/game/command.js';
import { runDueJobs } from '../../src/game/jobs.js';
import { win } from '../heap-player.js';
import { likelyValue } from '../options.js';
import { clickIds } from '../players.js';
import { ground } from '../proving-ground.js';
import { sallyAndLeave } from '../sorties.js';
import { ALWAYS, pairOnGround } from '../with-server.js';

const INSULT = 'Turniphead';
const isInsulting = ({ screen }) => JSON.stringify(screen).toLowerCase().includes(INSULT.toLowerCase());

/** Without quests the Descent is open, and every achievement is news. */
const world = {
  ...ground,
  quests: new Map(),
  achievements: new Map([...ground.achievements].map(([id, each]) => [id, { ...each, news: true }])),
};

const it = pairOnGround
  .extend('options', () => ({ worlds: [world] }))
  .extend('bob', ALWAYS, ({ server, ann: _first }) => {
    const bob = server.join('Bob');
    bob.do('hero create', { race: 'brute', name: INSULT });
    return bob;
  })
  .extend('pass', ({ server }) => (days) => {
    server.wait(days * DAY_MS);
    runDueJobs(server.game.services, server.now);
  })
  /** Puts Bob on every board and into every kind of news. */
  .extend('makeFamous', ({ ann, bob }) => () => {
    let raid = ann.click(bob.click(ann.do('raid'), 'Join'), 'Start');
    for (let turn = 0; raid.labels.includes('Attack'); turn++) raid = [ann, bob][turn % 2].click(raid, 'Attack');
    bob.grant({ item: 'dagger', count: 2 }).do('equip', { item: 'dagger' });
    const move = (reply) => clickIds(reply.payload).find(({ id }) => /descent (choose|act)/.test(id));
    for (let run = bob.do('descent daily', { race: 'brute' }); move(run); ) run = bob.press(move(run).id);
    bob.do('nim daily', { go: true });
    win(bob);
    bob.do('nim start', { heap: 5, limit: 3 });
    win(bob);
    sallyAndLeave(bob);
    bob.click(bob.click(bob.do('war'), 'Gate'), 'Here next');
    const context = bob.context();
    const owner = { playerId: context.player.id, world: world.id };
    veinOf(context, owner);
  })
  /** The screens that name somebody, of all that Ann can look at. */
  .extend('naming', ({ ann, bob }) => (name: RegExp): string[] => {
    const looks = [
      ...[...COMMANDS.values()].filter((each) => kindOf(each) === 'view' && !each.admin).map((each) => [each.name, {}]),
      ...BOARDS.map(({ id }) => ['top', { board: id }]),
      ...[...world.families.keys()].map((family) => ['relic family', { family }]),
      ['hero show', { player: { id: bob.id } }],
      ...['inbox', 'relic reliquary', 'achievements'].map((command) => [command, {}]),
    ];
    return looks.flatMap(([command, args]) => {
      const reply = ann.try(command, args, { click: { owner: ann.id, stamp: '' } });
      return !reply.refusal && name.test(JSON.stringify(reply.screen)) ? [command] : [];
    });
  })
  .extend('mute', ({ admin, bob }) => {
    return () => admin.do('admin mute', { player: bob });
  })
  .extend('unmute', ({ admin, bob }) => {
    return () => admin.do('admin unmute', { player: bob });
  });

describe('a mute', () => {
  it('keeps from the channel whatever its member types into any option, or stored before', ({
    ann,
    bob,
    naming,
    mute,
  }) => {
    bob.do('save', { name: INSULT });
    mute();
    const shown = [];
    for (const { name, options } of [...COMMANDS.values()].filter((each) => !each.admin)) {
      const required = Object.entries(options).filter(([, option]) => option.required);
      const likely = required.map(([key, option]) => [
        key,
        likelyValue(option, bob.suggest(name, key), { person: ann }),
      ]);
      const typed = Object.keys(options).filter((key) => options[key].type === 'text');
      for (const more of [{}, ...typed.map((key) => ({ [key]: INSULT }))]) {
        const click = { owner: bob.id, stamp: bob.do('look').stamp };
        const reply = bob.try(name, { ...Object.fromEntries(likely), ...more }, { click });
        if (!reply.screen.private && isInsulting(reply)) shown.push(name);
      }
    }
    expect(shown).toEqual([]);
    expect(naming(new RegExp(INSULT, 'i'))).toEqual([]);
  });

  it('hides their hero’s name and their letters until it is lifted', ({
    ann,
    bob,
    pass,
    makeFamous,
    naming,
    mute,
    unmute,
  }) => {
    makeFamous();
    bob.do('market sell', { item: 'dagger', price: 5 });
    bob.do('message', { player: ann, text: INSULT });
    const duel = bob.click(ann.do('duel', { player: bob }), 'Accept');
    pass(1);
    const before = naming(new RegExp(INSULT));
    expect(before).toEqual(expect.arrayContaining(['look', 'top', 'news', 'market browse', 'hero show', 'inbox']));
    mute();
    expect(naming(new RegExp(INSULT))).toEqual([]);
    expect(isInsulting(bob.click(duel, 'Attack'))).toBe(false);
    unmute();
    expect(naming(new RegExp(INSULT))).toEqual(before);
  });

  it('is not got round by undo or a save, and neither loses the name', ({ bob, mute, unmute }) => {
    bob.do('save', { name: 'before' });
    bob.do('engarde');
    mute();
    bob.do('undo');
    bob.do('load', { name: 'before' });
    expect(bob.sheet.name).toBe('Bob');
    unmute();
    bob.do('undo');
    expect(bob.sheet.name).toBe(INSULT);
  });

  it('does not bring back a name that an admin has replaced meanwhile', ({ admin, bob, mute, unmute }) => {
    mute();
    admin.do('admin rename', { player: bob, name: 'Meek' });
    unmute();
    expect(bob.sheet.name).toBe('Meek');
  });

  it('passes on their report without its words', ({ admin, ann, bob, mute }) => {
    mute();
    bob.do('report', { player: ann, reason: INSULT });
    const reports = admin.do('admin reports');
    expect([reports.text.includes('Reported by Bob'), isInsulting(reports)]).toEqual([true, false]);
  });
});

describe('a ban', () => {
  it.for([
    ['that day', 0, ['top', 'war', 'war week', 'company show', 'descent board', 'relic family', 'hero show']],
    ['the next day', 1, ['news']],
    ['after the season', 42, ['war fame']],
  ])(
    'takes its member off every board and honour %s, until it is lifted',
    ([_, days, among], { admin, bob, pass, makeFamous, naming }) => {
      makeFamous();
      pass(days);
      const either = new RegExp(`${INSULT}|Bob`);
      const before = naming(either);
      expect(before).toEqual(expect.arrayContaining(among));
      admin.do('admin ban', { player: bob });
      // A hero's own ledger says with whom they dealt.
      expect(naming(either).filter((command) => command !== 'ledger')).toEqual([]);
      admin.do('admin unban', { player: bob });
      expect(naming(either)).toEqual(before);
    },
  );
});
