import { enemiesOf } from '../../src/engine/battle/fighter.js';
import { chooseAction, playIfDue, resultOf, retreat, undecided } from '../../src/engine/battle/round.js';
import { beginDescent, beginFloor, choicesIn, choose } from '../../src/engine/descent/run.js';
import { addMonster, startBattle } from '../../src/engine/fights/arena.js';
import { beginDuel, evened } from '../../src/engine/fights/duel.js';
import { beginFight, fightRound, flee } from '../../src/engine/fights/fight.js';
import { beginRaid } from '../../src/engine/fights/raid.js';
import { newGame } from '../../src/engine/game-state.js';
import { learnableSkills } from '../../src/engine/hero/growth.js';
import { statsOf } from '../../src/engine/hero/player.js';
import { play } from '../../src/engine/play.js';
import { Refusal } from '../../src/engine/refusal.js';
import { diceFor } from '../../src/engine/rolls.js';
import { bundledWorld } from '../../src/world/bundled.js';

// Seeded battles of every kind, played by heroes who pick at random among all that they could try.

const world = bundledWorld('arcanum');
const MOST_STEPS = 120;
const idsOf = (section, fits = (_entry) => true) => [...section.values()].filter(fits).map(({ id }) => id);
const RELICS = idsOf(world.items, ({ relic }) => relic);
const POTIONS = idsOf(world.items, ({ effects }) => effects.length > 0);
const PLACED = [...new Set([...world.places.values()].flatMap(({ monsters }) => monsters.map(({ id }) => id)))];

/** A hero of any race, level and path, with spells from tomes, potions and relics. */
function anyGame(dice, level = dice.between(1, 20), relics = [dice.pick(RELICS), dice.pick(RELICS)]) {
  const state = newGame(world, 'Ann', dice.pick(idsOf(world.races)), 0);
  const { player } = state;
  Object.assign(player, { level, armed: true });
  for (let open = learnableSkills(world, player); open.length > 0; open = learnableSkills(world, player))
    player.skills.push(dice.pick(open).id);
  const taught = player.skills.flatMap((id) => world.skills.get(id).spells);
  player.spellbook = [...new Set([...player.spellbook, ...taught, dice.pick(idsOf(world.spells))])];
  player.inventory = { [dice.pick(POTIONS)]: 2 };
  player.equipment = Object.fromEntries(relics.map((id, slot) => [`relic-${slot + 1}`, id]));
  player.healthLeft = statsOf(world, player).health;
  return state;
}

/** Tries actions, sensible or not, until the rules take one. */
function anyAction(dice, battle, hero, items: string[], attempt) {
  const targets = enemiesOf(battle, hero).map(({ key }) => key);
  const friends = battle.fighters.filter((other) => other.hero && other.side === hero.side).map(({ key }) => key);
  const actions = [
    { kind: 'guard' },
    ...friends.map((target) => ({ kind: 'heal', target })),
    ...targets.flatMap((target) => [
      { kind: 'attack', target },
      { kind: 'attack', target },
      ...hero.hero.spellbook.map((spell) => ({ kind: 'attack', target, spell })),
      ...items.map((item) => ({ kind: 'item', target, item })),
    ]),
  ];
  for (;;) {
    try {
      return attempt(dice.pick(actions));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

/** Each kind gives its start, a step, which is nothing once it is over, and what a step shows. */
function solo(start) {
  return {
    begin: (dice, relics?) => start(dice, relics),
    step(dice, { state }) {
      if (!state.fight) return undefined;
      const move = (made) => play({ world, now: 0, seed: 1 }, state, made);
      if (dice.between(1, 40) === 1) return move(flee);
      const { battle } = state.fight;
      const hero = battle.fighters.find((fighter) => fighter.hero);
      return anyAction(dice, battle, hero, Object.keys(state.player.inventory), (action) =>
        move((turn) => fightRound(turn, action)),
      );
    },
    shown: ({ state: { player, location }, events }) => {
      const { log = [], ended } = events.find(({ type }) => type === 'fought') ?? {};
      return [log, ended?.outcome, ended?.battle.hurts, player.healthLeft, player.gold, player.experience, location];
    },
  };
}

function run(start) {
  return {
    begin(dice) {
      const seed = dice.between(1, 12);
      return { seed, run: start(dice, seed) };
    },
    step(dice, { seed, run: before }) {
      const choices = choicesIn(world, before);
      return choices.length > 0 ? { seed, run: choose({ world, seed }, before, dice.pick(choices)) } : undefined;
    },
    shown: ({ run: { stage, hero, trail, rounds } }) => [
      (stage.fight ?? stage).log ?? [],
      [stage.kind, stage.outcome, hero.healthLeft, hero.spent, hero.pouch, trail, rounds],
    ],
  };
}

function duel(isEven: boolean) {
  return {
    begin(dice) {
      const level = dice.between(1, 20);
      const sheets = [anyGame(dice, level).player, anyGame(dice, level).player];
      return beginDuel(world, ...(isEven ? evened(world, ...sheets) : sheets), isEven);
    },
    step(dice, before) {
      if (resultOf(before.battle) !== undefined) return undefined;
      const hero = before.battle.fighters.find((fighter) => fighter.hero && fighter.side === before.battle.turn);
      return anyAction(dice, before.battle, hero, [], (action) => chooseAction(world, before, hero.seat, action));
    },
    shown: (now) => [now.log.filter(({ type }) => type !== 'round'), resultOf(now.battle)],
  };
}

const raidResult = ({ battle }) => ({ 0: 'victory', 1: 'defeat', draw: 'defeat' })[resultOf(battle)];

const raid = {
  begin(dice) {
    const party = Array.from({ length: dice.between(2, 6) }, () => anyGame(dice).player);
    return beginRaid(world, dice.pick([...world.raids.values()]), party, dice.between(1, 3));
  },
  step(dice, before) {
    if (raidResult(before)) return undefined;
    const { battle } = before;
    const hero = dice.pick(undecided(battle));
    const whim = dice.between(1, 60);
    if (whim === 1) return retreat(world, before, hero.seat);
    if (whim < 5) return playIfDue(world, before, true);
    return anyAction(dice, battle, hero, [], (action) => chooseAction(world, before, hero.seat, action));
  },
  shown: (now) => [now.log, raidResult(now)],
};

export const KINDS = {
  campaign: solo((dice, relics) => {
    const monster = world.monsters.get(dice.pick(PLACED));
    const state = anyGame(dice, Math.min(20, monster.level + dice.between(0, 6)), relics);
    return play({ world, now: 0, seed: 1 }, state, (turn) => beginFight(turn, monster.id, false));
  }),
  arena: solo((dice) =>
    play({ world, now: 0, seed: dice.between(1, 9999) }, anyGame(dice), (turn) => {
      addMonster(turn);
      startBattle(turn);
    }),
  ),
  duel: duel(false),
  'even duel': duel(true),
  raid,
  descent: run((dice, seed) => {
    const begun = beginDescent({ world, seed }, { rule: dice.pick(idsOf(world.omens)) }, dice.pick(idsOf(world.races)));
    // A hero who plays at random needs this much to meet the later rooms.
    return { ...begun, hero: { ...begun.hero, health: 3000, healthLeft: 3000, offence: 2 * begun.hero.offence } };
  }),
  deep: run((dice, floor) => beginFloor(world, floor, anyGame(dice, 20).player)),
};

/** Every state of one seeded battle or run. `between` may put each state through something, such as storage. */
export function statesOf(kind: string, seed: number, { between = (state) => state, relics = undefined } = {}) {
  const { begin, step } = KINDS[kind];
  const dice = diceFor(seed, kind, 0);
  const states = [];
  for (let state = begin(dice, relics); state && states.length < MOST_STEPS; state = step(dice, between(state)))
    states.push(state);
  return states;
}
