import type { GameState } from '../engine/game-state.js';
import { isUpgrade } from '../engine/goods/equipment.js';
import { wares } from '../engine/goods/merchant.js';
import { learnableSkills } from '../engine/hero/growth.js';
import { merchantsAt } from '../engine/places/surroundings.js';
import { type Lead, nextLead } from '../engine/quests/guide.js';
import { questProgress } from '../engine/quests/quests.js';
import { find, type Item, type Quest } from '../engine/world.js';
import { faint } from '../i18n/markup.js';
import { control, nav } from './controls.js';
import { type Control, only } from './screen.js';
import type { View, Wording } from './view.js';

export function goalText({ t, world }: Wording, state: GameState, quest: Quest): string {
  const { goal } = quest;
  const progress = questProgress(state, quest);
  if (goal.kind === 'kill') return t('goal-kill', { monster: find(world.monsters, goal.monster).name, ...progress });
  if (goal.kind === 'bring') return t('goal-bring', { item: find(world.items, goal.item).name, ...progress });
  return t(`goal-${goal.kind}`, { place: find(world.places, goal.place).name });
}

function leadText(view: View, { kind, quest, route, puzzle, quarry }: Lead): string {
  const { t, world, state } = view;
  const facts = { quest: quest.name, giver: find(world.people, quest.giver).name, goal: goalText(view, state, quest) };
  const way = route?.step && t('lead-way', { place: find(world.places, route.step).name });
  const clue = puzzle && quest.hint && faint(t.text(quest.hint));
  const isBarred = quarry && route?.distance === 0 && quest.goal.kind === 'kill' && quarry !== quest.goal.monster;
  const first = isBarred && t('lead-first', { monster: find(world.monsters, quarry).name });
  return only(t(`lead-${kind}`, facts), way, first, clue).join(' ');
}

function leadControl({ t }: View, { kind, quest, route }: Lead): Control | undefined {
  if (kind === 'goal' || route?.distance !== 0) return undefined;
  return control(`quest ${kind}`, t(`button-quest-${kind}`, { quest: quest.name }), { quest: quest.id }, 'success');
}

/** A hero who has a quest but no weapon is sent to the counter before the road. */
function weaponToBuy({ world, state }: View): Item | undefined {
  const { player } = state;
  const isWeapon = (id: string): boolean => find(world.items, id).kind === 'weapon';
  if (player.equipment.weapon || Object.keys(player.inventory).some(isWeapon)) return undefined;
  return wares(world, merchantsAt(world, state)).find(({ id, price }) => isWeapon(id) && price <= player.gold);
}

export interface Guidance {
  readonly lead: Lead | undefined;
  readonly hint: string;
  /** Things worth doing before going on. */
  readonly suggestions: Control[];
}

/** What to do next, in words and as buttons. */
export function guidance(view: View): Guidance {
  const { t, world, state } = view;
  const { player } = state;
  const lead = nextLead(world, state);
  const upgrade = Object.keys(player.inventory)
    .map((id) => find(world.items, id))
    .find((item) => isUpgrade(world, player, item));
  const canLearn = learnableSkills(world, player).length > 0;
  const weapon = lead?.kind === 'goal' ? weaponToBuy(view) : undefined;
  const suggestions = only(
    lead && leadControl(view, lead),
    weapon &&
      control('buy', t('button-buy', { item: weapon.name, gold: weapon.price }), { item: weapon.id }, 'success'),
    upgrade && control('equip', t('button-equip', { item: upgrade.name }), { item: upgrade.id }, 'success'),
    canLearn && { ...nav(t, 'skill list', undefined, 'success'), label: t('button-spend-point') },
  );
  const hint = lead
    ? only(weapon && t('lead-weapon'), leadText(view, lead)).join(' ')
    : world.quests.size > 0 && t(player.rewardedQuests.length === world.quests.size ? 'lead-finished' : 'lead-explore');
  return { lead, hint: hint || '', suggestions };
}
