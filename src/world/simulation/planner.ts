import { type BattleAction, HEAL, usesLeft } from '../../engine/battle/actions.js';
import { enemiesOf, heroIn, winningSide } from '../../engine/battle/fighter.js';
import { amountOf } from '../../engine/battle/powers.js';
import { asFighter } from '../../engine/battle/setup.js';
import { guardianAhead } from '../../engine/descent/rooms.js';
import { choicesIn, choose, isCleared } from '../../engine/descent/run.js';
import { asInBattle, beginSkirmish } from '../../engine/descent/skirmish.js';
import type { Choice, Delver, Run, Site } from '../../engine/descent/state.js';
import { raceOf } from '../../engine/hero/player.js';
import { sum } from '../../engine/numbers.js';
import type { World } from '../../engine/world.js';
import type { Policy } from './delvers.js';
import { searchFight } from './fight-search.js';

/** The lines of play that are followed in a real fight. A rehearsal follows one. */
const WIDTH = 3;
/** How many times as many are followed when those all end in defeat. */
const SECOND_THOUGHTS = 6;
/** Worth, in health: of a spell's use, of a potion, and of an obol while there is time to spend it. */
const USE = 6;
const POTION = 25;
const OBOL = 0.4;
/** What a room costs, as a share of what a guardian does. It is small because rehearsals are rough. */
const ROOM = 0.2;
const HOPE = 0.1;
const ELITE_HOPE = 0.15;

/** Judges the states of one run, in health. */
export class Judge {
  private readonly costs = new Map<string, number>();

  constructor(private readonly site: Site) {}

  /** What the next guardian would cost this hero when fresh. What is left undone of a lost fight counts too. */
  private guardianCost(run: Run): number {
    const { world } = this.site;
    const next = guardianAhead(this.site, run);
    if (!next) return 0;
    const { sheet, offence, defence, traits, health } = run.hero;
    const key = JSON.stringify([next.room, sheet, offence, defence, traits.length]);
    let cost = this.costs.get(key);
    if (cost === undefined) {
      const hero: Delver = { ...run.hero, healthLeft: health, spent: {}, pouch: {} };
      const there = { ...run, hero, trail: Array.from({ length: next.room }, () => 100) };
      const { battle } = searchFight(world, there, beginSkirmish(world, there, next.id), 1).fight;
      const undone = enemiesOf(battle, heroIn(battle)).reduce((sum, foe) => sum + foe.healthLeft, 0);
      cost = staminaOf(world, hero) - staminaOf(world, asInBattle(hero, battle)) + undone / 2 + 2 * battle.round;
      this.costs.set(key, cost);
    }
    return cost;
  }

  /** `hope` is the share of later costs that an offer not yet seen is expected to save. */
  worth(run: Run, hope = 0): number {
    const { hero, stage } = run;
    if (stage.kind === 'over') return isCleared(run) ? Number.MAX_SAFE_INTEGER : -Number.MAX_SAFE_INTEGER;
    const { world } = this.site;
    const rooms = run.rooms - run.trail.length;
    const cost = this.guardianCost(run) * (1 - hope);
    const fighter = asFighter(world, hero);
    const uses = hero.sheet.spellbook.reduce((sum, id) => sum + usesLeft(world, fighter, id), 0);
    const potions = sum(Object.values(hero.pouch));
    const reserves = staminaOf(world, hero) + USE * Math.min(uses, 6) + POTION * potions;
    // Reserves count double for as long as the next guardian might use them all up.
    const shortfall = Math.max(0, 1.3 * cost - reserves);
    const later = rooms > 1 ? OBOL * hero.obols + (hero.health * (rooms - 1)) / 8 : 0;
    return reserves - shortfall + later - cost * (1 + ROOM * (rooms - 1));
  }
}

/** Health, with what the hero's healing could still add to it. */
function staminaOf(world: World, hero: Delver): number {
  const healing = raceOf(world, hero.sheet)?.healing;
  const heals = usesLeft(world, asFighter(world, hero), HEAL);
  return hero.healthLeft + (healing ? 0.7 * heals * amountOf(healing.amount, hero.health) : 0);
}

function fightOut(site: Site, run: Run, width: number): Run {
  if (run.stage.kind !== 'fight') return run;
  const { actions } = searchFight(site.world, run, run.stage, width);
  return actions.reduce((now, action) => (now.stage.kind === 'fight' ? choose(site, now, action) : now), run);
}

/**
 * Searches each fight for a good way through, and tries each door and each offer in its head before taking one.
 * That is fair only in the Deep, whose floors are the same at every try.
 */
export function planner(width = WIDTH): Policy {
  let judge: Judge | undefined;
  let actions: BattleAction[] = [];
  return (site, run, choices) => {
    judge ??= new Judge(site);
    if (run.stage.kind === 'fight') {
      if (actions.length === 0) {
        const line = searchFight(site.world, run, run.stage, width);
        const isLost = width > 1 && winningSide(line.fight.battle) !== 0;
        actions = [...(isLost ? searchFight(site.world, run, run.stage, width * SECOND_THOUGHTS) : line).actions];
      }
      return actions.shift();
    }
    // A rout leaves the end of a plan unplayed.
    actions = [];
    const judged = judge;
    const worthOf = (from: Run, choice: Choice): number => {
      const next = fightOut(site, choose(site, from, choice), 1);
      if (next.stage.kind === 'spoils') return judged.worth(next, next.elites > from.elites ? ELITE_HOPE : HOPE);
      // A pedlar is judged by the first purchase.
      const isOpen = 'deals' in next.stage && next.stage.kind !== from.stage.kind;
      return isOpen ? Math.max(...choicesIn(site.world, next).map((it) => worthOf(next, it))) : judged.worth(next);
    };
    if (choices.length === 1) return choices[0];
    const worths = choices.map((choice) => worthOf(run, choice));
    return choices[worths.indexOf(Math.max(...worths))];
  };
}
