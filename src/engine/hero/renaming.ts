import type { Battle } from '../battle/fighter.js';
import type { Run, Skirmish, Stage } from '../descent/state.js';
import type { GameEvent } from '../events.js';
import type { GameState } from '../game-state.js';

/** A battle holds copies of its heroes. This renames the one with a key or, where the hero fights alone, the only one. */
export function renamedBattle(battle: Battle, name: string, key?: number): Battle {
  const fighters = battle.fighters.map((fighter) =>
    fighter.hero && fighter.key === (key ?? fighter.key) ? { ...fighter, hero: { ...fighter.hero, name } } : fighter,
  );
  return { ...battle, fighters };
}

export function renamedState(state: GameState, name: string, hiddenName?: string): GameState {
  const { player, fight } = state;
  const { hiddenName: _, ...progress } = state.progress;
  return {
    ...state,
    player: { ...player, name },
    progress: { ...progress, ...(hiddenName && { hiddenName }) },
    fight: fight && { ...fight, battle: renamedBattle(fight.battle, name) },
  };
}

/** Names are no part of the past, so that no undo or save brings an old one back. */
export function namedAsNow(past: GameState, { player, progress }: GameState): GameState {
  return renamedState(past, player.name, progress.hiddenName);
}

export function renamedEvents(events: readonly GameEvent[], name: string): GameEvent[] {
  return events.map((event) =>
    event.type === 'fought' && event.ended
      ? { ...event, ended: { ...event.ended, battle: renamedBattle(event.ended.battle, name) } }
      : event,
  );
}

export function renamedRun(run: Run, name: string): Run {
  const renamed = (fight: Skirmish): Skirmish => ({ ...fight, battle: renamedBattle(fight.battle, name) });
  let stage: Stage = run.stage;
  if (stage.kind === 'fight') stage = renamed(stage);
  else if (stage.kind === 'over' && stage.fight) stage = { ...stage, fight: renamed(stage.fight) };
  return { ...run, stage, hero: { ...run.hero, sheet: { ...run.hero.sheet, name } } };
}
