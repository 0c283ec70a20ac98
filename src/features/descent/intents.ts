import { isHostile } from '../../engine/battle/assault.js';
import type { BattleEvent } from '../../engine/battle/events.js';
import type { Battle, Fighter } from '../../engine/battle/fighter.js';
import type { Ban } from '../../engine/descent/dungeon.js';
import { damageTo, type Intent } from '../../engine/descent/forecast.js';
import type { Skirmish } from '../../engine/descent/state.js';
import { heroIn } from '../../engine/fights/fight.js';
import { bold, faint } from '../../i18n/markup.js';
import { fighterName, logLines } from '../../screens/battle.js';
import { lastLines } from '../../screens/fight.js';
import { lines, only } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import type { RunView } from './wording.js';

const KEYCAPS = ['1️⃣', '2️⃣', '3️⃣', '4️⃣', '5️⃣', '6️⃣', '7️⃣', '8️⃣', '9️⃣'];

/** The sign that ties a monster to its button. A fallen monster keeps its own, so that the others' do not shift. */
export function badgeOf(battle: Battle, { key }: Fighter): string {
  return KEYCAPS[battle.fighters.filter(({ side }) => side === 1).findIndex((other) => other.key === key)] ?? '🔸';
}

function consequenceOf({ t }: Wording, event: BattleEvent): [what: string, key: number] | undefined {
  switch (event.type) {
    case 'status':
      return [t(`descent-does-${event.status}`, { amount: event.amount }), event.who];
    case 'healed':
      return [`💚 +${event.amount}`, event.who];
    case 'guard-broken':
    case 'cleansed':
    case 'dispelled':
    case 'summoned':
      return [t(`descent-does-${event.type}`), event.who];
    default:
      return undefined;
  }
}

/** All that a monster's turn does besides damage to the hero, with whom it reaches. */
function consequences(view: Wording, battle: Battle, { monster, move, log: whole }: Intent): string[] {
  const hero = heroIn(battle);
  // What the hero's own skills and relics would answer is not the monster's doing.
  const answered = whole.findIndex(({ type }) => type === 'trait');
  const log = answered < 0 ? whole : whole.slice(0, answered);
  const others = battle.fighters.filter(
    (other) => other !== hero && (other.side === hero.side || move?.to === 'everyone'),
  );
  const reached = new Map<string, Fighter[]>();
  const note = (what: string, key: number): void => {
    const whom = battle.fighters.find((fighter) => fighter.key === key);
    if (whom && !reached.get(what)?.includes(whom)) reached.set(what, [...(reached.get(what) ?? []), whom]);
  };
  for (const { key } of others) if (damageTo(key, log) > 0) note(String(damageTo(key, log)), key);
  for (const event of log) {
    const found = consequenceOf(view, event);
    if (found) note(...found);
  }
  const sign = (whom: Fighter): string => (whom.side === 1 ? badgeOf(battle, whom) : fighterName(view, whom));
  return [...reached].map(([what, all]) =>
    all.every((whom) => whom === hero || (whom === monster && move?.to !== 'allies'))
      ? what
      : `${what} → ${all.map(sign).join('')}`,
  );
}

/** What a monster will do this round, and on a line of its own what would answer it. */
export function intentText(view: Wording, battle: Battle, intent: Intent, bans: readonly Ban[]): string {
  const { t } = view;
  const { kind, move, damage, parried, next, log } = intent;
  const then = next && next !== move && faint(t('descent-next', { move: next.name }));
  if (kind === 'stunned' || kind === 'rising') return only(t(`descent-${kind}`), then).join(' · ');
  const isHit = damage > 0 || log.some((event) => event.type === 'blow' && event.target === heroIn(battle).key);
  const does = only(isHit && bold(damage), ...consequences(view, battle, intent)).join(', ');
  if (!move) return only(isHit ? t('descent-blow', { does }) : `🗡️ ${does || '0'}`, then).join(' · ');
  if (!isHostile(move) && move.effects.length === 0) return only(`💤 ${t.text(move.name)}`, then).join(' · ');
  const isUnanswered =
    move.answer === 'guard'
      ? !isHostile(move) || bans.includes('guard')
      : move.answer === 'spell' && bans.includes('spells');
  const answer = isUnanswered ? 'none' : move.answer;
  return lines(
    `⚠️ ${only(t.text(move.name), does).join(': ')}`,
    only(t(`descent-answer-${answer}`, { damage: parried }), then).join(' · '),
  );
}

/** The last round in brief. The monsters' blows were foretold, so they take one line; Study has every sum. */
export function recap(view: RunView, { battle, log }: Skirmish): string {
  const hero = heroIn(battle);
  const isEvident = (event: BattleEvent, index: number): boolean =>
    log[index - 1]?.type !== 'trait' &&
    (['move', 'guard', 'parried', 'status', 'fizzled'].includes(event.type) ||
      (event.type === 'blow' && event.target === hero.key));
  const hits = battle.fighters.flatMap((monster) => {
    const blows = log.filter(
      (event) => event.type === 'blow' && event.who === monster.key && event.target === hero.key,
    );
    return blows.length > 0 ? [`${badgeOf(battle, monster)} ${damageTo(hero.key, blows)}`] : [];
  });
  const rest = logLines(
    view,
    battle,
    log.filter((event, index) => !isEvident(event, index)),
  );
  const isParried = log.some(({ type }) => type === 'parried');
  return lines(
    lastLines(rest, view.roomy).text,
    hits.length > 0 && view.t(isParried ? 'descent-parried' : 'descent-hit', { hits: hits.join(' · ') }),
  );
}
