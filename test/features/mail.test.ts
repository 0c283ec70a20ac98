import { describe, expect, it } from 'vitest';
import { twoHeroes } from '../players.js';

describe('a message', () => {
  it('is stored, hinted at on the next command, and marked unread until the inbox shows it', () => {
    const { ann, bob } = twoHeroes();
    const sent = ann.do('message', { player: bob, text: 'Meet me\nat the mill' });
    expect([sent.screen.private, sent.text.includes('mill')]).toEqual([true, false]);
    const [first, second] = [bob.do('look').text, bob.do('look').text];
    expect([first.includes('unread mail'), first.includes('Meet me'), second.includes('unread mail')]).toEqual([
      true,
      false,
      false,
    ]);
    const inbox = bob.do('inbox');
    expect([inbox.screen.private, inbox.payload.embeds[0].description]).toEqual([
      true,
      expect.stringMatching(/🆕.*Ann.*\n> Meet me\n> at the mill/),
    ]);
    expect(bob.do('inbox').text).not.toContain('🆕');
  });

  it('is at most 1,000 characters, and 10 a minute', () => {
    const { server, ann, bob } = twoHeroes();
    const send = (text) => ann.try('message', { player: bob, text }).refusal;
    expect([send('x'.repeat(1001)), send(' \u200b\u0007 ')]).toEqual(['text-too-long', 'text-blank']);
    for (let count = 0; count < 10; count++) expect(send('🐉'.repeat(1000))).toBeUndefined();
    expect(send('one more')).toBe('messages-too-fast');
    server.wait(60_000);
    expect(send('one more')).toBeUndefined();
    expect(bob.click(bob.do('inbox'), /^Next/).text).toContain('🐉'.repeat(1000));
  });

  it('goes only to someone with a hero who has not blocked the sender', () => {
    const { server, ann, bob } = twoHeroes();
    const send = (player) => ann.try('message', { player, text: 'hi' }).refusal;
    bob.do('block', { player: ann });
    expect([send(server.join('Cara')), send(bob), send(ann)]).toEqual([
      'recipient-no-hero',
      'partner-blocked',
      'partner-self',
    ]);
    bob.do('unblock', { player: ann });
    expect(send(bob)).toBeUndefined();
  });

  it('waits in the inbox where DMs are off, or not yet opted in to', () => {
    const { server, ann, bob } = twoHeroes();
    const fate = () => ann.do('message', { player: bob, text: 'hi' }).text;
    expect(fate()).toContain('DM is on its way');
    server.admin.do('admin settings', { 'opt-in-dms': true });
    expect(fate()).toContain('waits in the inbox');
    bob.do('settings', { dms: true });
    expect(fate()).toContain('DM is on its way');
  });

  it('is announced at hero creation, with a button to turn DMs off', () => {
    const { server } = twoHeroes();
    const cara = server.join('Cara');
    const created = cara.do('hero create', { race: 'dwarf' });
    expect(created.text).toContain('reach you by DM');
    expect(cara.click(created, 'Turn DMs off').text).toContain('DMs are off');
  });

  it('is announced too where a world gives a first hero unasked, and only then', () => {
    const { server, ann } = twoHeroes();
    const cat = server.join('Cat');
    const [first, second] = [cat, ann].map((player) => player.do('world play', { world: 'student-flat' }));
    expect([first, second, cat.do('look')].map(({ text }) => text.includes('by DM'))).toEqual([true, false, false]);
    cat.click(first, /DMs off/);
    expect(ann.do('message', { player: cat, text: 'Hello' }).text).toContain('inbox');
  });

  it('cannot be sent to someone whom the writer has blocked, and a hopeless reply is refused before it is typed', () => {
    const { ann, bob } = twoHeroes();
    bob.do('message', { player: ann, text: 'Goodbye' });
    bob.do('block', { player: ann });
    expect(bob.refused('message', { player: ann, text: 'And another thing' })).toBe('blocked-by-you');
    expect(ann.click(ann.do('inbox'), /^Reply/).refusal).toBe('partner-blocked');
  });

  it('sums the gifts that one player makes until they have been read about', () => {
    const { server, ann, bob } = twoHeroes();
    ann.grant({ item: 'wolf-pelt' });
    for (const goods of [{ gold: 1 }, { item: 'wolf-pelt', gold: 2 }]) {
      ann.do('give', { player: bob, ...goods });
      server.hero('Cat').do('give', { player: bob, gold: 9 });
    }
    expect(bob.do('inbox').text.match(/Ann gave you.*/g)).toEqual(['Ann gave you: Wolf Pelt, 3 gold.']);
    ann.do('give', { player: bob, gold: 4 });
    expect(bob.do('inbox').text.match(/Ann gave you.*/g)).toEqual([
      'Ann gave you: 4 gold.',
      'Ann gave you: Wolf Pelt, 3 gold.',
    ]);
  });

  it('cannot flood out what someone else wrote', () => {
    const { server, ann, bob } = twoHeroes();
    server.hero('Cara').do('message', { player: bob, text: 'keep me' });
    for (let count = 0; count < 120; count++) {
      server.wait(10_000);
      ann.do('message', { player: bob, text: 'spam' });
    }
    expect(server.rows('select text, count(*) as kept from messages group by text')).toEqual([
      { text: 'keep me', kept: 1 },
      { text: 'spam', kept: 100 },
    ]);
  });
});
