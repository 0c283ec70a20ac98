import { raceOf } from '../engine/hero/player.js';
import { control } from './controls.js';
import { type Control, type Field, lines } from './screen.js';
import type { View } from './view.js';
import { heroLine } from './wording.js';

/** The other heroes at a place, and the way to each one's card. */
export function companyParts(view: View): { field?: Field; cards: Control[] } {
  const { t, world, company = [] } = view;
  const cards = company.map((hero) => ({
    ...control('hero show', hero.name, { player: hero.userId }),
    emoji: raceOf(world, hero)?.emoji ?? '👤',
    detail: t('company-detail'),
  }));
  const text = lines(...company.map((hero) => heroLine(view, hero)));
  return { cards, field: text ? { name: t('field-company'), text } : undefined };
}
