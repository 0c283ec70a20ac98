import { vowsOf } from '../../engine/descent/strata.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { talliesOf } from '../../game/members/tallies.js';
import { bold } from '../../i18n/markup.js';
import { lines } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';

/** A clear opens the first vow, and a clear under one opens the next. */
export function vowsOpen({ db, player }: Context, world: World): number {
  const tallies = talliesOf(db, { playerId: player.id, world: world.id });
  return tallies.has('descents-cleared') ? Math.min(world.vows.size, (tallies.get('descent-vow') ?? 0) + 1) : 0;
}

export function vowBadge(vow = 0): string {
  return vow > 0 ? `⛓️${vow}` : '';
}

export function vowsText({ t, world }: Wording, vow = 0): string {
  return lines(
    ...vowsOf(world, { vow }).map(({ name, description }) => `⛓️ ${bold(t.text(name))} · ${t.text(description)}`),
  );
}
