import { isDeepStrictEqual } from 'node:util';
import { type BattleAction, usesLeft } from '../../engine/battle/actions.js';
import {
  type Battle,
  enemiesOf,
  type Fighter,
  fighterOf,
  monsterOf,
  protectorOf,
  servantsOf,
} from '../../engine/battle/fighter.js';
import type { Ban } from '../../engine/descent/dungeon.js';
import { damageTo, intentsIn, preview } from '../../engine/descent/forecast.js';
import { choicesIn } from '../../engine/descent/run.js';
import { bansIn, DREAD_PERCENT, patienceIn } from '../../engine/descent/skirmish.js';
import type { Choice, Skirmish } from '../../engine/descent/state.js';
import { heroIn } from '../../engine/fights/fight.js';
import { raceOf } from '../../engine/hero/player.js';
import { find } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import { countdownLines, fighterName, healthLine, statusLines } from '../../screens/battle.js';
import { buttonsOrMenu, COLOUR, control, nav } from '../../screens/controls.js';
import {
  type Control,
  lines,
  MENU_LENGTH,
  MOST_BUTTONS,
  only,
  paragraphs,
  type Row,
  type Screen,
} from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { bar, itemName, signed } from '../../screens/wording.js';
import { badgeOf, intentText, recap } from './intents.js';
import {
  choiceControl,
  DOOR_EMOJI,
  itemGift,
  type RunView,
  runFooter,
  spellGift,
  takenText,
  usesLine,
} from './wording.js';

/** How many rounds ahead the growing of the monsters is mentioned. */
const WARNING_ROUNDS = 3;

function heroLines(view: RunView, battle: Battle): string {
  const { t } = view;
  const hero = heroIn(battle);
  const servants = servantsOf(battle, hero).map(
    (servant) => `↳ ${fighterName(view, servant)} ${servant.healthLeft}/${servant.health}`,
  );
  return lines(
    `❤️ ${bold(healthLine(hero))}`,
    only(!hero.armed && `💥 ${t('guard-down')}`, ...statusLines(t, hero), ...countdownLines(view, hero)).join(' · '),
    usesLine(view, hero),
    ...servants,
  );
}

function monsterBlocks(view: RunView, battle: Battle, bans: readonly Ban[]): string[] {
  const { t, world } = view;
  return intentsIn(world, battle).map((intent) => {
    const { monster } = intent;
    const { traits, description } = monsterOf(world, monster.foe ?? '');
    const guard = protectorOf({ world, battle }, monster);
    const name = `${badgeOf(battle, monster)} ${bold(fighterName(view, monster))}`;
    return lines(
      `${name} ${bar(monster.healthLeft, monster.health, 4)} ${monster.healthLeft}`,
      only(guard && t('descent-behind', { guard: badgeOf(battle, guard) }), ...statusLines(t, monster)).join(' · '),
      traits.length > 0 && faint(t.text(description)),
      intentText(view, battle, intent, bans),
    );
  });
}

/** What an action would do at once, as the end of its label: to its target, to the others, and to the hero. */
function resultOf({ t, world }: Wording, battle: Battle, action: BattleAction, target?: Fighter): string {
  const log = preview(world, battle, action);
  const hero = heroIn(battle);
  const total = enemiesOf(battle, hero).reduce((sum, { key }) => sum + damageTo(key, log), 0);
  const damage = target ? damageTo(target.key, log) : total;
  const healed = log.reduce((sum, it) => (it.type === 'healed' && it.who === hero.key ? sum + it.amount : sum), 0);
  const own = healed - damageTo(hero.key, log);
  const angers = log.some(
    (it) => it.type === 'status' && it.status === 'rage' && enemiesOf(battle, hero).some(({ key }) => key === it.who),
  );
  return only(
    damage > 0 && signed(t, -damage),
    total > damage && `💥${total - damage}`,
    own !== 0 && `${total > 0 ? '❤️' : ''}${signed(t, own)}`,
    // The monsters' numbers no longer hold after such an action.
    angers && '🔥',
  ).join(' ');
}

/** The spell or item that a choice uses, if any. */
function meansOf(choice: Choice): string | undefined {
  return choice.kind === 'item' ? `item:${choice.item}` : choice.kind === 'attack' ? choice.spell : undefined;
}

/**
 * A control for each spell or item and each target. Where those would overflow a menu, a spell leads to its targets
 * instead, and `aim` is the position of the one that was picked.
 */
function meansControls(view: RunView, battle: Battle, kind: 'attack' | 'item', aim?: number): Control[] {
  const { world, run, origin } = view;
  const choices = choicesIn(world, run);
  const all = choices.flatMap((action, index) =>
    (action.kind === 'attack' || action.kind === 'item') && action.kind === kind && meansOf(action)
      ? [{ action, index }]
      : [],
  );
  const aimed = aim === undefined ? undefined : choices[aim];
  const wanted = aimed?.kind === kind ? all.filter(({ action }) => meansOf(action) === meansOf(aimed)) : all;
  return wanted.flatMap(({ action, index }): Control[] => {
    const alike = wanted.filter((other) => meansOf(other.action) === meansOf(action));
    const { emoji, name, facts } =
      action.kind === 'item'
        ? { ...itemGift(view, action.item), name: itemName(view, action.item, run.hero.pouch[action.item]) }
        : spellGift(view, action.spell ?? '', usesLeft(world, heroIn(battle), action.spell ?? ''));
    if (wanted.length > MENU_LENGTH && alike.length > 1) {
      const opener = { ...control('descent show', `${name}…`, { run: origin.run, aim: index }), emoji };
      return alike[0]?.index === index ? [{ ...opener, detail: facts }] : [];
    }
    const target = alike.length > 1 ? fighterOf(battle, action.target ?? 0) : undefined;
    const label = only(name, target && `→ ${fighterName(view, target)}`, resultOf(view, battle, action, target)).join(
      ' ',
    );
    return [{ ...choiceControl(view, index, target ? badgeOf(battle, target) : emoji, label), detail: facts }];
  });
}

/** No button is coloured, since the choice is the game. Those that cannot be used keep their places. */
function fightRows(view: RunView, battle: Battle, aim?: number): Row[] {
  const { t, world, run, origin } = view;
  const hero = heroIn(battle);
  const choices = choicesIn(world, run);
  const button = (action: BattleAction, emoji: string, name: string, target?: Fighter): Control => {
    const index = choices.findIndex((choice) => isDeepStrictEqual(choice, action));
    return choiceControl(
      view,
      index,
      emoji,
      only(name, index >= 0 && resultOf(view, battle, action, target)).join(' '),
    );
  };
  const attacks = enemiesOf(battle, hero).map((enemy) =>
    button({ kind: 'attack', target: enemy.key }, badgeOf(battle, enemy), fighterName(view, enemy), enemy),
  );
  const others = only(
    button({ kind: 'guard' }, '🛡️', t('button-engarde')),
    raceOf(world, run.hero.sheet)?.healing && button({ kind: 'heal' }, '💚', t('button-heal')),
  );
  const spells = meansControls(view, battle, 'attack', aim);
  const room = Math.min(aim === undefined ? 3 : 5, MOST_BUTTONS - attacks.length - others.length - 1);
  return [
    buttonsOrMenu(t('button-attack'), attacks),
    others,
    spells.length <= room ? spells : { placeholder: t('menu-spells'), options: spells },
    { placeholder: t('menu-use'), options: meansControls(view, battle, 'item', aim) },
    [nav(t, 'descent study', { run: origin.run })],
  ];
}

function dreadLine({ t, world, run }: RunView, { battle, encounter }: Skirmish): string {
  const left = patienceIn(world, run, encounter) + 1 - battle.round;
  if (left > WARNING_ROUNDS) return '';
  return t(left > 0 ? 'descent-dread-soon' : 'descent-dread', { rounds: left, percent: DREAD_PERCENT });
}

/** The last round, the hero, and right above the buttons each monster with what it is about to do. */
export function skirmishScreen(view: RunView, fight: Skirmish, aim?: number): Screen {
  const { t, world, run } = view;
  const { battle } = fight;
  const { name, description, rank } = find(world.encounters, fight.encounter);
  const bans = bansIn(world, run, fight.encounter);
  return {
    title: `${DOOR_EMOJI[rank]} ${t('descent-fight-title', { name, round: battle.round })}`,
    text: paragraphs(
      lines(takenText(view), battle.round === 1 && t.text(description), recap(view, fight)),
      lines(
        heroLines(view, battle),
        ...new Set(bans.map((ban) => `🚫 ${t(`descent-ban-${ban}`)}`)),
        dreadLine(view, fight),
      ),
      ...monsterBlocks(view, battle, bans),
    ),
    footer: runFooter(view),
    colour: COLOUR.fight,
    rows: fightRows(view, battle, aim),
  };
}
