import { PLAIN_VERBS } from './words.js';

type Placeholders = Readonly<Record<string, readonly string[]>>;

/** Without these, a world with bare answers would have nothing to say. */
export const ESSENTIAL_REPLIES: Placeholders = {
  place: ['name', 'text', 'exits'],
  carrying: ['items'],
  'bag-empty': [],
  'nothing-happens': [],
};

/** What tells of something done. A world with bare answers leaves out those that it does not word. */
export const REPORTS: Placeholders = {
  took: ['item'],
  dropped: ['item'],
  equipped: ['item'],
  'equipped-from-floor': ['item'],
  unequipped: ['item'],
  consumed: ['item'],
  'put-in': ['item', 'name'],
  'put-on': ['item', 'name'],
  opened: ['name'],
  closed: ['name'],
  'holder-shut': ['name'],
  'holder-empty': ['name'],
  dark: [],
  walked: ['places'],
  'menu-ask': [],
  gained: ['goods'],
  lost: ['goods'],
  recovered: ['amount'],
  experience: ['amount'],
  'level-up': ['level'],
  'spell-learnt': ['spell'],
  'quest-begun': ['quest'],
  'quest-advanced': ['quest'],
  'quest-completed': ['quest', 'giver'],
  'quest-rewarded': ['quest'],
  'quest-abandoned': ['quest', 'giver'],
  'did-you-mean': ['names'],
  'ending-won': ['name', 'count'],
  'ending-lost': ['name', 'count'],
};

/** A world with bare answers says its `nothing-happens` for those that it does not word. */
export const REFUSALS: Placeholders = {
  'unknown-command': ['name'],
  'option-missing': [],
  ambiguous: ['name'],
  'no-way': ['name'],
  'already-here': ['name'],
  'way-shut': ['name', 'place', 'why'],
  'nothing-special': [],
  'not-lying-here': ['name'],
  'not-seen': ['name'],
  'not-carried': ['name'],
  'nobody-here': ['name'],
  'no-topic': ['name'],
  'nothing-for-all': [],
  'too-many-steps': ['most'],
  'not-enough-items': ['item', 'need'],
  'not-enough-gold': ['need'],
  'quest-item': ['item'],
  'not-wearable': ['item'],
  'already-worn': ['item'],
  'not-worn': ['name'],
  'item-worn': ['item'],
  'put-where': ['name'],
  'no-fit': ['item', 'name'],
  shut: ['name'],
  locked: ['name'],
  'already-open': ['name'],
  'story-over': [],
  'use-not-carried': ['name'],
  'use-not-seen': ['name'],
  'already-carried': ['name'],
  fixed: ['name'],
  'only-scenery': ['name'],
  'only-a-way': ['name'],
  self: [],
  'hands-off': ['name'],
  'which-thing': [],
  'not-now': [],
  'no-way-back': [],
  'nothing-to-repeat': [],
  'plain-say': [],
  ...Object.fromEntries(PLAIN_VERBS.map((verb) => [`plain-${verb}`, verb === 'give' ? ['name'] : []])),
};

/** Signs between the author's words, the labels of buttons, and answers about the game itself. They stay unless worded. */
const JOINERS_AND_LABELS: Placeholders = {
  surface: ['surface', 'items'],
  'join-list': ['first', 'next'],
  'join-last': ['first', 'next'],
  'join-sentences': ['first', 'next'],
  'join-objects': ['first', 'next'],
  counted: ['item', 'count'],
  worn: ['item'],
  speech: ['name', 'text'],
  silence: [],
  gold: ['gold'],
  'button-look': [],
  'button-inventory': [],
  'button-map': [],
  'button-more': [],
  'button-undo': [],
  'button-look-at': ['thing'],
  'button-take': ['item'],
  'button-drop': ['item'],
  'button-talk': ['person'],
  'button-equip': ['item'],
  'button-unequip': ['item'],
  'button-open': ['name'],
  'button-close': ['name'],
  'button-use-verb': [],
  'button-answer': [],
  'button-improvise': [],
  'button-play-again': [],
  'menu-place': [],
  'menu-put': [],
  'menu-bag': [],
  'menu-inspect': [],
  'story-help': [],
  'story-score': ['moves', 'seen', 'total'],
  'story-exits': ['exits'],
  'story-restart': [],
  'story-quit': [],
  'story-options': [],
};

/** The catalogue's texts that a world may word in its own way, each with the placeholders that it can use. */
export const STOCK_REPLIES: Placeholders = { ...ESSENTIAL_REPLIES, ...REPORTS, ...REFUSALS, ...JOINERS_AND_LABELS };

/** Replies for a narrower case, each with the wider one that stands in for it in a world that words only that. */
export const WIDER_REPLIES: Readonly<Record<string, string>> = {
  'equipped-from-floor': 'equipped',
  'use-not-carried': 'not-carried',
  'use-not-seen': 'not-seen',
};

export const PLACEHOLDER = /\{\s*(\w+)\s*\}/g;

/** A counter's name in any text. It is an id, which may be in any alphabet. */
export const COUNTER = /\{\s*([\p{L}\p{M}\p{N}_-]+)\s*\}/gu;
