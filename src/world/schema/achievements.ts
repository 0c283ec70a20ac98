import { ACHIEVEMENT_GROUPS, type Achievement, MEASURES } from '../../engine/achievements/achievements.js';
import { TALLIES } from '../../engine/achievements/tallies.js';
import { PUPILS } from '../../engine/heap/pupils.js';
import { RULES } from '../../engine/heap/rule-sets.js';
import { when } from './conditions.js';
import { fields, section } from './fields.js';
import { judge, optional, orElse, type Reader } from './reader.js';
import { description, name, word } from './texts.js';
import { oneOf, ref, whole, yesNo } from './values.js';

const MOST_ACHIEVEMENTS = 300;

/** The tallies that are also kept for each of something, and the section that names those. */
const KEPT_BY: Readonly<Record<string, string>> = { 'descent-cleared': 'races', 'raid-tier': 'monsters' };

/** The same, for what belongs to no world. */
const KEPT_FOR: Readonly<Record<string, readonly [string, ...string[]]>> = { 'heap-won': RULES, 'heap-pupil': PUPILS };

const parts = fields('achievement', {
  name,
  description,
  group: orElse(oneOf(ACHIEVEMENT_GROUPS), ACHIEVEMENT_GROUPS[0]),
  when,
  count: optional(oneOf<string>([...TALLIES, ...Object.keys(MEASURES)])),
  of: optional(word),
  least: orElse(whole(1), 1),
  title: optional(ref('titles')),
  news: yesNo,
});

const achievement = judge(parts, ({ of, count, ...rest }, at) => {
  const kept = KEPT_BY[count ?? ''];
  if (!count && !rest.when) at.report('fault-missing', { key: 'count' });
  const known = KEPT_FOR[count ?? ''];
  if (known) return { ...rest, count: `${count}:${oneOf(known).read(of ?? known[0], at.child('of'))}` };
  if (of === undefined) {
    if (count === 'descent-cleared') at.report('fault-missing', { key: 'of' });
    return { ...rest, count };
  }
  if (kept) at.child('of').refer(kept, of);
  else at.child('of').report('fault-count-of', { known: Object.keys({ ...KEPT_BY, ...KEPT_FOR }).join(', ') });
  return { ...rest, count: `${count}:${of}` };
});

export const achievements: Reader<Map<string, Achievement>> = section('achievements', achievement, MOST_ACHIEVEMENTS);
