import { describe, expect, it } from 'vitest';
import { TALLIES } from '../../src/engine/achievements/tallies.js';
import { DAY_MS } from '../../src/engine/calendar.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { filesUnder } from '../i18n/messages.js';
import { Server } from '../players.js';
import { ground } from '../proving-ground.js';
import { veteran } from '../veterans.js';

function setUp() {
  const server = new Server({ worlds: [ground] });
  return { server, ann: server.hero('Ann', 'knight'), bob: server.hero('Bob', 'brute') };
}

const exported = async (player) =>
  JSON.parse((await player.ask('privacy export')).screen.file.bytes).heroes[0].achievements;

describe('an achievement', () => {
  it('is told once, and kept through undo and a new hero', async () => {
    const { ann } = setUp();
    expect(ann.do('buy', { item: 'dagger' }).text).toMatch(/Achieved: Armed\n.*\/title: Victor/);
    ann.do('undo');
    expect(ann.do('buy', { item: 'dagger' }).text).not.toContain('Achieved');
    ann.deleteHero();
    ann.do('hero create', { race: 'brute' });
    expect([await exported(ann), ann.do('achievements').text]).toEqual([['armed'], expect.stringContaining('1/3')]);
  });

  it('counts a day’s bounty once, however often it is undone', () => {
    const { server, ann } = setUp();
    const hunt = () => {
      server.wait(5000);
      return ann.do('attack', { target: 'wolf', auto: true });
    };
    const progress = () => ann.click(ann.do('achievements'), /^Fighting/).text;
    ann.do('engarde');
    hunt();
    for (const step of [() => ann.do('bounty'), hunt, hunt, () => ann.do('undo'), hunt]) step();
    expect(progress()).toContain('Hunter · 1/2');
    server.wait(DAY_MS);
    for (const step of [() => ann.do('bounty'), hunt, hunt]) step();
    expect(progress()).toContain('🏅 Hunter');
  });

  it('can rest on what was done in a fight', () => {
    const { server, ann } = setUp();
    ann.do('engarde');
    ann.do('go', { to: 'field' });
    ann.do('attack', { target: 'smasher' });
    ann.do('engarde');
    ann.do('flee');
    const tallies = server.rows("select name from tallies where value = 1 and name <> 'achievements' order by name");
    expect(tallies).toEqual([{ name: 'fled' }, { name: 'parried' }]);
  });

  it('goes to a hero who deserved it before their world had it, when they look', async () => {
    const { server, ann, bob } = setUp();
    ann.do('buy', { item: 'dagger' });
    ann.do('give', { player: bob, gold: 1 });
    server.db.$client.exec('delete from achievements; delete from titles');
    expect(ann.do('achievements').text).toContain('Achieved: Armed and Generous');
    expect(await exported(ann)).toEqual(['armed', 'generous']);
  });

  it('is news only for the first on the server', () => {
    const { server, ann, bob } = setUp();
    const news = [ann, bob].map((player) => {
      player.do('buy', { item: 'dagger' });
      server.wait(DAY_MS);
      return player.do('news').text;
    });
    expect(news).toEqual([
      expect.stringContaining('Ann is the first here to earn Armed'),
      expect.stringContaining('Yesterday was quiet'),
    ]);
  });
});

it('shows a title on the card and the boards, and lets a player wear only their own', () => {
  const { ann, bob } = setUp();
  ann.do('buy', { item: 'dagger' });
  const shown = () =>
    [bob.do('hero show', { player: ann }), bob.do('top', { board: 'achievements' })].map(({ text }) =>
      text.includes('Victor'),
    );
  expect([shown(), ann.do('hero show').screen.picture.subject.title]).toEqual([[true, true], 'Victor']);
  expect(bob.refused('title', { title: 'victor' })).toBe('title-unearned');
  ann.click(ann.do('title'), 'No title');
  expect(shown()).toEqual([false, false]);
  ann.do('title', { title: 'Victor' });
  expect(shown()).toEqual([true, true]);
});

describe('Arcanum’s achievements', () => {
  const all = [...bundledWorld('arcanum').achievements.values()];

  it('are at least sixty, and count only what the game counts', () => {
    const source = [
      ...filesUnder('src/features', '.ts').values(),
      ...filesUnder('src/engine/achievements', '.ts').values(),
    ].join();
    expect(all.length).toBeGreaterThanOrEqual(60);
    expect(TALLIES.filter((name) => !new RegExp(`['\`]${name}[':]`).test(source))).toEqual([]);
  });

  it('of the story are earned by playing it', async () => {
    const vera = veteran(new Server(), 'Vera');
    vera.do('achievements');
    const earned = await exported(vera);
    const story = all.filter(({ group }) => group === 'story').map(({ id }) => id);
    expect(story.filter((id) => !earned.includes(id))).toEqual(['peace-breaks-out']);
  });
});
