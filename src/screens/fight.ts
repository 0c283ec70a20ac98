import { monsterOf } from '../engine/battle/fighter.js';
import type { GameEvent } from '../engine/events.js';
import { heroIn, monsterIn } from '../engine/fights/fight.js';
import { CAUSES, type Hurts } from '../engine/fights/setback.js';
import { placeOf } from '../engine/places/surroundings.js';
import { bold, faint } from '../i18n/markup.js';
import { arenaRows } from './arena.js';
import { fighterField, fighterName, logLines, threatFields } from './battle.js';
import { COLOUR, nav } from './controls.js';
import { fightRows } from './fight-controls.js';
import { narrate } from './narration.js';
import { fillPages } from './pages.js';
import { asideScreen } from './place.js';
import { portraitOf } from './portraits.js';
import { type Field, lines, only, type Screen, withLastRow } from './screen.js';
import type { View, Wording } from './view.js';

export type Fought = Extract<GameEvent, { type: 'fought' }>;

export function foughtIn(events: readonly GameEvent[]): Fought | undefined {
  return events.find((event) => event.type === 'fought');
}

/** The end of a log, as much as fits, and whether there was more before it. */
export function lastLines(log: readonly string[], roomy: boolean, most?: number): { text: string; isCut: boolean } {
  const [last = [], earlier] = roomy ? [log.toReversed()] : fillPages(log.toReversed(), (line) => line.length, most);
  return { text: lines(earlier && '…', ...last.toReversed()), isCut: earlier !== undefined };
}

/** A phone shows this many entries of a log that has several rounds. */
const MOST_ENTRIES = 6;

/** What took most of a beaten hero's health, and what answers it. */
function worstHurt({ t, world }: Wording, hurts: Hurts = {}): string | undefined {
  const [cause, amount] = Object.entries(hurts).sort(([, a], [, b]) => b - a)[0] ?? [];
  if (cause === undefined || amount === undefined) return undefined;
  const move = world.moves.get(cause);
  if (!move) return t(cause === CAUSES.wounds ? 'hurt-wounds' : 'hurt-blows', { amount });
  return `${t('hurt-move', { move: move.name, amount })} ${t(`answer-${move.answer}`)}`;
}

/** A terminal has the log first and the fighters side by side. A phone has the monster beside its portrait. */
function layOut(view: View, story: string, monster: Field, hero: Field | undefined): { text: string; fields: Field[] } {
  if (view.roomy) return { text: story, fields: only(hero, monster) };
  const fields = only(story && { name: view.t('field-log'), text: story }, hero);
  return { text: monster.text, fields };
}

/** The one screen of a solo fight, from its first blow to its spoils. */
export function fightScreen(view: View, events: readonly GameEvent[]): Screen {
  const { t, world, state } = view;
  const { log = [], ended } = foughtIn(events) ?? {};
  const battle = ended?.battle ?? state.fight?.battle;
  if (!battle) throw new Error('There is no fight to show');
  const [hero, monster] = [heroIn(battle), monsterIn(battle)];
  const foe = monsterOf(world, monster.foe ?? '');
  const names = { hero: fighterName(view, hero), monster: fighterName(view, monster) };
  const isLong = log.filter(({ type }) => type === 'round').length > 2;
  const { text, isCut } = lastLines(logLines(view, battle, log), view.roomy, isLong ? MOST_ENTRIES : undefined);
  const wholeLog = only(isCut && { ...nav(t, 'fight log', { step: view.step }), spare: true });
  const [heroField, monsterField] = [fighterField(view, battle, hero), fighterField(view, battle, monster)];
  const portrait = portraitOf(view, foe);
  const news = narrate(
    view,
    events.filter(({ type }) => type !== 'sent'),
  );

  if (!ended) {
    const introduction = battle.round <= 2 && faint(t.text(foe.description));
    const story = lines(introduction, text, news, hero.offence <= monster.defence && t('fight-futile'));
    const body = layOut(view, story, monsterField, heroField);
    return {
      title: `⚔️ ${t('fight-title', { round: battle.round, ...names })}`,
      text: body.text,
      fields: [...body.fields, ...threatFields(view, battle)],
      portrait,
      colour: COLOUR.fight,
      rows: fightRows(view, battle, wholeLog),
    };
  }
  const after = asideScreen(view, '');
  const hasNext = ended.arena && ended.outcome === 'victory' && state.progress.arena.length > 0;
  const verdict = t(`fight-${ended.outcome}`, { place: placeOf(world, state).name, ...names });
  const lesson = ended.outcome === 'defeat' && worstHurt(view, ended.hurts);
  const body = layOut(view, text, monsterField, view.roomy ? heroField : undefined);
  return {
    title: t(`fight-${ended.outcome}-title`, names),
    text: body.text,
    fields: [
      ...body.fields,
      { name: t('field-outcome'), text: lines(bold(verdict), lesson, news) },
      ...(hasNext ? [] : (after.fields ?? [])),
    ],
    portrait,
    footer: after.footer,
    colour: ended.outcome === 'victory' ? COLOUR.victory : COLOUR.defeat,
    rows: withLastRow(hasNext ? { rows: arenaRows(view) } : after, wholeLog),
  };
}
