import { type Battle, enemiesOf, type Fighter, monsterOf } from '../engine/battle/fighter.js';
import { threatsTo } from '../engine/battle/tactics.js';
import type { GameEvent } from '../engine/events.js';
import { heroIn, monsterIn } from '../engine/fights/fight.js';
import { raceOf } from '../engine/hero/player.js';
import { placeOf } from '../engine/places/surroundings.js';
import { find } from '../engine/world.js';
import { bold } from '../i18n/markup.js';
import { arenaRows } from './arena.js';
import { fighterField, fighterName, healLabel, logLines, spellChoices, threatFields } from './battle.js';
import { buttonsOrMenu, COLOUR, control, nav } from './controls.js';
import { narrate } from './narration.js';
import { fillPages } from './pages.js';
import { asideScreen } from './place.js';
import { portraitOf } from './portraits.js';
import { type Control, lines, only, type Row, type Screen, withLastRow } from './screen.js';
import type { View, Wording } from './view.js';
import { itemFacts, itemName } from './wording.js';

export type Fought = Extract<GameEvent, { type: 'fought' }>;

export function foughtIn(events: readonly GameEvent[]): Fought | undefined {
  return events.find((event) => event.type === 'fought');
}

/** The id by which an enemy is named as a target. */
export function targetId({ world }: Wording, { foe }: Fighter): string {
  return foe === undefined ? '' : monsterOf(world, foe).id;
}

function fightRows(view: View, battle: Battle): Row[] {
  const { t, world, state } = view;
  const hero = heroIn(battle);
  const threats = threatsTo(world, battle, hero);
  const caster = threats.find(({ move }) => move.answer === 'spell')?.monster;
  const wantsGuard = !hero.armed || threats.some(({ move }) => move.answer === 'guard' || move.answer === 'hold');
  const heal = healLabel(view, hero);
  const spells = spellChoices(view, battle, hero).map(({ id, label, detail, strikes }): Control => {
    const target = caster?.summoned ? targetId(view, caster) : undefined;
    const style = caster && strikes && !wantsGuard ? 'primary' : undefined;
    return { ...control('attack', label, { target, spell: id }, style), emoji: '✨', detail, disabled: !hero.armed };
  });
  const minions = enemiesOf(battle, hero)
    .filter((enemy, index, all) => enemy.summoned && all.findIndex(({ foe }) => foe === enemy.foe) === index)
    .map((minion) =>
      control('attack', t('button-attack-target', { monster: fighterName(view, minion) }), {
        target: targetId(view, minion),
      }),
    );
  const { inventory } = state.player;
  const potions = Object.keys(inventory)
    .map((id) => find(world.items, id))
    .filter(({ effects }) => effects.length > 0)
    .map((item) => ({
      ...control('use', itemName(view, item.id, inventory[item.id]), { item: item.id }),
      detail: itemFacts(view, item),
    }));
  const isPlain = !wantsGuard && !spells.some(({ style }) => style);
  return [
    only(
      nav(t, 'attack', undefined, isPlain ? 'primary' : undefined),
      nav(t, 'engarde', undefined, wantsGuard ? 'primary' : undefined),
      raceOf(world, state.player)?.healing && {
        ...control('heal', heal ?? t('button-heal')),
        disabled: !heal || hero.healthLeft === hero.health,
      },
      { ...control('attack', t('button-auto'), { auto: true }), emoji: '⏩' },
      nav(t, 'flee'),
    ),
    buttonsOrMenu(t('menu-spells'), spells),
    minions.slice(0, 5),
    { placeholder: t('menu-use'), options: potions },
  ];
}

/** The end of a log, as much as fits, and whether there was more before it. */
export function lastLines(log: readonly string[], roomy: boolean): { text: string; isCut: boolean } {
  const [last = [], earlier] = roomy ? [log.toReversed()] : fillPages(log.toReversed(), (line) => line.length);
  return { text: lines(earlier && '…', ...last.toReversed()), isCut: earlier !== undefined };
}

/** The one screen of a solo fight, from its first blow to its spoils. */
export function fightScreen(view: View, events: readonly GameEvent[]): Screen {
  const { t, world, state } = view;
  const { log = [], ended } = foughtIn(events) ?? {};
  const battle = ended?.battle ?? state.fight?.battle;
  if (!battle) throw new Error('There is no fight to show');
  const [hero, monster] = [heroIn(battle), monsterIn(battle)];
  const names = { hero: fighterName(view, hero), monster: fighterName(view, monster) };
  const { text, isCut } = lastLines(logLines(view, battle, log), view.roomy);
  const wholeLog = only(isCut && nav(t, 'fight log', { step: view.step }));
  const fighters = [hero, monster].map((fighter) => fighterField(view, battle, fighter));
  const portrait = portraitOf(view, monsterOf(world, monster.foe ?? ''));
  const news = narrate(
    view,
    events.filter(({ type }) => type !== 'sent'),
  );

  if (!ended) {
    const isFutile = hero.offence <= monster.defence;
    return {
      title: `⚔️ ${t('fight-title', { round: battle.round, ...names })}`,
      text: lines(text || t.text(monsterOf(world, monster.foe ?? '').description), news, isFutile && t('fight-futile')),
      fields: [...fighters, ...threatFields(view, battle)],
      portrait,
      colour: COLOUR.fight,
      rows: [...fightRows(view, battle), wholeLog],
    };
  }
  const after = asideScreen(view, '');
  const hasNext = ended.arena && ended.outcome === 'victory' && state.progress.arena.length > 0;
  const verdict = t(`fight-${ended.outcome}`, { place: placeOf(world, state).name, ...names });
  return {
    title: t(`fight-${ended.outcome}-title`, names),
    text,
    fields: [
      ...fighters,
      { name: t('field-outcome'), text: lines(bold(verdict), news) },
      ...(hasNext ? [] : (after.fields ?? [])),
    ],
    portrait,
    footer: after.footer,
    colour: ended.outcome === 'victory' ? COLOUR.victory : COLOUR.defeat,
    rows: withLastRow(hasNext ? { rows: arenaRows(view) } : after, wholeLog),
  };
}
