import { depart } from '../../engine/departure.js';
import { copy } from '../../engine/game-state.js';
import type { Text } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { clip } from '../../i18n/markup.js';
import { lines, only } from '../../screens/screen.js';
import { gamesIn, idsLost, type Succession, sealsThePast } from './new-version.js';

const MOST_NAMED = 12;

function listed({ t }: Context, all: readonly { name: Text | string }[]): { names: string; count: number } {
  const names = [...new Set(all.map(({ name }) => clip(t.text(name), 40)))];
  return {
    names: [...names.slice(0, MOST_NAMED), ...only(names.length > MOST_NAMED && '…')].join(', '),
    count: names.length,
  };
}

/** What the next version of a world adds, changes, overrides and drops. */
export function changesText(context: Context, { comparison }: Succession): string {
  const kinds = ['added', 'restocked', 'overridden', 'dropped'] as const;
  return lines(
    ...kinds.map(
      (kind) => comparison[kind].length > 0 && context.t(`change-${kind}`, listed(context, comparison[kind])),
    ),
  );
}

/** What it costs the players. `kept` is what stays as keepsakes, each as `section/id`. */
export function costsText(context: Context, succession: Succession, kept: readonly string[] = []): string {
  const { t } = context;
  const { before, world } = succession;
  const games = gamesIn(context, world.id);
  const lost = idsLost(context, world, games);
  const departures = games.map((game) => depart(world, copy(game)));
  const moved = departures.filter(({ isMoved }) => isMoved).length;
  const reborn = departures.filter(({ isReborn }) => isReborn).length;
  const paid = only(...lost.map((id) => !world.items.has(id) && (before.items.get(id) ?? before.relics.get(id))));
  const forgotten = only(...lost.map((id) => before.spells.get(id) ?? before.skills.get(id)));
  const keepsakes = [...world.items.values()].filter(({ id }) => kept.includes(`items/${id}`));
  const hasFights = lost.some((id) => before.monsters.has(id));
  return lines(
    keepsakes.length > 0 && t('cost-keepsakes', listed(context, keepsakes)),
    paid.length > 0 && t('cost-paid', listed(context, paid)),
    forgotten.length > 0 && t('cost-forgotten', listed(context, forgotten)),
    moved > 0 && t('cost-moved', { count: moved }),
    reborn > 0 && t('cost-reborn', { count: reborn }),
    hasFights && t('cost-fights'),
    sealsThePast(succession)
      ? t('cost-sealed', { count: games.length })
      : t(paid.length + forgotten.length + moved + reborn > 0 || hasFights ? 'cost-own-past' : 'add-on-unsealed'),
  );
}
