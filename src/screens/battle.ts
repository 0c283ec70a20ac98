import { castableSpells, HEAL, usesLeft } from '../engine/battle/actions.js';
import type { BattleEvent, BlowEvent, TraitSource } from '../engine/battle/events.js';
import {
  type Battle,
  currentOffence,
  type Fighter,
  fighterOf,
  isStanding,
  monsterOf,
  nameOf,
  STATUSES,
} from '../engine/battle/fighter.js';
import { traitsOf } from '../engine/battle/traits.js';
import { countdownsOf } from '../engine/battle/triggers.js';
import { raceOf } from '../engine/hero/player.js';
import { find } from '../engine/world.js';
import type { Translator } from '../i18n/catalogue.js';
import { bold, code, faint } from '../i18n/markup.js';
import { methodText, spellText } from './descriptions.js';
import { type Field, lines, only } from './screen.js';
import type { Wording } from './view.js';
import { bar, signed } from './wording.js';

export function fighterName({ t, world }: Wording, fighter: Fighter): string {
  return t.text(nameOf(world, fighter)) || t('someone');
}

/** A world may have lost a skill or an item since the log was written. */
function sourceName({ t, world }: Wording, source: TraitSource): string {
  const [known, id] = 'item' in source ? [world.items, source.item] : [world.skills, source.skill];
  return t.text(known.get(id)?.name ?? id);
}

/** As in `44 + 15 − 12 = 47`. A blow that the defence swallows whole shows as `10 − 12 → 0`. */
function arithmetic({ offence, bonus, defence, damage }: BlowEvent): string {
  const sum = `${offence}${bonus > 0 ? ` + ${bonus}` : ''} − ${defence}`;
  return code(`${sum} ${offence + bonus < defence ? '→' : '='} ${damage}`);
}

function blowLine(wording: Wording, battle: Battle, blow: BlowEvent): string {
  const { t } = wording;
  const attacker = fighterOf(battle, blow.who);
  const [who, target] = [attacker, fighterOf(battle, blow.target)].map((fighter) => fighterName(wording, fighter));
  const total = blow.adjustments.reduce((sum, [, change]) => sum + change, blow.damage);
  const reasons = blow.adjustments.map(
    ([why, change, source]) => `${signed(t, change)} ${source ? sourceName(wording, source) : t(`adjust-${why}`)}`,
  );
  const result = reasons.length > 0 ? ` ${reasons.join(', ')} → ${bold(total)}` : '';
  const icon = blow.extra ? '⚡' : attacker.side === 0 ? '🔹' : '🔸';
  const [own, left] = blow.healths;
  return `${icon} ${who} ${faint(`(${own})`)} → ${target} ${faint(`(${left})`)}:${wording.roomy ? ' ' : '\n'}${arithmetic(blow)}${result}`;
}

function logLine(wording: Wording, battle: Battle, event: BattleEvent): string {
  const { t, world } = wording;
  if (event.type === 'blow') return blowLine(wording, battle, event);
  if (event.type === 'round') return faint(t('round', { round: event.round }));
  const fighter = fighterOf(battle, event.who);
  const who = fighterName(wording, fighter);
  if (event.type === 'phase') {
    const phase = fighter.foe === undefined ? undefined : monsterOf(world, fighter.foe).phases[event.phase];
    return phase ? `💢 ${bold(t.text(phase.say))}` : '';
  }
  if (event.type === 'status') return t(`log-status-${event.status}`, { who, amount: event.amount });
  if (event.type === 'trait')
    return faint(`${'item' in event.source ? '💠' : '⭐'} ${sourceName(wording, event.source)}:`);
  if ('spell' in event) return t(`log-${event.type}`, { who, spell: find(world.spells, event.spell).name });
  if (event.type === 'used') return t('log-used', { who, item: find(world.items, event.item).name });
  if (event.type === 'summoned')
    return t('log-summoned', { who, target: fighterName(wording, fighterOf(battle, event.target)) });
  if ('move' in event) return t(`log-${event.type}`, { who, move: find(world.moves, event.move).name });
  return t(
    `log-${event.type}`,
    'amount' in event ? { who, amount: event.amount, left: String(event.healthLeft) } : { who },
  );
}

/** A lone round needs no heading, since the title gives its number. */
export function logLines(wording: Wording, battle: Battle, log: readonly BattleEvent[]): string[] {
  const isLone = log.filter(({ type }) => type === 'round').length < 2;
  const told = log.map((event) => (isLone && event.type === 'round' ? '' : logLine(wording, battle, event)));
  // A trait's name leads the line of what it did.
  const led = (line: string, index: number): string =>
    log[index - 1]?.type === 'trait' ? `${told[index - 1]} ${line}` : line;
  return only(...told.map((line, index) => log[index]?.type !== 'trait' && led(line, index)));
}

export function healthLine({ healthLeft, health }: Pick<Fighter, 'health' | 'healthLeft'>): string {
  return `${bar(healthLeft, health)} ${healthLeft}/${health}`;
}

export function statusLines(t: Translator, { statuses }: Fighter): string[] {
  return STATUSES.flatMap((kind) => {
    const status = statuses[kind];
    return status ? [t(`status-${kind}`, { amount: status.amount, rounds: status.rounds ?? 0 })] : [];
  });
}

export function countdownLines(wording: Wording, fighter: Fighter): string[] {
  const countdowns = countdownsOf(wording.world, fighter);
  return [
    ...new Set(countdowns.map(({ source, count, every }) => `⏱️ ${sourceName(wording, source)} ${count}/${every}`)),
  ];
}

/** A fighter's health, guard and effects, with those of their servants under them. */
export function fighterField(wording: Wording, battle: Battle, fighter: Fighter, mark = ''): Field {
  const { t, world } = wording;
  const servants = battle.fighters
    .filter((other) => other.summoned?.master === fighter.key && isStanding(other))
    .map((servant) =>
      only(
        `↳ ${fighterName(wording, servant)} ${servant.healthLeft}/${servant.health}`,
        ...statusLines(t, servant),
      ).join(' · '),
    );
  const guard = isStanding(fighter) ? t(fighter.armed ? 'guard-up' : 'guard-down') : t('fallen');
  const emoji = fighter.hero ? raceOf(world, fighter.hero)?.emoji : '👹';
  return {
    name: only(emoji, fighterName(wording, fighter), mark).join(' '),
    text: lines(
      healthLine(fighter),
      `⚔️ ${currentOffence(fighter)} · 🛡️ ${fighter.defence} · ${guard}`,
      ...statusLines(t, fighter),
      ...countdownLines(wording, fighter),
      ...servants,
    ),
    inline: true,
  };
}

/** Each announced move: its tell, what it will do, and what answers it. */
export function threatFields(wording: Wording, battle: Battle, nameTarget = false): Field[] {
  const { t, world } = wording;
  return battle.fighters.flatMap((monster) => {
    if (!monster.announced || monster.side === 0 || !isStanding(monster)) return [];
    const move = find(world.moves, monster.announced.move);
    const victim = battle.fighters.find(({ key }) => key === monster.announced?.target);
    const isAimed = nameTarget && !move.sweep && move.answer !== 'hold' && move.strikes > 0 && victim;
    const reach = isAimed
      ? t('threat-target', { name: fighterName(wording, victim) })
      : nameTarget && move.sweep && t('threat-all');
    const advice = monster.armed ? t(`answer-${move.answer}`) : t('answer-delayed');
    return {
      name: `⚠️ ${t('threat', { monster: fighterName(wording, monster), move: move.name })}`,
      text: lines(
        only(t.text(move.tell), faint(methodText(wording, move) && `(${methodText(wording, move)})`)).join(' '),
        reach,
        bold(advice),
      ),
    };
  });
}

/** The spells that a fighter can cast now, each labelled with its uses left. */
export function spellChoices(
  wording: Wording,
  battle: Battle,
  fighter: Fighter,
): { id: string; label: string; detail: string; strikes: boolean }[] {
  const { t, world } = wording;
  const traits = traitsOf(world, fighter);
  return castableSpells(world, battle, fighter).map((spell) => ({
    id: spell.id,
    label: `${t.text(spell.name)} ×${usesLeft(world, fighter, spell.id, traits)}`,
    detail: spellText(wording, spell, traits),
    strikes: spell.strikes > 0,
  }));
}

/** The Heal button's label, if the fighter has a heal left. */
export function healLabel({ t, world }: Wording, fighter: Fighter): string | undefined {
  const uses = usesLeft(world, fighter, HEAL);
  return uses > 0 ? `${t('button-heal')} ×${uses}` : undefined;
}
