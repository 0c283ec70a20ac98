import type { BattleAction } from '../../engine/battle/actions.js';
import { castableSpells, HEAL, usesLeft } from '../../engine/battle/actions.js';
import type { Pouch } from '../../engine/battle/choices.js';
import { allowedActions } from '../../engine/battle/choices.js';
import type { Fighter, HeroFighter } from '../../engine/battle/fighter.js';
import { isLeader, isStanding, targetsOf } from '../../engine/battle/fighter.js';
import { wouldWin } from '../../engine/battle/forecast.js';
import { obviousAction } from '../../engine/battle/tactics.js';
import { traitsOf } from '../../engine/battle/traits.js';
import { raceOf } from '../../engine/hero/player.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import { buttonsOrMenu } from '../controls.js';
import { itemFacts, spellText } from '../descriptions.js';
import type { Call, Control, Menu, Row, Screen } from '../screen.js';
import { isMenu, likelyFirst, MENU_LENGTH, MOST_BUTTONS, only } from '../screen.js';
import { itemName, KIND_EMOJI } from '../wording.js';
import { previewText } from './intents.js';
import type { BattleView } from './log.js';
import { badgeOf, fighterName } from './log.js';
import type { Order } from './orders.js';
import { meansOf, writeOrder } from './orders.js';

/** What a kind of fight says about its buttons. */
export interface Choosing {
  /** The command that takes an order. */
  call(order: string): Call;
  readonly pouch?: Pouch;
  /** The spell or item whose targets are on show. */
  readonly aim?: string;
  /** Nothing is highlighted, since the choice is the game. */
  readonly isUnadvised?: boolean;
  /** Its own buttons, such as Flee, which come last. */
  readonly last: readonly Control[];
}

/** Spells are buttons while there are no more than this, and otherwise go in a menu. */
const MOST_SPELL_BUTTONS = 3;

function orderControl({ call }: Choosing, order: Order, emoji: string, label: string): Control {
  return { ...call(writeOrder(order)), emoji, label };
}

/** A lone enemy needs no name. */
function attackLabel(view: BattleView, enemies: readonly Fighter[], enemy: Fighter): [emoji: string, name: string] {
  if (enemies.length === 1) return ['⚔️', view.t('button-attack')];
  return [badgeOf(view.battle, enemy) ?? '⚔️', fighterName(view, enemy)];
}

function meansLabel(view: BattleView, hero: Fighter, action: BattleAction, { pouch }: Choosing) {
  const { t, world } = view;
  const id = meansOf(action) ?? '';
  if (action.kind === 'item') {
    const item = find(world.items, id);
    return { emoji: KIND_EMOJI[item.kind], name: itemName(view, id, pouch?.[id]), detail: itemFacts(view, item) };
  }
  const spell = find(world.spells, id);
  const name = `${t.text(spell.name)} ×${usesLeft(world, hero, id)}`;
  return { emoji: '✨', name, detail: spellText(view, spell, traitsOf(world, hero)) };
}

/** A control for each spell or item and each target. Where those would overflow a menu, each leads to its targets. */
function meansControls(view: BattleView, hero: Fighter, all: readonly BattleAction[], choosing: Choosing): Control[] {
  const aimed = all.filter((action) => meansOf(action) === choosing.aim);
  const wanted = aimed.length > 0 ? aimed : all;
  const controls = wanted.flatMap((action): Control[] => {
    const means = meansOf(action);
    const alike = wanted.filter((other) => meansOf(other) === means);
    if (wanted.length <= MENU_LENGTH || alike.length === 1)
      return [meansControl(view, hero, action, choosing, alike.length > 1)];
    if (alike[0] !== action) return [];
    const { emoji, name, detail } = meansLabel(view, hero, action, choosing);
    return [{ ...orderControl(choosing, { kind: 'aim', means }, emoji, `${name}…`), detail }];
  });
  return controls.slice(0, MENU_LENGTH);
}

function meansControl(view: BattleView, hero: Fighter, action: BattleAction, choosing: Choosing, isAimed: boolean) {
  const { emoji, name, detail } = meansLabel(view, hero, action, choosing);
  const target = view.battle.fighters.find(({ key }) => isAimed && 'target' in action && key === action.target);
  const label = only(name, target && `→ ${fighterName(view, target)}`, previewText(view, hero, action, target));
  return {
    ...orderControl(choosing, action, (target && badgeOf(view.battle, target)) ?? emoji, label.join(' ')),
    detail,
  };
}

function adviceFor({ world, battle }: BattleView, hero: Fighter, allowed: readonly BattleAction[]): BattleAction {
  const plain = allowed.filter((action) => action.kind === 'attack' && !action.spell);
  return plain.find((action) => wouldWin(world, battle, hero, action)) ?? obviousAction(world, battle, hero);
}

/** One hero's choices, each with what it would do. Those that cannot be used keep their places, greyed. */
export function heroRows(view: BattleView, hero: HeroFighter, choosing: Choosing): Row[] {
  const { t, world, battle } = view;
  const allowed = allowedActions(world, battle, hero, choosing.pouch);
  const obvious = choosing.isUnadvised ? undefined : adviceFor(view, hero, allowed);
  const button = (action: BattleAction, emoji: string, name: string, target?: Fighter): Control => {
    const isIt = (other: BattleAction): boolean => writeOrder(other) === writeOrder(action);
    if (!allowed.some(isIt)) return { ...orderControl(choosing, action, emoji, name), disabled: true };
    const label = only(name, previewText(view, hero, action, target)).join(' ');
    return { ...orderControl(choosing, action, emoji, label), style: obvious && isIt(obvious) ? 'primary' : undefined };
  };
  const enemies = targetsOf(battle, hero);
  const attacks = enemies.map((enemy) =>
    button({ kind: 'attack', target: enemy.key }, ...attackLabel(view, enemies, enemy), enemy),
  );
  const casts = allowed.filter((action) => action.kind === 'attack' && action.spell);
  const answers = casts.filter((action) => obvious && meansOf(action) === meansOf(obvious));
  const answer = answers.find((action) => obvious && writeOrder(action) === writeOrder(obvious)) ?? answers[0];
  const others = only<Control>(
    answer && { ...meansControl(view, hero, answer, choosing, answers.length > 1), style: 'primary' },
    button({ kind: 'guard' }, '🛡️', t('button-engarde')),
    raceOf(world, hero.hero)?.healing && button({ kind: 'heal' }, '💚', t('button-heal')),
  );
  const spells = meansControls(
    view,
    hero,
    casts.filter((action) => action !== answer),
    choosing,
  );
  const items = allowed.filter(({ kind }) => kind === 'item');
  const room = MOST_BUTTONS - others.length - choosing.last.length;
  const targets = attacks.length <= Math.min(5, room) ? attacks : menuOf(t('button-attack'), attacks);
  const spellRoom = Math.min(choosing.aim ? 5 : MOST_SPELL_BUTTONS, room - (isMenu(targets) ? 0 : attacks.length));
  const main: Row[] = others.some(({ style }) => style) ? [likelyFirst(others), targets] : [targets, others];
  return [
    ...(attacks.length === 1 ? [likelyFirst([...attacks, ...others])] : main),
    spells.length <= spellRoom ? spells : menuOf(t('menu-spells'), spells),
    menuOf(t('menu-use'), meansControls(view, hero, items, choosing)),
    choosing.last,
  ];
}

/** A menu cannot grey an entry. */
function menuOf(placeholder: string, controls: readonly Control[]): Menu {
  return { placeholder, options: controls.filter(({ disabled }) => !disabled) };
}

/** One set of buttons serves a whole party, so it holds what anyone in it could choose, and a way to one's own spells. */
export function partyRows(view: BattleView, party: readonly HeroFighter[], choosing: Choosing): Row[] {
  const { t, world, battle } = view;
  const standing = party.filter(isStanding);
  const named = (fighter: Fighter): string => `${fighterName(view, fighter)} (${fighter.healthLeft}/${fighter.health})`;
  const enemies = battle.fighters.filter((fighter) => fighter.side !== battle.turn && isStanding(fighter));
  const canHeal = standing.some((hero) => usesLeft(world, hero, HEAL) > 0);
  const heals = standing
    .filter(({ health, healthLeft }) => canHeal && healthLeft < health)
    .map((hero) =>
      orderControl(choosing, { kind: 'heal', target: hero.key }, '💚', t('button-heal-ally', { name: named(hero) })),
    );
  const others = enemies
    .filter((enemy) => enemy !== enemies.find(isLeader))
    .map((enemy) =>
      orderControl(choosing, { kind: 'attack', target: enemy.key }, badgeOf(battle, enemy) ?? '⚔️', named(enemy)),
    );
  return [
    only<Control>(
      orderControl(choosing, { kind: 'attack' }, '⚔️', t('button-attack')),
      orderControl(choosing, { kind: 'guard' }, '🛡️', t('button-engarde')),
      standing.some((hero) => castableSpells(world, battle, hero).length > 0) && ownSpellsControl(t, choosing),
    ),
    menuOf(t('menu-heal'), heals),
    menuOf(t('menu-minions'), others),
    choosing.last,
  ];
}

export function ownSpellsControl(t: Translator, choosing: Choosing): Control {
  return orderControl(choosing, { kind: 'aim' }, '✨', t('button-own-spells'));
}

/** One of a party's spells, for their eyes only. */
export function ownSpellsScreen(view: BattleView, hero: HeroFighter, choosing: Choosing): Screen {
  const { t, world, battle } = view;
  const casts = allowedActions(world, battle, hero).filter(meansOf);
  if (casts.length === 0) refuse(hero.armed ? 'no-spells-left' : 'match-unarmed');
  const row = buttonsOrMenu(t('menu-spells'), meansControls(view, hero, casts, choosing));
  return { note: t('own-spells', { round: battle.round }), rows: [row], private: true };
}
