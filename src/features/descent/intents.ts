import { isHostile } from '../../engine/battle/assault.js';
import type { BattleEvent } from '../../engine/battle/events.js';
import type { Battle, Fighter } from '../../engine/battle/fighter.js';
import type { Intent } from '../../engine/descent/forecast.js';
import { damageTo } from '../../engine/descent/forecast.js';
import { heroIn } from '../../engine/fights/fight.js';
import { bold, faint } from '../../i18n/markup.js';
import { fighterName } from '../../screens/battle.js';
import { lines, only } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';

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
function consequences(view: Wording, battle: Battle, { monster, log }: Intent): string[] {
  const hero = heroIn(battle);
  const others = battle.fighters.filter((other) => other !== hero && other !== monster);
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
    all.every((whom) => whom === hero || whom === monster) ? what : `${what} → ${all.map(sign).join('')}`,
  );
}

/** What a monster will do this round, and on a line of its own what would answer it. */
export function intentText(view: Wording, battle: Battle, intent: Intent): string {
  const { t } = view;
  const { kind, move, damage, parried, next, log } = intent;
  const then = next && next !== move && faint(t('descent-next', { move: next.name }));
  if (kind === 'stunned' || kind === 'rising') return only(t(`descent-${kind}`), then).join(' · ');
  const isHit = damage > 0 || log.some((event) => event.type === 'blow' && event.target === heroIn(battle).key);
  const does = only(isHit && bold(damage), ...consequences(view, battle, intent)).join(', ');
  if (!move) return only(`🗡️ ${does || '0'}`, then).join(' · ');
  if (!isHostile(move) && move.effects.length === 0) return only(`💤 ${t.text(move.name)}`, then).join(' · ');
  const answer = move.answer === 'guard' && !isHostile(move) ? 'none' : move.answer;
  return lines(
    `⚠️ ${only(t.text(move.name), does).join(': ')}`,
    only(t(`descent-answer-${answer}`, { damage: parried }), then).join(' · '),
  );
}
