import { pathOf, pathsOf, skillsOn } from '../../engine/hero/growth.js';
import type { Player } from '../../engine/hero/player.js';
import { relicLevel } from '../../engine/hero/relics.js';
import { nav, openFindControl } from '../../screens/controls.js';
import { lines, only, type Screen, withLastRow } from '../../screens/screen.js';
import type { Context } from '../context.js';
import { findsOf } from './finds.js';

/** Tells the player of each part of the game that a move has just opened, and offers the way to it. */
export function withUnlocks(context: Context, screen: Screen, before: Player): Screen {
  const { t, world, player: owner } = context;
  const { player } = context.hero.state;
  const hasReached = (level: number): boolean => before.level < level && level <= player.level;
  const pathLevels = (): number[] =>
    pathsOf(world, player).flatMap(({ id }) => skillsOn(world, player, id).map(({ level }) => level));
  const descent = world.descent && before.rewardedQuests.length === 0 && player.rewardedQuests.length > 0;
  const paths = player.level > before.level && !pathOf(world, player) && hasReached(Math.min(...pathLevels()));
  // A find of this very move is announced by itself.
  const finds =
    hasReached(relicLevel(world)) && !context.finders.has(owner.id) && findsOf(context, owner.id, world).length > 0;
  if (!descent && !paths && !finds) return screen;
  return {
    ...screen,
    note: lines(
      screen.note,
      descent && t('unlocked-descent'),
      paths && t('unlocked-paths'),
      finds && t('unlocked-finds'),
    ),
    rows: withLastRow(screen, only(descent && nav(t, 'descent daily'), finds && openFindControl(t))),
  };
}
