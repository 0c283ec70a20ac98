import { expect, test } from 'vitest';
import { diceFor } from '../../src/engine/rolls.js';
import { bundledWorld, worldPath } from '../../src/world/bundled.js';
import { loadPath } from '../../src/world/load.js';
import { concernsOf, optionsAt } from '../../src/world/simulation/options.js';
import { Run } from '../../src/world/simulation/run.js';
import { playOn, simulate } from '../../src/world/simulation/simulate.js';
import { clickIds } from '../players.js';
import { adventurer } from './adventurer.js';

const world = bundledWorld('duchess');

const SOLUTIONS = {
  en: `w; take umbrella from the stand; ask vicar about it; second place must be hard; n; take helmet off;
    ask cook about the cellar; open drawer and take all; n; put boots on; get lantern then put the candle in it; n;
    x prints; x leeks; ask tibbs about leeks; e; read chart; go to the kitchen and down; x sacks; dial 119 on the safe; open it;
    take all; wear helmet; go study; accuse the colonel; your wooden leg; she is under the rug; they meant to cut her open`,
  ru: `идти в прихожую; достать зонт из стойки; спросить викария о зонте; тяжело быть вторым; на кухню; снять шлем;
    спросить кухарку про погреб; открыть ящик и взять свечу; с; надень сапоги; взять фонарь; вставить свечу в фонарь;
    выйти в огород; осмотреть следы; посмотреть на лук; спросить садовника о луке; в теплицу; прочитать таблицу;
    вернуться на кухню, потом спуститься в погреб; осмотреть мешки; наберите 119; открой сейф; взять всё из сейфа; надеть шлем; иди в кабинет;
    обвинить полковника; вашей деревянной ногой; она под пледом; её собирались разрезать`,
  bg: `отиди в антрето; извади чадъра от стойката; попитай пастора за чадъра; тежко е да си втори; на север;
    свали каската; попитай готвачката за мазето; отвори чекмеджето и вземи свещта; с; обуй ботушите; вземи фенера;
    сложи свещта в него; излез в градината; разгледай стъпките; виж праза; питай градинаря за праза; на изток;
    прочети таблицата; върни се в кухнята и слез в мазето; огледай торбите; набери 119; отвори касата; вземи всичко; сложи си каската;
    иди в кабинета; обвини полковника; от дървения ви крак; под одеялото; щели са да я разрежат`,
};

test('has no fights and no warnings, and the simulation reaches all four endings', () => {
  expect([world.monsters.size, loadPath(worldPath('duchess')).warnings()]).toEqual([0, []]);
  expect(simulate(world, null)).toMatchObject({ finished: true, endings: ['law', 'soup', 'martyr', 'traffic'] });
});

test.each(Object.entries(SOLUTIONS))('is solved by typing in %s, with every clue and no blunder', (language, lines) => {
  const { player, say } = adventurer(world, language);
  for (const line of lines.split(/;\s+/)) {
    const { refusal, text } = say(line);
    expect(refusal && `${line}: ${text}`).toBeUndefined();
  }
  expect(player.state.progress).toMatchObject({ ending: 'soup' });
  expect(player.state.progress.counters).toEqual({ clues: 7 });
});

test('is solved by clicking, and no button, menu or suggestion shows an answer', () => {
  const { player, server } = adventurer(world);
  const route = `Hall; Kitchen; Bag; Take off Police Helmet; Talk to Mrs Pike the Cook; May I see the cellar?; Kitchen;
    Look at Drawer; Open Drawer; Take Candle; Back Porch; Equip Garden Boots; Take Lantern; Bag;
    Lantern; Candle; Garden; Look at Footprints; Glasshouse; Look at Weight Chart; Garden; Back Porch; Kitchen; Cellar;
    Look at Strongbox; Dial a number=118; Dial a number=119; Look at Strongbox; Open Strongbox; Take Judges' Letter; Bag;
    Equip Police Helmet; Kitchen; Hall; Study; Talk to Colonel Blythe; I accuse you!; Say what made them=peg leg;
    Say where she is=the footstool; They meant to cut her open`;
  let reply = player.do('look');
  for (const step of route.split(/;\s+/)) {
    const [label, answer] = step.split('=');
    const { id } =
      clickIds(reply.payload).find((entry) => entry.label === label) ?? expect.fail(`No ${label} in ${reply.labels}`);
    reply = player.press(id);
    if (answer) {
      const { control } = reply.screen.form;
      reply = player.try(control.command, { ...control.args, answer }, { click: reply });
    }
    expect(reply.refusal && `${step}: ${reply.text}`).toBeUndefined();
    expect(JSON.stringify([reply.payload, player.suggest('do', 'text')]).replaceAll(player.id, '')).not.toMatch(
      /119|wooden|peg/i,
    );
  }
  expect([reply.text, reply.labels]).toEqual([
    expect.stringContaining('You have won.'),
    ['Undo', 'Start again', 'More'],
  ]);
  expect(player.refused('go', { to: 'hall' })).toBe('story-over');
  expect(player.click(reply, 'Undo').refusal).toBeUndefined();
  expect(player.state.progress.ending).toBeNull();
  player.click(player.click(reply, 'Start again'), 'Confirm');
  player.do('look');
  expect(player.state).toMatchObject({
    player: { inventory: { notebook: 1, helmet: 1 } },
    progress: { worn: ['helmet'], flags: [] },
  });
  server.expectBalanced();
});

test.each([1, 2, 3])('can be won after any moves that do not end it (seed %i)', (seed) => {
  const [run, dice, concerns] = [new Run(world, null, seed), diceFor(seed, 'duchess', 0), concernsOf(world)];
  for (let move = 0; move < 150; move++) {
    const next = run.imagine(run.state, dice.pick(optionsAt(world, run.state, concerns)));
    if (next && !next.progress.ending) run.state = next;
  }
  expect(playOn(run, undefined, true).finished).toBe(true);
});
