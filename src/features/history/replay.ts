import { pastSteps, readSnapshot } from '../../db/snapshots.js';
import { GamePlay } from '../../engine/game-play.js';
import { Refusal } from '../../engine/refusal.js';
import { UnknownId } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { choice, hidden, serial } from '../../game/options/options.js';
import { time } from '../../i18n/markup.js';
import { COLOUR, myGame } from '../../screens/controls.js';
import { type Control, lines, type Screen } from '../../screens/screen.js';
import { stepScreen } from '../../screens/step.js';
import { describeStep, viewOf } from './commands.js';

const OPERATIONS = ['replay', 'undo', 'redo', 'next', 'playAll'] as const;
const EMOJI = { replay: '⏮️', undo: '↩️', redo: '↪️', next: '▶️', playAll: '⏭️' };
const MOST_LISTED = 12;

function stepAsItLooked(context: Context, step: number): Screen {
  const { t, db, hero } = context;
  try {
    const snapshot = readSnapshot(db, hero, step);
    if (!snapshot) return { text: t('snapshot-damaged') };
    return { ...stepScreen(viewOf(context, snapshot), snapshot.events), note: time(snapshot.at) };
  } catch (error) {
    if (error instanceof UnknownId) return { text: t('snapshot-outdated', { id: error.id }) };
    if (error instanceof Refusal) return { text: t(error.code, error.facts) };
    throw error;
  }
}

/** The viewer keeps nothing: its buttons carry the step on show and the furthest one played, which rebuild all three piles. */
export const replayCommand = command({
  name: 'replay',
  emoji: '🎞️',
  kind: 'view',
  options: { operation: hidden(choice('replay', OPERATIONS)), shown: hidden(serial), furthest: hidden(serial) },
  run(context, { operation = 'replay', shown = -1, furthest = -1 }): Screen {
    const { t, db, hero } = context;
    const steps = pastSteps(db, hero);
    const play = new GamePlay(
      steps.filter((step) => step > furthest),
      steps.filter((step) => step <= shown),
      steps.filter((step) => step > shown && step <= furthest).reverse(),
    );
    const passed = operation === 'playAll' ? play.playAll() : [];
    if (operation !== 'playAll') play[operation]();
    const current = play.current ?? play.next() ?? hero.step;

    const position = { shown: current, furthest: play.redoStack[0] ?? current };
    const isLast = play.queue.length + play.redoStack.length === 0;
    const isFirst = play.undoStack.length <= 1;
    const isIdle = { replay: isFirst, undo: isFirst, redo: play.redoStack.length === 0, next: isLast, playAll: isLast };
    const buttons = OPERATIONS.map(
      (name): Control => ({
        command: 'replay',
        label: t(`replay-${name}`),
        emoji: EMOJI[name],
        args: { operation: name, ...position },
        disabled: isIdle[name],
        ...(name === 'next' && { style: 'primary' }),
      }),
    );
    const skipped = passed
      .slice(0, -1)
      .slice(-MOST_LISTED)
      .map((step) => `${steps.indexOf(step) + 1}. ${describeStep(context, step)}`);
    const screen = stepAsItLooked(context, current);
    const heading = t('replay-heading', {
      index: steps.indexOf(current) + 1,
      total: steps.length,
      move: describeStep(context, current),
    });
    return {
      colour: COLOUR.history,
      ...screen,
      note: lines(...skipped, `🎞️ ${heading} ${screen.note ?? ''}`),
      rows: [buttons, [myGame(t)]],
    };
  },
});
