import type { BattleAction } from '../../engine/battle/actions.js';
import { allowedActions } from '../../engine/battle/choices.js';
import { type Fighter, heroIn, monsterOf } from '../../engine/battle/fighter.js';
import { outlook } from '../../engine/battle/outlook.js';
import type { Answer } from '../../engine/battle/powers.js';
import { chooseAction, resultOf } from '../../engine/battle/round.js';
import { withPotion } from '../../engine/descent/deals.js';
import type { Run, Skirmish } from '../../engine/descent/state.js';
import { mean, sum } from '../../engine/numbers.js';
import { find, type Monster, type World } from '../../engine/world.js';

/** What a spell's use and a potion are worth to later fights, in shares of full health. */
const THRIFT = 0.035;
const POTION = 0.12;
/** How much of a move is expected to get through, by its answer. One that only has effects counts as a plain blow. */
const THROUGH: Readonly<Record<Answer, number>> = { guard: 0.5, spell: 0.8, hold: 0.2, none: 1 };

const PROMISING = 3;

const weights = new WeakMap<Monster, number>();

/** A monster's usual round, in multiples of its offence. */
function weightOf(world: World, monster: Monster): number {
  const known = weights.get(monster);
  if (known !== undefined) return known;
  const rounds = (monster.pattern.length > 0 ? monster.pattern : [null]).map((id) => {
    if (id === null) return 1;
    const { strikes, damage, effects, answer } = find(world.moves, id);
    return THROUGH[answer] * (strikes * (1 + damage.percent / 100) + effects.length * 1.5);
  });
  weights.set(monster, mean(rounds));
  return mean(rounds);
}

interface Line {
  readonly fight: Skirmish;
  readonly pouch: Run['hero']['pouch'];
  readonly actions: readonly BattleAction[];
  readonly score: number;
}

function isEnded({ fight: { battle } }: Line): boolean {
  return resultOf(battle) !== undefined;
}

function lineFrom(run: Run, fight: Skirmish): Line {
  return { fight, pouch: run.hero.pouch, actions: [], score: Number.NEGATIVE_INFINITY };
}

/** Where some lines of play can be a round later, the most promising first. */
function onward(world: World, run: Run, start: Skirmish, lines: readonly Line[]): Line[] {
  // A guardian's fall restores every use, and the last room leaves nothing to save for.
  const isFinal = run.trail.length + 1 === run.rooms;
  const thrift = isFinal || find(world.encounters, start.encounter).rank === 'guardian' ? 0 : THRIFT;
  // The outlook counts a foe's damage for as long as it stands, and good play spares about half of that.
  const threat = (foe: Fighter, hero: Fighter): number =>
    Math.max(1, foe.offence * weightOf(world, monsterOf(world, foe.foe ?? '')) - hero.defence) / 2;
  const after = (line: Line, action: BattleAction): Line => {
    const fight = { ...line.fight, ...chooseAction(world, line.fight, 0, action) };
    const pouch =
      action.kind === 'item' ? withPotion({ ...run.hero, pouch: line.pouch }, action.item, -1).pouch : line.pouch;
    const kept = isFinal ? 0 : POTION * sum(Object.values(pouch));
    const score = kept + outlook(world, fight.battle, heroIn(fight.battle), thrift, threat);
    return { fight, pouch, actions: [...line.actions, action], score };
  };
  return (
    lines
      .flatMap((line) =>
        allowedActions(world, line.fight.battle, heroIn(line.fight.battle), line.pouch).map((action) =>
          after(line, action),
        ),
      )
      .sort((a, b) => b.score - a.score)
      // The same blows in another order mostly lead to the same place.
      .filter((line, index, all) => line.score !== all[index - 1]?.score)
  );
}

/** The best way through a fight that is found by following so many lines of play at once. A fight has no dice. */
export function searchFight(world: World, run: Run, start: Skirmish, width: number): Line {
  let best = lineFrom(run, start);
  let lines = isEnded(best) ? [] : [best];
  while (lines.length > 0) {
    const next = onward(world, run, start, lines);
    const ended = next.find(isEnded);
    if (ended && ended.score > best.score) best = ended;
    lines = next.filter((line) => !isEnded(line) && line.score > best.score - 0.1).slice(0, width);
  }
  return best;
}

/** What a player does who weighs every action for this round, and the most promising few for the next as well. */
export function thinkAhead(world: World, run: Run, fight: Skirmish): BattleAction | undefined {
  const promising = onward(world, run, fight, [lineFrom(run, fight)]).slice(0, PROMISING);
  const later = onward(
    world,
    run,
    fight,
    promising.filter((line) => !isEnded(line)),
  );
  return [...promising.filter(isEnded), ...later].sort((a, b) => b.score - a.score)[0]?.actions[0];
}
