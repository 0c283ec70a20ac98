import type { BattleEvent } from '../battle/events.js';
import { monsterOf } from '../battle/fighter.js';
import type { GameEvent } from '../events.js';
import type { World } from '../world.js';
import type { TallyName } from './tallies.js';

const ANSWERS: Partial<Record<BattleEvent['type'], TallyName>> = {
  parried: 'parried',
  interrupted: 'interrupted',
  fizzled: 'held-back',
  fled: 'fled',
};

/** A win with no more than this part of the hero's health left. */
const CLOSE_CALL = 0.1;

function featsOfFight(world: World, { log, ended }: Extract<GameEvent, { type: 'fought' }>): TallyName[] {
  const feats = log.flatMap(({ type }) => ANSWERS[type] ?? []);
  const hero = ended?.battle.fighters.find((fighter) => fighter.hero);
  if (ended?.outcome === 'defeat') feats.push('defeated');
  if (!hero || ended?.outcome !== 'victory') return feats;
  const isWorthy = ended.battle.fighters.some(
    ({ foe, level }) => foe && monsterOf(world, foe).boss && level >= hero.level,
  );
  if (isWorthy && hero.healthLeft === hero.health) feats.push('unscathed');
  if (hero.healthLeft <= hero.health * CLOSE_CALL) feats.push('close-call');
  return feats;
}

/** The tallies, each of something done once, that a hero's own move has earned. */
export function featsIn(world: World, events: readonly GameEvent[]): TallyName[] {
  return events.flatMap((event) => {
    if (event.type === 'fought') return featsOfFight(world, event);
    return event.type === 'arena-won' ? [event.type] : [];
  });
}
