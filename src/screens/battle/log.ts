import type { Kennel } from '../../db/companions.js';
import { companionOf } from '../../engine/battle/allies.js';
import type { BattleEvent, BlowEvent, TraitSource } from '../../engine/battle/events.js';
import { totalOf } from '../../engine/battle/events.js';
import type { Bout } from '../../engine/battle/fighter.js';
import { type Battle, type Fighter, fighterOf, isLeader, monsterOf } from '../../engine/battle/fighter.js';
import { CAUSES } from '../../engine/battle/hurts.js';
import { find, unlessUnknown } from '../../engine/world.js';
import { bold, code, faint } from '../../i18n/markup.js';
import { companionName } from '../companions.js';
import { fillPages } from '../pages.js';
import { lines, only } from '../screen.js';
import type { Wording } from '../view.js';
import { signed } from '../wording.js';

/** All that it takes to put a battle of any kind into words. */
export interface BattleView extends Wording, Bout {
  /** The heroes' names, by seat. One who has been deleted has none. */
  readonly names: readonly (string | undefined)[];
  /** By seat, for the names that they gave their companions. */
  readonly kennels?: readonly Kennel[];
}

const KEYCAPS = ['1️⃣', '2️⃣', '3️⃣', '4️⃣', '5️⃣', '6️⃣', '7️⃣', '8️⃣', '9️⃣'];

export function fighterName(view: BattleView, fighter: Fighter): string {
  const { t, world, battle, names, kennels } = view;
  if (fighter.role === 'hero') return names[fighter.seat] ?? t('someone');
  const companion = fighter.role === 'ally' && companionOf(world, fighter);
  if (!companion) return t.text(monsterOf(world, fighter.foe).name);
  // A friend's companion is told from one's own of the same kind.
  const isFirst =
    battle.fighters.find(({ master, foe }) => master === fighter.master && foe === fighter.foe) === fighter;
  return companionName(view, companion, isFirst ? kennels?.[fighterOf(battle, fighter.master).seat ?? 0]?.names : {});
}

/** The sign that ties one of several monsters to its button. A fallen one keeps its own, so that none shifts. */
export function badgeOf({ fighters }: Battle, { key, side }: Fighter): string | undefined {
  const band = fighters.filter((other) => other.side === side);
  const isNumbered = band.length > 1 && !band.some(({ hero }) => hero);
  return isNumbered ? KEYCAPS[band.findIndex((other) => other.key === key)] : undefined;
}

/** With more than two leaders, a phone has room for only a line about each thing. */
export function isCrowded({ battle, isTerminal }: BattleView): boolean {
  return !isTerminal && battle.fighters.filter(isLeader).length > 2;
}

/** A world may have lost a skill or an item since the log was written. */
export function sourceName({ t, world }: Wording, source: TraitSource): string {
  const [known, id] = 'item' in source ? [world.items, source.item] : [world.skills, source.skill];
  return t.text(known.get(id)?.name ?? id);
}

/** As in `44 + 15 − 12 = 47`. A blow that the defence swallows whole shows as `10 − 12 → 0`. */
function arithmetic({ offence, bonus, defence, damage }: BlowEvent): string {
  const sum = `${offence}${bonus > 0 ? ` + ${bonus}` : ''} − ${defence}`;
  return code(`${sum} ${offence + bonus < defence ? '→' : '='} ${damage}`);
}

function blowLine(view: BattleView, blow: BlowEvent): string {
  const { t, battle } = view;
  const attacker = fighterOf(battle, blow.who);
  const [who, target] = [attacker, fighterOf(battle, blow.target)].map((fighter) => fighterName(view, fighter));
  const total = totalOf(blow);
  const reasons = blow.adjustments.map(
    ([why, change, source]) => `${signed(t, change)} ${source ? sourceName(view, source) : t(`adjust-${why}`)}`,
  );
  const result = reasons.length > 0 ? ` ${reasons.join(', ')} → ${bold(total)}` : '';
  const icon = blow.extra ? '⚡' : (badgeOf(battle, attacker) ?? (attacker.side === 0 ? '🔹' : '🔸'));
  if (isCrowded(view)) return `${icon} ${who} → ${target}: ${arithmetic(blow)}${result}`;
  const [own, left] = blow.healths;
  return `${icon} ${who} ${faint(`(${own})`)} → ${target} ${faint(`(${left})`)}:${view.isTerminal ? ' ' : '\n'}${arithmetic(blow)}${result}`;
}

function logLine(view: BattleView, event: BattleEvent): string {
  const { t, world, battle } = view;
  if (event.type === 'blow') return blowLine(view, event);
  if (event.type === 'round') return faint(t('round', { round: event.round }));
  const fighter = fighterOf(battle, event.who);
  const who = fighterName(view, fighter);
  if (event.type === 'phase') {
    const phase = fighter.foe === undefined ? undefined : monsterOf(world, fighter.foe).phases[event.phase];
    return phase ? `💢 ${bold(t.text(phase.say))}` : '';
  }
  if (fighter.role === 'ally' && (event.type === 'fell' || event.type === 'faded')) return t('log-ally-out', { who });
  if (event.type === 'trick') {
    const { emoji = '', tricks } = companionOf(world, fighter) ?? {};
    const { name = '', tell = '' } = tricks?.[event.trick] ?? {};
    return `${emoji} ${who}: ${(!isCrowded(view) && faint(t.text(tell))) || bold(t.text(name))}`;
  }
  if (event.type === 'trust') {
    const { taming, spooked } = companionOf(world, fighter) ?? {};
    const own = event.trust > 0 ? taming?.[event.trust - 1]?.say : spooked;
    return t(event.trust > 0 ? 'log-trust' : 'log-spooked', {
      text: own ?? t(event.trust > 0 ? 'trust-grows' : 'trust-lost', { who }),
    });
  }
  if (event.type === 'status') return t(`log-status-${event.status}`, { who, amount: event.amount });
  if (event.type === 'trait')
    return faint(`${'item' in event.source ? '💠' : '⭐'} ${sourceName(view, event.source)}:`);
  if ('spell' in event) return t(`log-${event.type}`, { who, spell: find(world.spells, event.spell).name });
  if (event.type === 'used') return t('log-used', { who, item: find(world.items, event.item).name });
  if (event.type === 'summoned')
    return t('log-summoned', { who, target: fighterName(view, fighterOf(battle, event.target)) });
  if ('move' in event) return t(`log-${event.type}`, { who, move: find(world.moves, event.move).name });
  return t(
    `log-${event.type}`,
    'amount' in event ? { who, amount: event.amount, left: String(event.healthLeft) } : { who },
  );
}

/** A lone round needs no heading, since the title gives its number. */
export function logLines(view: BattleView): string[] {
  const { log } = view;
  const isLone = log.filter(({ type }) => type === 'round').length < 2;
  const told = log.map((event) => (isLone && event.type === 'round' ? '' : logLine(view, event)));
  // A trait's name leads the line of what it did.
  const led = (line: string, index: number): string =>
    log[index - 1]?.type === 'trait' ? `${told[index - 1]} ${line}` : line;
  return only(...told.map((line, index) => log[index]?.type !== 'trait' && led(line, index)));
}

const LAST_BLOWS = 4;

/** How a fight ended. It must read even after the world has lost whatever was met, so what cannot be told is left out. */
export function lastBlows(view: BattleView): string {
  return unlessUnknown(
    () => lines(...logLines(view).slice(-LAST_BLOWS)),
    () => '',
  );
}

/** A phone shows this many entries of a log that has several rounds. */
const MOST_ENTRIES = 6;
/** What the sums and the fighters' own lines tell as well. */
const EVIDENT: readonly BattleEvent['type'][] = ['parried', 'status'];

/** A line that follows itself stands once, with its number. */
function withoutRepeats(all: readonly string[]): string[] {
  return all.flatMap((line, index) => {
    if (line === all[index - 1]) return [];
    const times = [...all, ''].findIndex((other, at) => at > index && other !== line) - index;
    return times > 1 ? `${line} ×${times}` : line;
  });
}

/** The end of the log, as much as fits, and whether there was more before it. */
export function recap(view: BattleView): { text: string; isCut: boolean } {
  const { log, isTerminal } = view;
  const isKept = ({ type }: BattleEvent, index: number): boolean =>
    !isCrowded(view) || !EVIDENT.includes(type) || log[index - 1]?.type === 'trait';
  const newestFirst = withoutRepeats(logLines({ ...view, log: log.filter(isKept) })).reverse();
  const most = log.filter(({ type }) => type === 'round').length > 2 ? MOST_ENTRIES : undefined;
  const [last = [], earlier] = isTerminal ? [newestFirst] : fillPages(newestFirst, (line) => line.length, most);
  return { text: lines(earlier && '…', ...last.toReversed()), isCut: earlier !== undefined };
}

/** What took most of the beaten heroes' health, and what answers it. */
export function worstHurt({ t, world, battle }: BattleView): string | undefined {
  const [cause, amount] = Object.entries(battle.hurts).sort(([, a], [, b]) => b - a)[0] ?? [];
  if (cause === undefined || amount === undefined) return undefined;
  const move = world.moves.get(cause);
  if (!move) return t(cause === CAUSES.wounds ? 'hurt-wounds' : 'hurt-blows', { amount });
  return `${t('hurt-move', { move: move.name, amount })} ${t(`answer-${move.answer}`)}`;
}
