import { savesOf } from '../../../db/saves.js';
import { pastSteps, readSnapshot } from '../../../db/snapshots.js';
import { refuse } from '../../../engine/refusal.js';
import type { Context } from '../../../game/context.js';
import { asideScreen } from '../../../screens/place.js';
import type { Screen } from '../../../screens/screen.js';
import { isStory, told } from '../../../screens/view.js';
import type { GameVerb } from '../../../world/words.js';
import { asCommand, type Handler } from './as-command.js';
import { exitsText } from './directions.js';

export function remark({ view }: Context, text: string): Screen {
  return view.state.fight || view.state.progress.ending ? { text } : asideScreen(view, text);
}

/** The place that the hero was at before this one, as far as their kept moves tell. */
function lastPlace({ db, hero, state }: Context): string {
  for (const step of pastSteps(db, hero).toSorted((a, b) => b - a)) {
    const location = step < hero.step && readSnapshot(db, hero, step)?.state.location;
    if (location && location !== state.location) return location;
  }
  return refuse('no-way-back');
}

const score: Handler = (context) => {
  const { t, world, state, hero } = context;
  const isWorded = world.replies.has('story-score');
  if (!isStory(world) && !isWorded) return asCommand('hero show')(context, []);
  const counters = Object.fromEntries(world.counters.map((id) => [id, state.progress.counters[id] ?? 0]));
  const facts = { moves: hero.step, seen: state.progress.visited.length, total: world.places.size, ...counters };
  return remark(
    context,
    told(context, t(!isWorded && 'score' in counters ? 'story-score-kept' : 'story-score', facts)),
  );
};

const restore: Handler = (context, words) => {
  const newest = savesOf(context.db, context.hero).findLast(({ sealedBy }) => sealedBy === null);
  return asCommand(newest || words.length > 0 ? 'load' : 'saves', newest && { name: newest.name })(context, words);
};

/** "Again" is put in the place of the command that it repeats before any verb is looked for. */
export const GAME_HANDLERS: Readonly<Record<GameVerb, Handler>> = {
  again: () => refuse('nothing-to-repeat'),
  back: (context, words) => asCommand('go')(context, words.length > 0 ? words : [lastPlace(context)]),
  undo: asCommand('undo'),
  redo: asCommand('redo'),
  save: (context, words) => asCommand('save', { name: context.t('save-unnamed') })(context, words),
  restore,
  restart: asCommand('hero delete', { again: true }),
  score,
  exits: (context) => remark(context, exitsText(context)),
  map: asCommand('map'),
  help: asCommand('help'),
  quit: (context) => remark(context, context.t('story-quit')),
  options: (context) => remark(context, context.t('story-options')),
};
