import { monsterOf } from '../engine/battle/fighter.js';
import type { GameEvent } from '../engine/events.js';
import { isEmpty } from '../engine/goods/goods.js';
import { skillPoints } from '../engine/hero/growth.js';
import { holdersOf } from '../engine/places/holders.js';
import { find } from '../engine/world.js';
import { cleanLine, clip, faint } from '../i18n/markup.js';
import { skillText } from './descriptions.js';
import { goalText } from './guidance.js';
import { lines, only, paragraphs } from './screen.js';
import { told, type View } from './view.js';
import { goodsText, itemName } from './wording.js';

type QuestEvent = Extract<GameEvent, { quest: string }>;

function questLine(view: View, { type, quest: id }: QuestEvent): string {
  const { t, world, state } = view;
  const quest = find(world.quests, id);
  const giver = find(world.people, quest.giver).name;
  const speech = type === 'quest-begun' ? quest.offer : type === 'quest-rewarded' ? quest.thanks : undefined;
  const news = t(type, { quest: quest.name, giver, goal: goalText(view, state, quest) });
  const ending = type === 'quest-rewarded' && quest.ending && t.text(quest.ending);
  return paragraphs(speech && t('speech', { name: giver, text: speech }), ending, news);
}

/** A long way is told by its ends. */
function passedText({ t, world }: View, via: readonly string[]): string {
  const names = via.map((id) => t.text(find(world.places, id).name));
  return (names.length > 3 ? [names[0], '…', names.at(-1)] : names).join(' → ');
}

function lineOf(view: View, event: GameEvent): string {
  const { t, world, state } = view;
  switch (event.type) {
    case 'created':
      return world.start.intro ? t.text(world.start.intro) : '';
    case 'moved':
      return event.via ? faint(t('walked', { places: passedText(view, event.via) })) : '';
    case 'fought':
    case 'ended':
      return '';
    case 'said':
      return told(view, event.text);
    case 'put': {
      const { name, storage } = find(holdersOf(world), event.holder);
      return t(`put-${storage.kind}`, { item: itemName(view, event.item), name });
    }
    case 'opened':
    case 'closed':
      return t(event.type, { name: find(holdersOf(world), event.holder).name });
    case 'armed':
    case 'arena-cleared':
    case 'arena-won':
      return t(event.type);
    case 'took':
    case 'dropped':
      return view.t(event.type, { item: itemName(view, event.item, event.count) });
    case 'crafted':
      return t(event.type, { item: itemName(view, event.item, event.count) });
    case 'bought':
    case 'sold':
      return t(event.type, { item: itemName(view, event.item, event.count), gold: event.gold });
    case 'skills-reset':
      return t(event.type, { gold: event.gold, points: skillPoints(world, state.player) });
    case 'fused':
      return t(event.type, { item: itemName(view, event.item), gold: event.gold });
    case 'equipped':
    case 'unequipped':
    case 'consumed':
      return t(event.type, { item: itemName(view, event.item) });
    case 'gained':
    case 'lost':
    case 'sent':
      return isEmpty(event.goods) ? '' : t(event.type, { goods: goodsText(view, event.goods) });
    case 'recovered':
    case 'experience':
      return t(event.type, { amount: event.amount });
    case 'level':
      return t('level-up', { level: event.level, points: skillPoints(world, state.player) });
    case 'spell-learnt':
      return t(event.type, { spell: find(world.spells, event.spell).name });
    case 'skill-learnt': {
      const skill = find(world.skills, event.skill);
      return t(event.type, { skill: skill.name, description: skillText(view, skill) });
    }
    case 'bounty-claimed':
    case 'bounty-advanced':
    case 'bounty-paid':
      return t(event.type, { monster: find(world.monsters, event.monster).name, left: event.left });
    case 'queued':
      return t(event.type, { monster: monsterOf(world, event.foe).name });
    default:
      return questLine(view, event);
  }
}

/** A long fight pays for each fallen minion in turn. The player is told the sum. */
function summed(events: readonly GameEvent[]): readonly GameEvent[] {
  const gains = events.filter((event) => event.type === 'experience');
  if (gains.length < 2) return events;
  const amount = gains.reduce((sum, gain) => sum + ('amount' in gain ? gain.amount : 0), 0);
  return events.flatMap((event): GameEvent[] => {
    if (event.type !== 'experience') return [event];
    return event === gains.at(-1) ? [{ type: 'experience', amount }] : [];
  });
}

/** Tells a move's events, but for its blows and footsteps, which have screens of their own. */
export function narrate(view: View, events: readonly GameEvent[]): string {
  const has = (item: string, ...types: GameEvent['type'][]): boolean =>
    events.some((event) => types.includes(event.type) && 'item' in event && event.item === item);
  // Taking a thing in order to wear it or put it somewhere is part of that move, which has one reply.
  const line = (event: GameEvent): string => {
    if (event.type === 'took' && has(event.item, 'equipped', 'put')) return '';
    if (event.type !== 'equipped' || !has(event.item, 'took')) return lineOf(view, event);
    return view.t('equipped-from-floor', { item: itemName(view, event.item) });
  };
  return lines(...summed(events).map(line));
}

/** What a move was, in a few words: "purchase (Healing Potion ×2)". */
export function summarise(view: View, reason: string, events: readonly GameEvent[]): string {
  const { t, world, state } = view;
  const subjectOf = (event: GameEvent): string => {
    if ('item' in event) return itemName(view, event.item, 'count' in event ? event.count : 1);
    if (event.type === 'sent' && !isEmpty(event.goods)) return goodsText(view, event.goods);
    if (event.type === 'said') return clip(cleanLine(t.text(event.topic ?? event.text)), 50);
    if (event.type === 'moved') return t.text(find(world.places, event.place).name);
    if (event.type === 'skill-learnt') return t.text(find(world.skills, event.skill).name);
    if ('quest' in event) return t.text(find(world.quests, event.quest).name);
    const fought = event.type === 'fought' ? (event.ended ?? state.fight)?.battle.fighters[1]?.foe : undefined;
    const foe = event.type === 'queued' ? event.foe : fought;
    return foe === undefined ? '' : t.text(monsterOf(world, foe).name);
  };
  const [subject] = only(...events.map(subjectOf));
  return subject ? `${t(`reason-${reason}`)} (${subject})` : t(`reason-${reason}`);
}
