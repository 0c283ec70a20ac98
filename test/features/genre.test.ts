import { describe, expect, it } from 'vitest';
import { unexaminedAt } from '../../src/features/explore/parser/unexamined.js';
import { LANGUAGES, translator } from '../../src/i18n/catalogue.js';
import { BUNDLED, bundledWorld } from '../../src/world/bundled.js';
import { simulate } from '../../src/world/simulation/simulate.js';
import { GAME_VERBS, PLAIN_VERBS } from '../../src/world/words.js';
import { adventurer, typist } from '../world/adventurer.js';
import { check, load } from '../world/drafts.js';

const SOURCE = `
start: { place: hall, items: coin }
items: { coin: { name: Coin }, lamp: { name: Lamp }, hat: { name: Hat, wearable: yes }, key: { name: Key } }
people: { cook: { name: Cook, topics: { soup: { label: About soup, say: Thin. } } } }
verbs: { xyzzy: , tickle: }
actions:
  - { verb: sing, say: Flat everywhere. }
  - { verb: xyzzy, secret: yes, say: Whoosh. }
  - { verb: tickle, objects: cook, say: Hee. }
places:
  hall:
    look: A clock ticks over the stove. The key is elsewhere.
    people: cook
    items: [lamp, hat]
    scenery: { rug: { name: Rug }, lamp-hook: { name: Bracket } }
    details: { stove: It is cold., wick: { name: Lamp Wick, text: Frayed. } }
    actions:
      - { verb: smell, say: Soup. }
      - { verb: tickle, objects: [coin, stove], say: Clink. }
      - { verb: push, objects: rug, effects: { add: score }, say: A trapdoor. }
      - { verb: search, objects: rug, say: Dust. }
      - { verb: use, objects: coin, label: Save the princess, say: Saved her. }
      - { verb: use, objects: rug, label: Fly away, when: { has: key }, say: Off. }
    exits:
      - { to: yard, direction: north }
      - { label: Front Door, refusal: "Nailed shut, {score} times." }
  yard:
    items: key
    exits: hall
    actions: { verb: say, answers: [map, echo], say: Right., wrong: { effects: { add: misses }, say: Wrong. } }
`;
const { world } = load(SOURCE);

async function answers(lines, inWorld = world) {
  const { say } = adventurer(inWorld);
  const type = typist(inWorld);
  let typed;
  for (const line of lines) typed = await type(line);
  return [lines.map(say).at(-1).text, typed.text];
}

it.each([
  ['wait', 'A moment goes by'],
  ['listen to the clock', 'You hear nothing'],
  ['knock on door', 'Nobody answers'],
  ['smell', 'Soup.'],
  ['n; smell', 'Your nose'],
  ['n; sing', 'Flat everywhere.'],
  ['move rug', 'A trapdoor.'],
  ['move bracket', 'You push.'],
  ['look under rug', 'Dust.'],
  ['look under lamp', 'Lamp'],
  ['kiss cook', 'Cook would rather you did not'],
  ['attack cook', 'Cook would rather you did not'],
  ['touch', 'half a sentence'],
  ['touch piano', 'You see no "piano"'],
  ['give coin to cook', 'lets you keep it'],
  ['give cook the coin', 'lets you keep it'],
  ['give key to cook', 'You carry no "key"'],
  ['cook, is there soup?', 'Thin.'],
  ['ask her for soup', 'Thin.'],
  ['tell cook about the hot soup', 'Thin.'],
  ['x me', 'You are all there'],
  ['x stove', 'It is cold.'],
  ['x lamp wick', 'Frayed.'],
  ['x clock', 'no more to that'],
  ['x ceiling', 'no more to that'],
  ['x key', 'You see no "key"'],
  ['take clock', 'better left'],
  ['take coin', 'You have that already'],
  ['open front door', 'Nailed shut, 0 times.'],
  ['look north', 'leads on to: yard'],
  ['enter yard', 'Key'],
  ['exits', 'yard (north), Front Door'],
  ['leave', 'yard (north), Front Door'],
  ['back', 'not come from anywhere'],
  ['n; take key; go back', 'A clock ticks'],
  ['push rug; g; again; score', 'Score: 3'],
  ['push rug; wait; g; score', 'Score: 1'],
  ['n; leave the yard', 'A clock ticks'],
  ['long live the cook', 'means nothing'],
  ['x hat; x lamp; wear it', 'Equipped: Hat'],
  ['lock door coin', 'no need to lock'],
  ['x the hat of the cook', 'Hat'],
  ['is there any soup left?', 'Thin.'],
  ['use coin on stove', 'Clink.'],
  ['take lamp; g', 'You have that already'],
  ['n; undo', 'A clock ticks'],
  ['save; n; restore', 'A clock ticks'],
  ['restart', 'Start the story again?'],
  ['help', 'Type what you do'],
  ['map', 'Places found'],
  ['fly away', 'not the moment'],
  ['tickel cook', 'Did you mean: tickle?'],
  ['exmaine rug', 'Did you mean: examine?'],
  ['n; say map', 'Right.'],
])('“%s” is answered with “%s”, by /do and at a keyboard', async (lines, answer) => {
  for (const text of await answers(lines.split('; '))) expect(text).toContain(answer);
});

it.each(['xyzzz', 'admen', 'frobnicate', 'x cat'])('“%s” gets no suggestion', async (line) => {
  for (const text of await answers([line])) expect(text).toMatch(/^(?!.*Did you mean).*(means nothing|see no)/s);
});

it('lists no detail, and of the plain verbs offers only those that change something', () => {
  const { player } = adventurer(world);
  const seen = JSON.stringify([player.do('look').payload, player.suggest('do', 'text')]);
  expect(seen).toContain('Push Rug');
  expect(seen).not.toMatch(/Wick|Search Rug|Smell/);
});

it('leaves a word about the game to the story where it begins a label', () => {
  expect(adventurer(world).say('save princess').text).toContain('Saved her.');
});

it('takes a yes only straight after the question', async () => {
  expect((await answers(['n', 'restart', 'wait', 'y']))[1]).toContain('good to have that settled');
});

it('repeats nothing for another player, or after a move that was no sentence', async () => {
  expect((await answers(['take lamp', 'as Bob', 'g']))[1]).toContain('no sentence to repeat');
  const { say, player } = adventurer(world);
  say('push rug');
  player.do('take', { item: 'lamp' });
  expect(say('g').refusal).toBe('nothing-to-repeat');
});

describe('beside the usual verbs, a world keeps', () => {
  const { world: own } = load(`
start: deck
items: { coin: { name: Coin }, mitts: { name: Mitts, wearable: yes }, box: { name: Box, container: yes }, gem: { name: Gem } }
people:
  guard:
    otherwise: Eh?
    topics:
      moon: { label: the silver moon rises, secret: yes, say: Pass. }
      duel: { label: I challenge you, effects: { add: wounds }, say: Ouch. }
      rum: { label: Thanks for the rum, say: Welcome. }
places:
  deck:
    people: guard
    items: [coin, mitts, box, { item: gem, in: box }]
    exits: [hold, { to: vault, when: { has: gem } }]
    actions:
      - { verb: take, objects: gem, say: Not here. }
      - { verb: take, when: { wearing: mitts }, say: Not in mitts. }
      - { verb: use, objects: coin, label: Throw the coin overboard, say: Splash. }
  hold: { look: Bilge., exits: deck }
  vault: { exits: deck }
`);

  it.each([
    ['its secrets', 'ask guard about silver spoon', 'Eh?'],
    ['its deeds', 'ask guard how to avoid a challenge', 'Eh?'],
    ['its labels', 'say thanks for the rum', 'Welcome.'],
    ['its loose labels', 'take coin; throw coin', 'Splash.'],
    ['its exits', 'hold', 'Bilge.'],
    ['what can be worn', 'wear mitts', 'Equipped: Mitts'],
    ['what can be carried off', 'take box; hold; take gem', 'Taken: Gem'],
  ])('%s', async (_, lines, answer) => {
    for (const text of await answers(lines.split('; '), own)) expect(text).toContain(answer);
  });
});

it('starts a story again at its first screen', async () => {
  expect((await answers(['n', 'restart', 'yes']))[1]).toContain('A clock ticks');
});

describe.each(LANGUAGES)('in %s', (language) => {
  const wordsFor = (verb) => translator(language)(`words-${verb}`).split(', ');

  it('every word for a plain verb is understood', () => {
    const { say } = adventurer(world, language);
    const lines = PLAIN_VERBS.flatMap(wordsFor).map((word) => `${word} bracket`);
    const understood = ['no-way', 'not-carried', 'nothing-to-fight', undefined];
    expect(
      lines.filter(
        (line) =>
          ![...understood, ...PLAIN_VERBS.map((verb) => `plain-${verb}`), 'which-thing'].includes(say(line).refusal),
      ),
    ).toEqual([]);
  });

  it('no word about the game is taken for the answer to a riddle', () => {
    const { say, player } = adventurer(world, language);
    for (const word of [...GAME_VERBS, 'wait'].flatMap(wordsFor)) {
      if (player.state.location !== 'yard') player.do('go', { to: 'yard' });
      expect(say(word).text, word).not.toMatch(/Right\.|Wrong\.|means nothing/);
    }
    expect(player.state.progress.counters).toEqual({});
  });
});

it('takes the small words round an answer in a riddle’s form too', () => {
  const { player, say } = adventurer(world, 'pt-BR');
  say('norte');
  const { command, args } = say('say').screen.form.control;
  const click = { owner: null, stamp: say('say').stamp };
  expect(player.try(command, { ...args, answer: 'é o seu echo' }, { click }).text).toContain('Right.');
});

it('takes no command for an answer at the prompt of a riddle', async () => {
  const type = typist(world);
  for (const line of ['n', 'say', 'score', 'say', 'wait', 'say'])
    expect((await type(line)).text).not.toContain('Wrong.');
  expect((await type('map')).text).toContain('Right.');
});

describe('wearing from the floor', () => {
  const flat = (guard, more = '') => `
start: room
${more}
items: { bag: { name: Bag, wearable: yes }, keys: { name: Keys } }
actions: [{ verb: take, when: { not: { ${guard}: bag } }, say: Nowhere to put it. }]
places:
  room: { items: [bag, keys], exits: [{ to: street, when: { has: keys }, refusal: Locked. }] }
  street: { exits: room }
`;

  it('is one move with one reply, which a guard that asks for that very thing does not stop', () => {
    const { say, world: made } = adventurer(flat('wearing'));
    expect(say('take keys').text).toContain('Nowhere to put it.');
    expect(say('wear bag').text).toMatch(/\nEquipped: Bag, from where it lay\.\nAnn/);
    expect(say('take keys').text).toContain('Taken: Keys');
    expect(simulate(made, null).finished).toBe(true);
  });

  it.each(['equipped', 'equipped-from-floor'])('is worded by the reply %s', (key) => {
    const { text } = adventurer(flat('wearing', `replies: { ${key}: "On goes {item}." }`)).say('wear bag');
    expect(text).toMatch(/\nOn goes Bag\.\nAnn/);
  });

  it('is known to the check, which names a guard that keeps its own key', () => {
    expect(check(flat('has')).messages).toEqual([expect.stringMatching(/"street".*"keys"/)]);
  });
});

it.each([
  ['use key on rug', 'No key on you.'],
  ['use piano harp', 'No piano on you.'],
  ['use coin on harp', 'No harp in sight.'],
])('“%s” gets the author’s own “%s”', async (line, answer) => {
  const worded = load(
    `${SOURCE}replies: { use-not-carried: "No {name} on you.", use-not-seen: "No {name} in sight." }`,
  );
  for (const text of await answers([line], worded.world)) expect(text.toLowerCase()).toBe(answer.toLowerCase());
});

it('warns of a misspelt counter in any text, with its line', () => {
  const { warnings } = load(SOURCE.replace('{score}', '{scor}'));
  expect(warnings()).toMatchObject([{ code: 'fault-counter', line: 26, facts: { name: 'scor' }, suggestion: 'score' }]);
});

it('lists what a description names and nobody can examine, which is nothing in a bundled world', () => {
  const listed = (each) =>
    [...each.places.values()].flatMap((place) =>
      unexaminedAt({ t: translator(each.languages[0]), world: each }, place),
    );
  expect(listed(world)).toEqual(['clock ticks', 'key']);
  expect([...BUNDLED.keys()].map(bundledWorld).flatMap(listed)).toEqual([]);
});

it('reports a dead end with the moves that lead to it, which can be typed', async () => {
  const { world: trap } = load(`
start: hall
items: { fuse: { name: Fuse } }
places:
  hall: { items: fuse, exits: [shed] }
  shed:
    exits: [hall, attic]
    actions: [{ verb: burn, objects: fuse, effects: { add: burnt, set: smoke }, say: Fizz. }]
  attic:
    exits: shed
    actions: [{ verb: jump, when: { atMost: { burnt: 0 } }, effects: { end: free } }]
endings: { free: { won: yes, text: Free. } }
`);
  const { finished, deadEnd } = simulate(trap, null);
  expect([finished, deadEnd]).toEqual([true, ['take fuse', 'go shed', 'burn fuse']]);
  expect((await answers(deadEnd, trap))[1]).toContain('Fizz.');
  expect(simulate(bundledWorld('duchess'), null).deadEnd).toBeUndefined();
});

it('tells a detective who accuses too early why not, and counts no word about the game as a blunder', async () => {
  const duchess = bundledWorld('duchess');
  for (const text of await answers(['accuse colonel'], duchess)) expect(text).toContain('Not yet.');
  for (const text of await answers(['give notebook to colonel'], duchess)) expect(text).toContain('lets you keep it');
  for (const text of await answers(['w', 'talk to colonel'], duchess)) expect(text).toContain('Nobody called');
  for (const text of await answers(['wait', 'g', 'score'], duchess)) expect(text).toContain('Blunders: 0 of 3');
});
