import { comingTrick, companionOf } from '../../engine/battle/allies.js';
import type { Fighter } from '../../engine/battle/fighter.js';
import { bold, faint } from '../../i18n/markup.js';
import { trickText } from '../companions.js';
import { only } from '../screen.js';
import type { BattleView } from './log.js';
import { fighterName } from './log.js';

/** A companion, with what it will do this round or how soon it will. A party's and a rival's have only the trick's name. */
export function allyText(
  view: BattleView,
  ally: Fighter,
  condition: string,
  detail: 'none' | 'brief' | 'full',
): string {
  const { t, world } = view;
  const [companion, coming] = [companionOf(world, ally), comingTrick(world, ally)];
  const health = ally.healthLeft < ally.health && `${ally.healthLeft}/${ally.health}`;
  const name = only(only(`↳ ${companion?.emoji ?? ''} ${fighterName(view, ally)}`, health).join(' '), condition).join(
    ' · ',
  );
  if (!companion || !coming || detail === 'none') return name;
  const { trick, wait } = coming;
  if (wait > 0) return `${name} · ${faint(t('trick-in', { trick: trick.name, rounds: wait }))}`;
  const due = `${name} · ${bold(t.text(trick.name))}`;
  return detail === 'brief' ? due : `${due}\n${trickText(view, companion, trick)}`;
}
