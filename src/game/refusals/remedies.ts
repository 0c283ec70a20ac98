import type { Refusal } from '../../engine/refusal.js';
import { unlessUnknown } from '../../engine/world.js';
import { navRow } from '../../screens/controls.js';
import { type CommandName, only, type Screen } from '../../screens/screen.js';
import { reworded, told } from '../../screens/view.js';
import type { Context } from '../context.js';
import { withWayOn } from '../present.js';
import { RefusalWithScreen } from './refusal-with-screen.js';

/** What a refusal shows under its cause. */
export type Remedy = (context: Context) => Screen;

export const offer =
  (...commands: CommandName[]): Remedy =>
  ({ t }) => ({ rows: [navRow(t, ...commands)] });

function remedyFor({ services }: Context, code: string): Remedy | undefined {
  return services.features.find(({ remedies }) => remedies?.[code])?.remedies?.[code];
}

/** What it would show, such as a finished raid, may name something that the world has since lost. The cause stands alone. */
function drawn(context: Context, remedy: Remedy | undefined): Screen {
  return unlessUnknown(
    () => remedy?.(context) ?? {},
    () => ({}),
  );
}

/** A refusal is private, names its cause, and offers a way on. */
export function refusalScreen(context: Context, refusal: Refusal): Screen {
  const remedy = refusal instanceof RefusalWithScreen ? refusal.show : remedyFor(context, refusal.code);
  const shown = drawn(context, remedy);
  const cause = reworded(context.t, () => context.world)(refusal.code, refusal.facts);
  const note = only(refusal.code === 'authored' && context.findHero() ? told(context, cause) : cause, shown.note).join(
    ' ',
  );
  // A terminal keeps the last buttons after a refusal that has none, and the wrong channel refuses any button.
  const isFinal = context.isTerminal || refusal.code === 'wrong-channel';
  return { ...(isFinal ? shown : withWayOn(context, shown)), note, private: true, ping: undefined };
}
