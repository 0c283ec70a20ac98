import { copy } from '../../engine/game-state.js';
import { Refusal } from '../../engine/refusal.js';
import type { Turn } from '../../engine/turn.js';
import type { View } from '../../screens/view.js';

interface Suggesting<Seen> {
  suggest?(view: Seen, typed: string): readonly { readonly id: string }[];
}

/** Each try copies the hero, so the tail of a very long list goes untried. Typing narrows it. */
const MOST_TRIED = 100;

/** The option, suggesting only what passes a test. The rest can still be typed, so that the rules can say what is wrong. */
export function suggestingOnly<Seen, Option>(
  option: Option & Suggesting<Seen>,
  testFor: (view: Seen) => (id: string, index: number) => boolean,
): Option {
  const suggest = (view: Seen, typed: string) => {
    const passes = testFor(view);
    return option.suggest?.(view, typed).filter(({ id }, index) => passes(id, index)) ?? [];
  };
  return { suggestAll: option.suggest, ...option, suggest };
}

/** The option, suggesting only what a move would accept, or would answer with one of the `replies`. */
export function suggestingMoves<Seen extends Pick<View, 'world' | 'state' | 'now'>, Option>(
  option: Option & Suggesting<Seen>,
  move: (turn: Turn, id: string) => void,
  replies: readonly string[] = [],
): Option {
  return suggestingOnly<Seen, Option>(option, ({ world, state, now }) => (id, index) => {
    try {
      // The hero's own seed would let a suggestion give away a roll.
      if (index < MOST_TRIED) move({ world, now, seed: 0, state: copy(state), events: [] }, id);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return replies.includes(error.code);
      throw error;
    }
  });
}
