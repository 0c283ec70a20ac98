import { describe, expect, it } from 'vitest';
import { Custody } from '../../src/db/custody.js';
import { heroWithId } from '../../src/db/heroes.js';
import { bundledWorld } from '../../src/world/bundled.js';
import { Server } from '../players.js';
import { adventurer, typist } from '../world/adventurer.js';
import { load } from '../world/drafts.js';

async function expectAnswer(world, lines, answer, language = 'en') {
  const { say } = adventurer(world, language);
  const type = typist(world, language);
  let typed;
  for (const line of lines.split('; ')) typed = await type(line);
  for (const { text } of [lines.split('; ').map(say).at(-1), typed]) expect(text).toMatch(answer);
}

describe('a deed in other words than its label’s', () => {
  const { world } = load(`
languages: [en, es, pt-BR]
start: { place: hall, items: [key, oil] }
items: { key: { name: Key }, oil: { name: Oil } }
people: { cook: { topics: { soul: { label: Sell her your soul, effects: { add: debts }, say: Sold. }, rum: { label: The smuggler, secret: yes, say: Hush. } } } }
verbs: { brave: , choose: , ring: { synonyms: [pull] }, pull: { otherwise: It pulls back. }, answer: { synonyms: [who is there] }, ride: }
places:
  hall:
    look: A sign hangs here.
    people: cook
    exits: { to: tower, label: South }
    scenery:
      elf: { name: { en: Elf Envoy, es: Enviada elfa, pt-BR: Enviada Elfa } }
      blood-elf: { name: { en: Blood Elf Envoy, es: Enviada elfa de sangre, pt-BR: Enviada Elfa de Sangue } }
      bell: { name: Bell }
      gate: { name: Gate }
      cart: { name: Cart }
    actions:
      - verb: choose
        objects: blood-elf
        label: { en: Hand the pen to the blood elf, es: Dar la pluma a la elfa de sangre, pt-BR: Dar a pena à elfa de sangue }
        say: In red.
      - verb: choose
        objects: elf
        label: { en: Hand the pen to the elf, es: Dar la pluma a la elfa, pt-BR: Dar a pena à elfa }
        say: Lightly.
      - { verb: ring, objects: bell, say: Dong. }
      - { verb: brave, objects: gate, label: Enter the tomb, say: Entombed. }
      - { verb: brave, objects: cart, label: Kill the dog, say: Yelp. }
      - { verb: brave, objects: bell, label: Look at the bell through the gate, say: Barred. }
      - { verb: use, objects: [key, cook], secret: yes, say: Stabbed. }
      - { verb: answer, objects: gate, label: Ask who it is, say: Mother. }
      - { verb: ride, objects: cart, label: Ride the cart, say: Whee. }
      - { verb: use, objects: [key, gate], label: Unlock the iron gate, say: Click. }
      - { verb: use, objects: [oil, cart], label: Burn the cart, say: Glug. }
      - { verb: use, objects: bell, label: Read the sign, say: Cursed. }
      - { verb: talk, objects: elf, secret: yes, say: Not first. }
  tower: { name: Old North Tower, exits: hall }
`);

  it.each([
    ['en', 'give the pen to the elf', 'Lightly.'],
    ['en', 'offer pen to blood elf', 'In red.'],
    ['es', 'dale la pluma a la elfa', 'Lightly.'],
    ['es', 'entrega la pluma a la elfa de sangre', 'In red.'],
    ['pt-BR', 'dê a pena à elfa', 'Lightly.'],
    ['pt-BR', 'entregue a pena à elfa de sangue', 'In red.'],
    ['en', 'pull bell', 'Dong.'],
    ['en', 'enter the cart', 'Whee.'],
    ['en', 'who is there?', 'Mother.'],
    ['en', 'ring', 'Dong.'],
    ['en', 'look at bell through gate', 'Barred.'],
    ['en', 'I would sell my soul for less', 'Sold.'],
    ['en', 'ask cook about the smuggler', 'Hush.'],
    ['en', 'open the gate with the key', 'Click.'],
    ['en', 'talk to the elf envoy', 'Not first.'],
  ])('is done for %s “%s”', (language, line, answer) => expectAnswer(world, line, answer, language));

  it.each([
    ['choose', 'Nothing happens'],
    ['pull gate', 'It pulls back.'],
    ['x sign', 'no more to that'],
    ['kick the gate with the key', /^(?!.*Click)/s],
    ['talk to the cart', 'go unanswered'],
    ['put oil on cart', /^(?!.*Glug)/s],
    ['pay the elf', /^(?!.*Lightly)/s],
    ['I will not sell my soul', /^(?!.*Sold)/s],
    ['inventory please', 'Oil'],
    ['u', 'no way to "up"'],
    ['n', 'no way to "n"'],
    ['give key to cook', 'lets you keep it'],
    ['put key on cook', /^(?!.*Stabbed)/s],
    ['exit tomb', /^(?!.*Entombed)/s],
    ['slap the dog', /^(?!.*Yelp)/s],
    ['soul?', 'nothing to say'],
    ['talk to the smuggler', 'Nobody called'],
  ])('is not done for “%s”', (line, answer) => expectAnswer(world, line, answer));
});

describe('a riddle', () => {
  const { world } = load(`
start: { place: study, items: coin }
items: { coin: { name: Coin } }
verbs: { dial: }
places:
  study:
    exits: cellar
    scenery: { stool: { name: Footstool, text: Round. } }
    actions: { verb: say, answers: [footstool, my wooden leg], say: Right., wrong: Wrong. }
  cellar:
    exits: study
    scenery: { safe: { name: Safe } }
    actions: { verb: dial, objects: safe, answers: [119], say: Right., wrong: Wrong. }
`);

  it.each([
    ['the pumpkin is the footstool', 'Right.'],
    ['say it was made with a wooden leg', 'Right.'],
    ['say the footstool or the piano', 'Wrong.'],
    ['look at the footstool', 'Round.'],
    ['it is not really the footstool', /^(?!.*Right)/s],
    ['what colour is the footstool?', /^(?!.*Right)/s],
    ['say; the pumpkin is the footstool', 'Right.'],
    ['I want to examine the footstool', /^(?!.*(Right|Wrong))/s],
    ['I look at it', /^(?!.*Wrong)/s],
    ['anywhere but the footstool', /^(?!.*Right)/s],
    ['cellar; 119 then drop coin', /Right.*Coin/s],
    ['cellar; wait 5 minutes', 'A moment goes by'],
    ['cellar; drop 119 coins', /^(?!.*Right)/s],
    ['cellar; drop coin then dial 119', /Coin.*Right/s],
    ['a hint', 'Type what you do'],
    ['give me a hint', 'Type what you do'],
    ['cellar; put 119 in the safe', 'Right.'],
    ['cellar; try 116', 'Wrong.'],
    ['cellar; dial 118 119 120', 'Wrong.'],
    ['cellar; save 116', 'Saved'],
  ])('answers “%s” with “%s”', (lines, answer) => expectAnswer(world, lines, answer));
});

const CELLAR =
  'w; n; remove helmet; ask about cellar; open drawer; take candle; n; take lantern; put candle in lantern; s; d';
const READY = 'west; north; north; wear boots; north; x prints; east; x chart';

it.each([
  ['en', 'w; n; ask cook about soup', 'looks at your helmet'],
  ['en', 'w; n; remove helmet; ask cook about soup', 'sooner boil the vicar'],
  ['en', 'w; n; remove helmet; ask permission to see the cellar', 'Take a light'],
  ['en', 'ask where he was last night', 'with gout'],
  ['en', 'talk to the vicar', 'Nobody called'],
  ['en', 'what about the pumpkin ?', 'never a cross word'],
  ['en', `${READY}; go kitchen; who should I accuse?`, 'looks at your helmet'],
  ['en', 'w; n; open drawer; take candle; n; take lantern; put the candle lantern', 'police match'],
  ['es', 'o; n; abre el cajón; n; toma el farol; s; toma la vela; métela en el farol', /cerilla|fósforo/],
  ['pt-BR', `${READY}; go study; acuse o coronel; diga perna de pau; a abóbora está no banquinho`, 'chocalh'],
  ['en', 'thanks', 'civil'],
  ['es', 'pídele la llave', 'bolsillo'],
  ['es', 'o; n; ¿oyó algo anoche?', 'casco'],
  ['en', `${CELLAR}; dial 119; open strongbox; read bill; take bill; score`, 'Clues: 1 of 7'],
  ['en', `${CELLAR}; dial 119; open strongbox; read bill; score`, 'Clues: 1 of 7'],
  ['en', 'I accuse the colonel', 'three clues'],
  ['en', 'ask colonel for a hint', 'Irrelevant'],
  ['es', '¿y usted dónde estaba anoche?', 'gota'],
  ['es', 'o; toma el paraguas; examínalo', 'medianoche'],
  ['es', 'o; toma el paraguas; pregunta por el paraguas; tiene que ser duro quedar siempre segundo', '🔎'],
  ['es', 'cuéntame algo de la calabaza', 'libras'],
  ['pt-BR', 'o; como vai o coronel?', 'móvel'],
  ['es', 'acusa al coronel', 'tres pistas'],
  ['es', 'háblame de la Duquesa', 'libras'],
  ['pt-BR', 'acuse o coronel', 'três pistas'],
  ['pt-BR', 'o; n; tire o capacete; posso descer ao porão?', 'Leve uma luz'],
  ['en', 'ask whether it will rain', 'Irrelevant'],
])('in The Duchess, %s “%s” is answered with “%s”', (language, lines, answer) =>
  expectAnswer(bundledWorld('duchess'), lines, answer, language),
);

it('takes a holder that is named first', () =>
  expectAnswer(
    bundledWorld('student-flat'),
    'коридор; комната; взять всё; положить в рюкзак ключи',
    'ключи: теперь внутри',
    'ru',
  ));

it.each([
  ['es', 'mothers-room', 'muéstrale la tregua a Madre', 'promise-made'],
  ['pt-BR', 'mothers-room', 'mostre a trégua à Mãe', 'promise-made'],
  ['es', 'the-door', '¿quién es?', 'door-answered'],
  ['pt-BR', 'the-door', 'pergunte quem é', 'door-answered'],
  ['es', 'treaty-table', 'dale la pluma al orco', 'orc-signed'],
  ['pt-BR', 'treaty-table', 'entregue a pena ao orc', 'orc-signed'],
  ['es', 'thorn-curtain', 'toca el arpa', 'thorns-asleep'],
  ['pt-BR', 'thorn-curtain', 'toque a harpa', 'thorns-asleep'],
  ['es', 'dawn-chapel', 'tira de la cuerda del búho', 'owl-rung'],
  ['pt-BR', 'dawn-chapel', 'puxe a corda da coruja', 'owl-rung'],
  ['es', 'the-shambles', 'abre la puerta con la llave', 'larder-open'],
])('in Arcanum, %s at %s, “%s” sets %s', (locale, location, text, flag) => {
  const server = new Server();
  const ann = Object.assign(server.hero('Ann'), { locale });
  new Custody(server.db, bundledWorld('arcanum'), server.now).move(heroWithId(server.db, 1), 'action', ({ state }) => {
    state.location = location;
    state.progress.kills.mother = 1;
    Object.assign(state.player.inventory, { 'the-truce': 1, 'cradle-harp': 1, 'spare-bowstring': 1, 'larder-key': 1 });
  });
  ann.do('do', { text });
  expect(ann.state.progress.flags).toContain(flag);
});
