import { castableSpells } from '../engine/battle/actions.js';
import { type Battle, enemiesOf, type Fighter, monsterOf } from '../engine/battle/fighter.js';
import { amountOf, type Spell } from '../engine/battle/powers.js';
import { isStunning, type Threat, threatsTo } from '../engine/battle/tactics.js';
import { heroIn } from '../engine/fights/fight.js';
import { raceOf } from '../engine/hero/player.js';
import { find, type World } from '../engine/world.js';
import { fighterName, healLabel, spellChoices } from './battle.js';
import { control, nav } from './controls.js';
import { itemFacts } from './descriptions.js';
import { type Control, likelyFirst, only, type Row } from './screen.js';
import type { View, Wording } from './view.js';
import { itemName } from './wording.js';

/** The id by which an enemy is named as a target. */
export function targetId({ world }: Wording, { foe }: Fighter): string {
  return foe === undefined ? '' : monsterOf(world, foe).id;
}

/** Spells and minions are buttons while there are no more than this, and otherwise go in a menu. */
const MOST_EXTRAS = 3;

/** The spell that answers an announced move: the strongest blow for a chant, or a stun for what nothing else stops. */
function answerTo(world: World, battle: Battle, hero: Fighter, { monster, move }: Threat): Spell | undefined {
  const spells = castableSpells(world, battle, hero);
  if (move.answer === 'none') return monster.statuses.steady ? undefined : spells.find(isStunning);
  const force = ({ damage, strikes }: Spell): number => (hero.offence + amountOf(damage, hero.offence)) * strikes;
  const striking = move.answer === 'spell' ? spells.filter(({ strikes }) => strikes > 0) : [];
  return striking.sort((a, b) => force(b) - force(a))[0];
}

function spellControls(view: View, battle: Battle, threat: Threat | undefined): Control[] {
  const hero = heroIn(battle);
  const answer = threat && answerTo(view.world, battle, hero, threat);
  const target = answer && threat.monster.summoned ? targetId(view, threat.monster) : undefined;
  return spellChoices(view, battle, hero).map(({ id, label, detail }) => ({
    ...control('attack', label, { target, spell: id }, id === answer?.id ? 'primary' : undefined),
    emoji: '✨',
    detail,
    disabled: !hero.armed,
  }));
}

function minionControls(view: View, battle: Battle): Control[] {
  return enemiesOf(battle, heroIn(battle))
    .filter((enemy, index, all) => enemy.summoned && all.findIndex(({ foe }) => foe === enemy.foe) === index)
    .map((minion) => {
      const label = view.t('button-attack-target', { monster: fighterName(view, minion) });
      return control('attack', label, { target: targetId(view, minion) });
    });
}

function potionControls(view: View): Control[] {
  return Object.entries(view.state.player.inventory).flatMap(([id, count]) => {
    const item = find(view.world.items, id);
    const use = control('use', itemName(view, id, count), { item: id });
    return item.effects.length > 0 ? [{ ...use, detail: itemFacts(view, item) }] : [];
  });
}

/** The answer to the announced move is always a button, and the first. Fleeing is the last. */
export function fightRows(view: View, battle: Battle, wholeLog: readonly Control[]): Row[] {
  const { t, world, state } = view;
  const hero = heroIn(battle);
  const threats = threatsTo(world, battle, hero);
  const wantsGuard = !hero.armed || threats.some(({ move }) => move.answer === 'guard' || move.answer === 'hold');
  const threat = wantsGuard ? undefined : threats.find((each) => answerTo(world, battle, hero, each));
  const spells = spellControls(view, battle, threat);
  const answer = spells.find(({ style }) => style);
  const minions = minionControls(view, battle);
  const heal = healLabel(view, hero);
  const main = only(
    answer,
    nav(t, 'attack', undefined, wantsGuard || answer ? undefined : 'primary'),
    nav(t, 'engarde', undefined, wantsGuard ? 'primary' : undefined),
    raceOf(world, state.player)?.healing && {
      ...control('heal', heal ?? t('button-heal')),
      disabled: !heal || hero.healthLeft === hero.health,
    },
  );
  const others = spells.filter((spell) => spell !== answer);
  const room = MOST_EXTRAS - (answer ? 1 : 0);
  const extras = [...minions, ...(minions.length + others.length <= room ? others : [])].slice(0, room);
  const rest = [...others, ...minions].filter((extra) => !extras.includes(extra));
  const auto = { ...control('attack', t('button-auto'), { auto: true }), emoji: '⏩', spare: true };
  return [
    likelyFirst(main),
    extras,
    { placeholder: t('menu-spells'), options: rest },
    { placeholder: t('menu-use'), options: potionControls(view) },
    [auto, ...wholeLog, nav(t, 'flee')],
  ];
}
