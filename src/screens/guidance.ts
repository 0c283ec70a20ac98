import { bestPurchase, type Purchase } from '../engine/fights/setback.js';
import type { GameState } from '../engine/game-state.js';
import { isUpgrade } from '../engine/goods/equipment.js';
import { wares } from '../engine/goods/merchant.js';
import { learnableSkills } from '../engine/hero/growth.js';
import { slotOf } from '../engine/hero/player.js';
import { nextStop } from '../engine/places/routes.js';
import { merchantsAt, sceneryHere } from '../engine/places/surroundings.js';
import { bossesLeft, type Lead, nextLead } from '../engine/quests/guide.js';
import { questProgress } from '../engine/quests/quests.js';
import { find, type Item, type Named, type Quest } from '../engine/world.js';
import { bold, faint } from '../i18n/markup.js';
import { buyAndEquip } from './bag.js';
import { buyControl, control, equipControl, nav, questControl } from './controls.js';
import { itemFacts } from './descriptions.js';
import { type Control, lines, only } from './screen.js';
import type { HeroWording, Wording } from './view.js';

const MOST_NAMED = 5;

export function goalText({ t, world }: Wording, state: GameState, quest: Quest): string {
  const { goal } = quest;
  const progress = questProgress(state, quest);
  if (goal.kind === 'kill') return t('goal-kill', { monster: find(world.monsters, goal.monster).name, ...progress });
  if (goal.kind === 'bring') return t('goal-bring', { item: find(world.items, goal.item).name, ...progress });
  return t(`goal-${goal.kind}`, { place: find(world.places, goal.place).name });
}

/** The hint's button for the road. */
export function walkTo({ t, world }: Wording, place: string): Control {
  return control('go', t.text(find(world.places, place).name), { to: place }, 'primary');
}

function wayText({ t, world }: Wording, stop: string | undefined): string | undefined {
  return stop && t('lead-way', { place: find(world.places, stop).name });
}

function leadText(view: HeroWording, { kind, quest, route, puzzle, quarry }: Lead, stop: string | undefined): string {
  const { t, world, state } = view;
  const facts = { quest: quest.name, giver: find(world.people, quest.giver).name, goal: goalText(view, state, quest) };
  const clue = puzzle && quest.hint && faint(t.text(quest.hint));
  const isBarred = quarry && route?.distance === 0 && quest.goal.kind === 'kill' && quarry !== quest.goal.monster;
  const first = isBarred && t('lead-first', { monster: find(world.monsters, quarry).name });
  return only(t(`lead-${kind}`, facts), wayText(view, stop), first, clue).join(' ');
}

function leadControl({ t }: HeroWording, { kind, quest, route }: Lead): Control | undefined {
  if (kind === 'goal' || route?.distance !== 0) return undefined;
  return questControl(t, kind, quest);
}

/** A hero who has a quest but no weapon is sent to the counter before the road. */
function weaponToBuy({ world, state }: HeroWording): Item | undefined {
  const { player } = state;
  const isWeapon = (id: string): boolean => find(world.items, id).kind === 'weapon';
  if (player.equipment.weapon || Object.keys(player.inventory).some(isWeapon)) return undefined;
  return wares(world, merchantsAt(world, state)).find(({ id, price }) => isWeapon(id) && price <= player.gold);
}

export interface Guidance {
  readonly hint: string;
  /** Where the hint's button walks to. */
  readonly stop?: string | undefined;
  /** The monster that the hint is after. */
  readonly quarry?: string | undefined;
  /** Things worth doing before going on. */
  readonly suggestions: Control[];
}

/** Beside the clue to a puzzle, the way on is to look at it, and only then to leave. */
function towardsClue(view: HeroWording, lead: Lead, clue: Named): Guidance {
  const { t } = view;
  const look = control('look', t('button-look-at', { thing: clue.name }), { at: clue.id }, 'success');
  return {
    hint: `${leadText(view, lead, undefined)} ${t('lead-clue', { thing: clue.name })}`,
    suggestions: [{ ...look, emoji: '🔍' }],
  };
}

function towardsQuest(view: HeroWording, lead: Lead, examined: string | undefined): Guidance {
  const { t, world, state } = view;
  const clue = lead.puzzle && sceneryHere(world, state).find(({ id }) => id === lead.quest.clue);
  if (clue && clue.id !== examined) return towardsClue(view, lead, clue);
  const weapon = lead.kind === 'goal' ? weaponToBuy(view) : undefined;
  const stop = nextStop(world, state, lead.route);
  return {
    hint: only(weapon && t('lead-weapon'), leadText(view, lead, stop)).join(' '),
    stop,
    quarry: lead.quarry,
    suggestions: only(leadControl(view, lead), weapon && buyAndEquip(view, weapon, 'success')),
  };
}

/** After a defeat, whatever money can do comes before another try. */
function towardsPurchase(view: HeroWording, { item, route }: Purchase): Guidance {
  const { t, world, state } = view;
  const stop = nextStop(world, state, route);
  const offer = t('lead-purchase', {
    item: item.name,
    price: t('gold', { gold: item.price }),
    facts: itemFacts(view, item),
  });
  const buy = slotOf(item) ? buyAndEquip(view, item, 'success') : buyControl(t, item, 'success');
  return { hint: only(offer, wayText(view, stop)).join(' '), stop, suggestions: stop ? [] : [buy] };
}

/** With every quest done, the bosses that no quest asked for and the places that none led to. */
function towardsTheRest(view: HeroWording): Guidance {
  const { t, world, state } = view;
  const bosses = bossesLeft(world, state);
  const names = only(...bosses.map(({ quarry }) => quarry)).map((id) => bold(t.text(find(world.monsters, id).name)));
  const unseen = world.places.size - state.progress.visited.length;
  const stop = nextStop(world, state, bosses[0]?.route);
  const left = only(
    names.length > 0 && t('lead-bosses', { bosses: names.slice(0, MOST_NAMED).join(', ') }),
    wayText(view, stop),
    unseen > 0 && t('lead-unseen', { count: unseen }),
  );
  const deep = world.descent?.deep && nav(t, 'descent deep');
  const after = deep ? t('lead-deep') : names.length === 0 && t('lead-more');
  const hint = only(t('lead-finished'), ...left, after).join(' ');
  return { hint, stop, quarry: bosses[0]?.quarry, suggestions: only(deep) };
}

/** Where the story leads next. */
export function direction(view: HeroWording, examined?: string): Guidance {
  const { t, world, state } = view;
  const purchase = state.progress.isBeaten && bestPurchase(world, state);
  if (purchase) return towardsPurchase(view, purchase);
  const lead = nextLead(world, state);
  if (lead) return towardsQuest(view, lead, examined);
  if (world.quests.size === 0) return { hint: '', suggestions: [] };
  const isFinished = state.player.rewardedQuests.length === world.quests.size;
  return isFinished ? towardsTheRest(view) : { hint: t('lead-explore'), suggestions: [] };
}

/** What to do next, in words and as buttons. `examined` is what the hero is looking at. */
export function guidance(view: HeroWording, examined?: string): Guidance {
  const { t, world, state } = view;
  const { player } = state;
  const guide = direction(view, examined);
  const upgrade = Object.keys(player.inventory)
    .map((id) => find(world.items, id))
    .find((item) => isUpgrade(world, player, item));
  const canLearn = learnableSkills(world, player).length > 0;
  const atHand = only(
    upgrade && equipControl(t, upgrade, 'success'),
    canLearn && { ...nav(t, 'skill list', undefined, 'success'), label: t('button-spend-point') },
  );
  const first =
    state.progress.isBeaten &&
    atHand.length > 0 &&
    t('lead-at-hand', { steps: atHand.map(({ label }) => label).join('; ') });
  return { ...guide, hint: lines(first, guide.hint), suggestions: [...guide.suggestions, ...atHand] };
}
