import type { RuleSet } from './rule-set.js';
import { classic } from './rules/classic.js';
import { fibonacci } from './rules/fibonacci.js';
import { kayles } from './rules/kayles.js';
import { nim } from './rules/nim.js';
import { set } from './rules/set.js';
import { squares } from './rules/squares.js';
import { wythoff } from './rules/wythoff.js';

export const RULES = ['classic', 'nim', 'squares', 'fibonacci', 'wythoff', 'kayles', 'set'] as const;
export type Rules = (typeof RULES)[number];

export const RULE_SETS: Readonly<Record<Rules, RuleSet>> = { classic, nim, squares, fibonacci, wythoff, kayles, set };
