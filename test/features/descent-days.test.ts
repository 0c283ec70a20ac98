import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/engine/calendar.js';
import {
  BARROW,
  barrowWith,
  begin,
  fallIn,
  findWidths,
  finish,
  inBarrow,
  playOut,
  toRoom,
  upload,
  uploaded,
} from './descents.js';

const seeds = (server) => server.rows('select seed from descents order by id').map(({ seed }) => seed);
const told = (screens, { name }) => screens.slice(0, -1).map(({ text }) => text.replaceAll(name, ''));

describe('a missed day', () => {
  it('has a seed of each member’s own, which is not the day’s', () => {
    const { server, ann, bob, cy } = inBarrow();
    finish(ann);
    server.wait(DAY_MS);
    for (const player of [bob, cy]) begin(player, { day: 'yesterday' });
    begin(ann);
    expect(new Set(seeds(server)).size).toBe(4);
  });
});

describe('a day’s dungeon', () => {
  const recast = (name, health) =>
    barrowWith({
      monsters: { ...BARROW.monsters, rat: { health, offence: 1 }, king: { health, offence: 3 } },
      encounters: Object.fromEntries(
        Object.entries(BARROW.encounters).map(([id, group]) => [id, { ...group, name: `${name} ${group.name}` }]),
      ),
      omens: { [name.toLowerCase()]: { name } },
    });
  const PLAGUE = `id: plague
extends: barrow
monsters: { rat: { health: 47 } }
encounters: { giant: { name: Plague Giant } }
omens: { calm: { name: Plague }, gale: { name: Plague } }
`;

  async function removePlague({ admin }) {
    const asked = await admin.ask('admin world remove', { world: 'plague' });
    const { command, args } = asked.controls.find(({ style }) => style === 'danger');
    const request = admin.request(command, args, { click: { owner: admin.id, stamp: asked.screen.stamp ?? '' } });
    const reply = admin.answer(await admin.server.game.respond(request));
    expect(reply.refusal && reply.text).toBeUndefined();
  }

  it.for([
    { change: 'an upload', texts: [recast('Red', 41)], omen: 'Red', door: 'Red Giant', health: 41 },
    {
      change: 'two uploads',
      texts: [recast('Red', 41), recast('Blue', 43)],
      omen: 'Blue',
      door: 'Blue Giant',
      health: 43,
    },
    { change: 'an add-on', texts: [PLAGUE], omen: 'Plague', door: 'Plague Giant', health: 47 },
    { change: 'an add-on’s removal', before: [PLAGUE], omen: '(Calm|Gale)', door: 'Giant', health: 10 },
  ])('stays as it began through $change, until the next day', async ({ before = [], texts, omen, door, health }) => {
    const { server, ann, bob, cy } = await uploaded(...before);
    const asBegun = told(playOut(ann, begin(ann)), ann);
    const opening = [begin(bob)];
    opening.push(bob.click(opening[0], /Rats$/));
    for (const text of texts ?? []) await upload(server, text);
    if (!texts) await removePlague(server);
    server.restart();
    expect(told([opening[0], ...playOut(bob, bob.do('descent daily'))], bob)).toEqual(asBegun);
    const [begunOmen] = asBegun[0].match(/(?<=Omen: )\w+/);
    for (const view of ['descent daily', 'descent board']) expect(cy.do(view).text).toContain(begunOmen);
    expect(told(playOut(cy, begin(cy)), cy)).toEqual(asBegun);

    server.wait(DAY_MS);
    const next = begin(ann);
    expect(next.text).toMatch(new RegExp(`Omen: ${omen}`));
    expect(next.labels).toContain(door);
    expect(ann.click(next, /Rats$/).text).toContain(`${health}/${health}`);
    expect(bob.do('descent replay').text).toContain(begunOmen);
  });

  it('is of the new version if nobody had gone down', async () => {
    const { server, ann } = await uploaded();
    ann.do('descent daily');
    await upload(server, recast('Red', 41));
    expect(begin(ann).labels).toContain('Red Giant');
  });

  it('stays for a run that is left open overnight', async () => {
    const { server, ann, bob } = await uploaded();
    const asBegun = told(playOut(ann, begin(ann)), ann);
    const first = begin(bob);
    server.wait(DAY_MS);
    await upload(server, recast('Red', 41));
    expect(told(playOut(bob, first), bob)).toEqual(asBegun);
  });
});

describe('a find', () => {
  it.for([
    [0, []],
    [1, [{ width: 3 }]],
    [2, [{ width: 4 }]],
    [3, [{ width: 5 }]],
  ])('has two relics and one for each guardian beaten: %i', ([guardians, widths]) => {
    const { server, ann } = inBarrow();
    toRoom(ann, [2, 3, 5, 6][guardians]);
    if (guardians < 3) ann.do('descent abandon');
    expect(findWidths(server)).toEqual(widths);
  });

  it('offers all of its relics to a hero of the first level', () => {
    const { ann } = inBarrow();
    finish(ann);
    const offered = ann.do('relic find').labels.filter((label) => label.split(' ')[0].toLowerCase() in BARROW.relics);
    expect([ann.sheet.level, offered.length]).toEqual([1, 5]);
  });
});

describe('a door', () => {
  const altar = {
    name: 'Altar',
    text: 'It is warm.',
    choices: [
      { label: 'Bleed', health: '-10%', offence: 5 },
      { label: 'Pray', gamble: { chance: '60%', win: { obols: 7 }, lose: { defence: -1 } } },
    ],
  };
  const stalls = {
    rest: [
      { label: 'Train', offence: 2 },
      { label: 'Read', uses: 'restore' },
    ],
    pedlar: [
      { item: 'tea', obols: -10 },
      { relic: 1, obols: -25 },
    ],
  };

  function doorTo(kind) {
    const { ann } = inBarrow({ events: { altar } }, { ...stalls, rooms: [kind, 'guardian'] });
    const door = begin(ann);
    return { listed: door.text.match(/(?<=^• ).*/gm), inside: ann.click(door, door.labels[0]) };
  }

  it('to an event shows each bargain, and both sides of a gamble', () => {
    expect(doorTo('event').listed).toEqual(['❤️ −10 · ⚔️ +5', '🎲 60%: 👛 +7 / 🛡️ −1']);
  });

  it('to a camp shows each way to rest', () => {
    expect(doorTo('rest').listed).toEqual(['⚔️ +2', 'all spells and heals return']);
  });

  it('to the pedlar shows the wares that are inside, with their prices', () => {
    const { listed, inside } = doorTo('pedlar');
    expect(listed).toEqual([expect.stringMatching(/Tea · 👛 −10$/), expect.stringMatching(/ · 👛 −25$/)]);
    for (const ware of listed) expect(inside.text).toContain(ware);
  });
});

describe('strata', () => {
  it('follow each other as the gate tells, each with its own groups and guardian', () => {
    const { ann } = inBarrow();
    const [first, second, third] = ann
      .do('descent daily')
      .text.match(/🪜 (.*)/)[1]
      .split(' → ');
    const doors = playOut(ann, begin(ann)).filter(({ text }) => /Pick a door|One way on/.test(text));
    expect(new Set([first, second, third])).toEqual(new Set(['Cellar', 'Sewer', 'Tomb']));
    expect(doors.map(({ labels, text }) => [labels[0], text.match(/The rule of the (\w+)/)[1]])).toEqual([
      [`${first} Rats`, first],
      [`${first} King`, first],
      [`${second} Rats`, second],
      [`${second} King`, second],
      [`${third} King`, third],
    ]);
  });

  it('are not needed for a Descent, nor are vows or bones', () => {
    const { server, ann } = inBarrow({ strata: undefined, vows: undefined }, { bones: undefined });
    const screens = [ann.do('descent daily'), ...playOut(ann, begin(ann))];
    expect(screens.at(-1).text).toContain('You reach the bottom');
    expect(screens.map(({ text }) => text).join()).not.toMatch(/🪜|⛓️|🦴/u);
    expect([ann.sheet.gold, findWidths(server)]).toEqual([15, [{ width: 5 }]]);
  });

  it('are not needed by a stored run that has none, in a day that has no dungeon', () => {
    const { server, ann } = inBarrow();
    ann.click(toRoom(ann, 2), /King$/);
    server.db.$client.exec(
      "delete from dungeons; update descents set run = json_remove(run, '$.strata', '$.bones', '$.vow')",
    );
    server.restart();
    const screens = playOut(ann, ann.do('descent daily'));
    expect(screens.at(-1).text).toContain('You reach the bottom');
    expect(screens.map(({ text }) => text).join()).not.toMatch(/🪜|🦴/u);
    expect(ann.sheet.gold).toBe(15);
  });
});

describe('the next day', () => {
  it('tells in the news who fell to what, and what the winner had', () => {
    const { server, ann, bob, cy } = inBarrow();
    const spoils = playOut(ann, begin(ann)).filter(({ text }) => text.includes('Take one'));
    fallIn(bob, 3);
    fallIn(cy, 1);
    server.wait(DAY_MS);
    const { text } = ann.do('news');
    expect(text).toContain('Deepest: Ann');
    expect(text).toContain(`🎒 Knight: ${spoils[0].labels[0]}, ${spoils[2].labels[0]}, Hex`);
    expect(text).toMatch(/💀 Giant stopped Bob(,| and) Cy/);
    expect(text).toContain('the bones of Bob');
  });

  it('replays a winner who went through strata and bones under a vow', () => {
    const { server, ann, bob } = inBarrow();
    finish(ann);
    fallIn(bob, 3);
    server.wait(DAY_MS);
    const toBones = playOut(ann, begin(ann, { vow: 1 }), ({ labels }) => labels.includes('Bones: Bob'));
    const screens = [...toBones, ...playOut(ann, ann.click(toBones.at(-1), 'Bones: Bob'))];
    server.wait(DAY_MS);
    const replayed = [bob.do('descent replay')];
    while (replayed.length < screens.length) replayed.push(bob.click(replayed.at(-1), replayed.at(-1).labels[0]));
    const shown = (replies) => replies.slice(0, -1).map(({ screen }) => [screen.title, screen.text, screen.footer]);
    expect(shown(replayed)).toEqual(shown(screens));
    expect(replayed[toBones.length - 1].labels[0]).toBe('Bones: Bob');
    expect(replayed.at(-1).text).toContain('5/5 · ⛓️1');
  });
});
