import { actionFor, possibleActions } from '../../engine/places/actions.js';
import type { Action } from '../../engine/places/geography.js';
import { carryOut } from '../../engine/places/results.js';
import { objectsAtHand } from '../../engine/places/surroundings.js';
import { choose } from '../../engine/places/verbs.js';
import { ensurePeace, type Turn } from '../../engine/turn.js';
import type { Context } from '../../game/context.js';
import { TYPED_LENGTH } from '../../game/options/options.js';
import { showMove } from '../../game/present.js';
import { actionLabel } from '../../screens/actions.js';
import { control } from '../../screens/controls.js';
import { narrate } from '../../screens/narration.js';
import { formScreen } from '../../screens/questions.js';
import { paragraphs, type Screen } from '../../screens/screen.js';
import { stepScreen } from '../../screens/step.js';
import { mention } from './mentions.js';

/** Plays an action or, if it is a riddle, asks for its answer. */
export function playAction(context: Context, action: Action): Screen {
  const { t, world, state } = context;
  ensurePeace(state);
  if (!action.riddle) return showAction(context, action);
  const submit = control('act', actionLabel(context, action), {
    action: possibleActions(world, state).indexOf(action),
  });
  return formScreen(submit, { label: t('button-answer'), option: 'answer', most: TYPED_LENGTH });
}

export function showAction(
  context: Context,
  action: Action,
  move = (turn: Turn): void => choose(turn, action),
): Screen {
  const screen = showMove(context, action.topic ? 'talk' : 'action', move);
  mention(context.db, context.hero, action.objects);
  return screen;
}

/** Does the same to several things, as one move. It stops early if the hero is moved or the story ends. */
export function showEach(
  context: Context,
  reason: string,
  ids: readonly string[],
  move: (turn: Turn, id: string) => void,
): Screen {
  const screen = showMove(context, reason, (turn) => {
    const { state } = turn;
    const { location } = state;
    for (const [index, id] of ids.entries()) {
      if (index > 0 && (state.location !== location || state.progress.ending)) return;
      move(turn, id);
    }
  });
  mention(context.db, context.hero, ids.toReversed());
  return screen;
}

/** Looking and talking only show, unless the world has an action for them, which makes a move. */
export function showUnlessOverruled(context: Context, verb: 'look' | 'talk', id: string, show: () => Screen): Screen {
  const { db, world, state } = context;
  const action = state.fight || state.progress.ending ? undefined : actionFor(world, state, verb, [id]);
  mention(db, context.hero, [id]);
  if (!action) return show();
  const seen = action.proceed ? show() : undefined;
  const { events } = context.custody.move(context.hero, 'action', (turn) => carryOut(turn, action));
  const isStillThere =
    objectsAtHand(world, context.state).some((thing) => thing.id === id) && !context.state.progress.ending;
  if (!seen) return stepScreen(context.view, events);
  const after = isStillThere ? show() : stepScreen(context.view, events);
  return { ...after, text: paragraphs(seen.text, isStillThere ? narrate(context.view, events) : after.text) };
}
