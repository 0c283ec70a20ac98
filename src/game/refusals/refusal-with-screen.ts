import { type Facts, Refusal } from '../../engine/refusal.js';
import type { Screen } from '../../screens/screen.js';
import type { Context } from '../context.js';

/** A refusal that also shows something: the thing in the way, or a way round it. It is drawn after the rollback. */
export class RefusalWithScreen extends Refusal {
  constructor(
    code: string,
    facts: Facts,
    readonly show: (context: Context) => Screen,
  ) {
    super(code, facts);
  }
}

export function refuseShowing(code: string, facts: Facts, show: (context: Context) => Screen): never {
  throw new RefusalWithScreen(code, facts, show);
}
