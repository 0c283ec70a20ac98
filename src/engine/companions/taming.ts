import type { BattleAction } from '../battle/actions.js';
import { companionOf, isSignal } from '../battle/allies.js';
import { deedOf } from '../battle/choices.js';
import { type Battle, type Bout, type Clash, type Fighter, monsterIn } from '../battle/fighter.js';
import { announce } from '../battle/monsters.js';
import { fightOn, playRound } from '../battle/round.js';
import { beginBattle, type HeroEntrant } from '../battle/setup.js';
import { isSo } from '../battle/traits.js';
import { isOver, openBattle } from '../battle/turns.js';
import type { GameState } from '../game-state.js';
import { holds } from '../places/conditions.js';
import type { World } from '../world.js';
import type { Companion } from './companion.js';

/** A wild one is a match for whoever comes, so that taming it is the same puzzle at any level. */
const BLOWS_TO_WIN = 10;
const BLOWS_TO_LOSE = 12;

/** The companions that live where the hero is, or at another place, whether they have been tamed or not. */
export function companionsAt(world: World, state: GameState, place = state.location): Companion[] {
  return [...world.companions.values()].filter(({ at, when }) => at === place && holds(state, when));
}

/** The hero comes without a companion, skills or relics, any of which could kill it unasked. It shows its first move at once. */
export function beginTaming(world: World, hero: HeroEntrant, id: string): Bout {
  const stats = {
    health: Math.max(1, hero.offence) * BLOWS_TO_WIN,
    offence: hero.defence + Math.ceil(hero.health / BLOWS_TO_LOSE),
    defence: 0,
  };
  const sheet = { ...hero.sheet, skills: [], items: [] };
  const battle = beginBattle(world, [[{ ...hero, sheet, companions: [] }], [{ foe: id, stats, level: hero.level }]]);
  return fightOn(world, battle, (clash) => {
    openBattle(clash);
    announce(clash, monsterIn(clash.battle));
  });
}

/** The companion that a hero's own fight is against, if it is, with the steps of its taming that are done. */
export function tamingIn(world: World, battle: Battle): { companion: Companion; trust: number } | undefined {
  const wild = monsterIn(battle);
  const companion = companionOf(world, wild);
  return companion && { companion, trust: wild.trust ?? 0 };
}

export function isTamed(world: World, battle: Battle): boolean {
  const taming = tamingIn(world, battle);
  return taming !== undefined && taming.trust >= taming.companion.taming.length;
}

/** Plays a round of a hero's own fight. A wild companion judges it by how things stood when the hero chose. */
export function playOwnRound(clash: Clash, hero: Fighter, action: BattleAction): void {
  const { world, battle, log } = clash;
  const [wild, deed, before] = [monsterIn(battle), deedOf(action), hero.last];
  const { companion, trust = 0 } = tamingIn(world, battle) ?? {};
  const step = companion?.taming[trust];
  const isStep =
    step !== undefined &&
    (step.do.length === 0 || isSignal(step.do, deed, before)) &&
    (step.at.length === 0 || step.at.includes(wild.announced?.move ?? null)) &&
    isSo(battle, step.if, hero, wild);
  const beat = wild.step;
  playRound(clash, hero, action);
  if (!companion || isOver(battle)) return;
  const isSpooked = !isStep && isSignal(companion.spooks, deed, before);
  if (isStep || isSpooked) {
    wild.trust = isStep ? trust + 1 : 0;
    log.push({ type: 'trust', who: wild.key, trust: wild.trust });
  }
  // It begins again after a slip, so that nobody has to wait, and no broken guard puts it out of step.
  wild.armed = true;
  if (!isSpooked && wild.step !== beat) return;
  Object.assign(wild, { step: isSpooked ? 0 : beat, announced: undefined });
  announce(clash, wild);
}
