import type { World } from '../../engine/world.js';
import { control } from '../../screens/controls.js';
import type { Context } from '../context.js';
import { refuseShowing } from './refusal-with-screen.js';

/** Refuses to act on something from a world that the player has since left, and offers the way back. */
export function ensureInWorld(context: Context, id: string): void {
  if (context.world.id !== id) refuseOtherWorld(context.worldWithId(id));
}

export function refuseOtherWorld({ id, name }: World): never {
  refuseShowing('other-world', { world: name }, ({ t }) => ({
    rows: [[control('world play', t.text(name), { world: id })]],
  }));
}
