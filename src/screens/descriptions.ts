import { effectsOf } from '../engine/battle/actions.js';
import { isHarmful } from '../engine/battle/effects.js';
import type {
  Amount,
  AttackMethod,
  Circumstance,
  Effect,
  Skill,
  Spell,
  Summon,
  Trait,
  Trigger,
} from '../engine/battle/powers.js';
import { WELL_CHARGED } from '../engine/battle/traits.js';
import { compareWithWorn } from '../engine/goods/equipment.js';
import { type Player, slotOf, wornStats } from '../engine/hero/player.js';
import { find, type Item } from '../engine/world.js';
import type { Translator } from '../i18n/catalogue.js';
import { lines, only } from './screen.js';
import type { Wording } from './view.js';
import { statsText } from './wording.js';

// What effects, traits, spells, skills and items do, worded from their data.

export function amountText(t: Translator, { flat, percent }: Amount): string {
  return percent > 0 ? `${percent}%` : t.number(flat);
}

/** A servant with its shares of its master's stats, and its term. */
function servantText({ t, world }: Wording, { monster, share, rounds }: Summon): string {
  const name = t.text(find(world.monsters, monster).name);
  return only(name, share && `(⚔️ ${share.offence}%, ❤️ ${share.health}%)`, rounds && `× ${rounds}`).join(' ');
}

/** `isOwn` is for a harmful effect that lands on its own user. */
function effectText(wording: Wording, effect: Effect, isOwn = false): string {
  const { t } = wording;
  const key = isOwn && t.has(`effect-own-${effect.kind}`) ? `effect-own-${effect.kind}` : `effect-${effect.kind}`;
  return t(key, {
    count: 'count' in effect ? effect.count : 0,
    amount: 'amount' in effect ? amountText(t, effect.amount) : 'percent' in effect ? `${effect.percent}%` : '',
    rounds: ('rounds' in effect && effect.rounds) || 0,
    monster: effect.kind === 'summon' ? servantText(wording, effect) : '',
  });
}

export function methodText(wording: Wording, method: Omit<AttackMethod, 'id'>): string {
  const { t } = wording;
  const { strikes, damage, effects } = method;
  return only(
    method.sweep && 'uses' in method && t('method-sweep'),
    strikes > 1 && t('method-strikes', { strikes }),
    strikes > 0 && damage.flat + damage.percent > 0 && t('method-damage', { amount: amountText(t, damage) }),
    ...effects.map((effect) => effectText(wording, effect)),
  ).join(', ');
}

function outcomeText(wording: Wording, { strike, effects, to, spend }: Trigger): string {
  const { t } = wording;
  const list = (isHostile: boolean): string => {
    const half = effects.filter((effect) => isHarmful(effect) === isHostile);
    const text = only(
      isHostile && strike && t('trait-strike'),
      ...half.map((effect) => effectText(wording, effect, to === 'self')),
    ).join(', ');
    return text && to === (isHostile ? 'all' : 'allies') ? t(`trait-to-${to}`, { effects: text }) : text;
  };
  const both = only(list(true), list(false)).join(', ');
  return spend ? t('trait-spend', { effects: both }) : both;
}

export function circumstanceText({ t }: Wording, circumstance: Circumstance | undefined): string | undefined {
  return circumstance && t(`if-${circumstance}`, { charges: WELL_CHARGED });
}

/** A spell's own entry leaves out the occasion, which is that spell. */
function triggerText(wording: Wording, trait: Trigger, withOccasion = true): string {
  const { t, world } = wording;
  const { on, of, every, times } = trait;
  const occasion = of ? t('on-spell', { spell: world.spells.get(of)?.name ?? of }) : t(`on-${on}`);
  const terms = only(
    withOccasion && occasion,
    circumstanceText(wording, trait.if),
    every > 1 && t('trait-every', { every }),
  ).join(', ');
  return only(terms && `${terms}:`, outcomeText(wording, trait), times && `(${t('trait-times', { times })})`).join(' ');
}

/** What a trait does, worded from its data alone. */
export function traitText(wording: Wording, trait: Trait): string {
  const { t, world } = wording;
  if (trait.kind === 'uses')
    return t('trait-uses', { more: trait.more, what: world.spells.get(trait.of)?.name ?? t('button-heal') });
  if (trait.kind === 'bane')
    return t('trait-bane', { percent: trait.percent, kind: find(world.kinds, trait.against).name });
  if (trait.kind === 'trigger') return triggerText(wording, trait);
  const term = circumstanceText(wording, trait.kind === 'fury' ? 'low' : trait.if);
  const blows = ('with' in trait && trait.with) || 'any';
  return only(t(`trait-${trait.kind === 'fury' ? 'might' : trait.kind}`, { percent: trait.percent, blows }), term).join(
    ' ',
  );
}

/** What a spell does, with whatever a fighter's traits add to that spell alone. */
export function spellText(wording: Wording, spell: Spell, traits: readonly Trait[]): string {
  const riders = traits.flatMap((trait) =>
    trait.kind === 'trigger' && trait.of === spell.id ? [triggerText(wording, trait, false)] : [],
  );
  return only(methodText(wording, spell), ...riders).join('; ');
}

function lessonText(wording: Wording, spell: Spell): string {
  const { t } = wording;
  const facts = only(methodText(wording, spell), spell.level > 1 && t('level', { level: spell.level })).join(', ');
  return only(t('teaches', { spell: spell.name }), facts && `(${facts})`).join(' ');
}

/** A skill without a description of its own is worded from its data. */
export function skillText(wording: Wording, { description, spells, traits }: Skill): string {
  const { t, world } = wording;
  const lessons = spells.map((id) => {
    const spell = find(world.spells, id);
    const facts = only(spell.strikes === 1 && t('skill-spell-blow'), spellText(wording, spell, traits)).join(', ');
    return t('skill-spell', { spell: spell.name, uses: spell.uses, facts });
  });
  const others = traits.filter((trait) => trait.kind !== 'trigger' || !spells.includes(trait.of ?? ''));
  return t.text(description) || lines(...lessons, ...others.map((trait) => traitText(wording, trait)));
}

function describeItem(wording: Wording, item: Item, comparison?: string): string {
  const { t, world } = wording;
  const slot = slotOf(item);
  const stats = statsText(t, slot ? wornStats(item) : item);
  const does = effectsOf(item)
    .map((effect) => effectText(wording, effect))
    .join(', ');
  return only(
    stats && t(slot ? 'when-worn' : 'when-carried', { stats }),
    comparison,
    item.effects.length > 0 && does,
    ...item.traits.map((trait) => traitText(wording, trait)),
    item.supply > 0 && t('supply-facts', { worth: item.supply, does }),
    ...item.spells.map((id) => lessonText(wording, find(world.spells, id))),
  ).join(' · ');
}

/** What an item does. Given a hero, gear is compared with what they wear. */
export function itemFacts(wording: Wording, item: Item, wearer?: Player): string {
  const { t, world } = wording;
  const slot = slotOf(item);
  const change = slot && wearer?.equipment[slot] && compareWithWorn(world, wearer, item);
  if (!change) return describeItem(wording, item);
  const stats = statsText(t, change);
  return describeItem(wording, item, stats ? t('versus-worn', { stats }) : t('same-as-worn'));
}
