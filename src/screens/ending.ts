import { read } from '../engine/places/conditions.js';
import { find } from '../engine/world.js';
import { COLOUR, control, nav } from './controls.js';
import { only, paragraphs, type Screen } from './screen.js';
import { isClassic, told, type View } from './view.js';

/** How the story ended, after any news of the move that ended it. */
export function endingScreen(view: View, id: string, news = ''): Screen {
  const { t, world, state } = view;
  const { name, won, text } = find(world.endings, id);
  const verdict = t(won ? 'ending-won' : 'ending-lost', { name, count: world.endings.size });
  const again = { ...control('hero delete', t('button-play-again'), { again: true }), emoji: '🔁' };
  return {
    title: isClassic(world) ? undefined : `${won ? '🏆' : '🕯️'} ${t.text(name)}`,
    text: paragraphs(news, told(view, read(state, text)), verdict),
    colour: won ? COLOUR.victory : COLOUR.defeat,
    rows: [only(view.canUndo && nav(t, 'undo', undefined, won ? undefined : 'primary'), again, nav(t, 'more'))],
  };
}
