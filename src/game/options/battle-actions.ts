import type { BattleAction } from '../../engine/battle/actions.js';
import { Refusal, refuse } from '../../engine/refusal.js';
import type { Context } from '../context.js';
import { hidden, line, serial } from './options.js';

/** How the buttons of a duel or a raid say what to do. */
export const actionOptions = { action: line(10), target: hidden(serial), spell: hidden(line(40)) };

export function battleActionOf(
  { world }: Context,
  { action, target, spell }: { action: string; target?: number; spell?: string },
): BattleAction {
  if (spell !== undefined && !world.spells.has(spell)) refuse('no-such-spell', { name: spell });
  if (action === 'attack') return { kind: 'attack', target, spell };
  return action === 'heal' ? { kind: 'heal', target } : { kind: 'guard' };
}

/** The remedies of a solo fight would act on the wrong fight here, so the refusal for a lowered guard is another. */
export function inMatch<T>(play: () => T): T {
  try {
    return play();
  } catch (error) {
    throw error instanceof Refusal && error.code === 'unarmed' ? new Refusal('match-unarmed') : error;
  }
}
