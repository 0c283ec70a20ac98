import type { BattleAction } from '../../engine/battle/actions.js';
import { companionOf } from '../../engine/battle/allies.js';
import { isHostile } from '../../engine/battle/assault.js';
import type { BattleEvent } from '../../engine/battle/events.js';
import type { Fighter } from '../../engine/battle/fighter.js';
import { enemiesOf, heroesIn } from '../../engine/battle/fighter.js';
import type { Hit, Intent } from '../../engine/battle/forecast.js';
import { cuedBy, damageTo, preview } from '../../engine/battle/forecast.js';
import type { Move } from '../../engine/battle/powers.js';
import { sum } from '../../engine/numbers.js';
import { bold, faint } from '../../i18n/markup.js';
import { lines, only } from '../screen.js';
import type { Wording } from '../view.js';
import { signed } from '../wording.js';
import type { BattleView } from './log.js';
import { badgeOf, fighterName } from './log.js';

function consequenceOf({ t }: Wording, event: BattleEvent): [what: string, key: number] | undefined {
  switch (event.type) {
    case 'status':
      return [t(`intent-does-${event.status}`, { amount: event.amount }), event.who];
    case 'guard-broken':
    case 'cleansed':
    case 'dispelled':
    case 'summoned':
      return [t(`intent-does-${event.type}`), event.who];
    default:
      return undefined;
  }
}

/** A status is logged with all that it has come to, so only its last mention counts. */
function isOutdone(event: BattleEvent, later: readonly BattleEvent[]): boolean {
  if (event.type !== 'status') return false;
  return later.some((it) => it.type === 'status' && it.who === event.who && it.status === event.status);
}

function healingOf(key: number, log: readonly BattleEvent[]): number {
  return sum(log.map((event) => (event.type === 'healed' && event.who === key ? event.amount : 0)));
}

function signOf(view: BattleView, fighter: Fighter): string {
  return badgeOf(view.battle, fighter) ?? fighterName(view, fighter);
}

/** All that a monster's turn does, each with whom it reaches unless that goes without saying. */
function consequences(view: BattleView, monster: Fighter, { move, hits, log: whole }: Intent): string {
  const { battle } = view;
  const party = heroesIn(battle).filter(({ side }) => side !== monster.side);
  // What the heroes' own skills and relics would answer is not the monster's doing.
  const answered = whole.findIndex(({ type }) => type === 'trait');
  const log = answered < 0 ? whole : whole.slice(0, answered);
  const reached = new Map<string, Set<Fighter>>();
  const note = (what: string, key: number): void => {
    const whom = battle.fighters.find((fighter) => fighter.key === key);
    if (whom) reached.set(what, (reached.get(what) ?? new Set<Fighter>()).add(whom));
  };
  for (const { hero, damage } of hits) note(bold(damage), hero.key);
  for (const { key, hero, side } of battle.fighters) {
    const isHarmed = !hero && (side !== monster.side || move?.to === 'everyone') && damageTo(key, log) > 0;
    if (isHarmed) note(String(damageTo(key, log)), key);
    if (healingOf(key, log) > 0) note(`💚 +${healingOf(key, log)}`, key);
  }
  const lasting = log.filter((event, index) => !isOutdone(event, log.slice(index + 1)));
  for (const found of only(...lasting.map((event) => consequenceOf(view, event)))) note(...found);
  const isEvident = (whom: Fighter): boolean =>
    party.length === 1 && (whom === party[0] || (whom === monster && move?.to !== 'allies'));
  const told = [...reached].map(([what, [...all]]) =>
    all.every(isEvident) ? what : `${what} → ${all.map((whom) => signOf(view, whom)).join(' ')}`,
  );
  return told.join(', ');
}

function answerText(view: BattleView, move: Move, hits: readonly Hit[]): string {
  const { t, battle } = view;
  const { bans } = battle.terms;
  if (move.answer !== 'guard')
    return t(`intent-answer-${move.answer === 'spell' && bans.includes('spells') ? 'none' : move.answer}`);
  if (!isHostile(move) || bans.includes('guard')) return t('intent-answer-none');
  const [breaker] = hits.map((hit) => hit.breaker);
  if (breaker && hits.every((hit) => hit.breaker)) return t('intent-guard-breaks', { breaker: signOf(view, breaker) });
  if (hits.every(({ guarded }) => guarded === 0)) return t('intent-answer-guard-all');
  const left = hits.map(({ guarded }) => t.number(guarded));
  return t('intent-answer-guard', { damage: (new Set(left).size > 1 ? left : left.slice(0, 1)).join(' / ') });
}

/** What a monster will do this round, and on a line of its own what would answer it. */
export function intentText(view: BattleView, monster: Fighter, intent: Intent): string {
  const { t, battle } = view;
  const { kind, move, hits, next } = intent;
  const then = next && next !== move && faint(t('intent-next', { move: next.name }));
  if (kind === 'stunned' || kind === 'rising') return only(t(`intent-${kind}`), then).join(' · ');
  const does = consequences(view, monster, intent);
  if (!move) return only(hits.length > 0 ? t('intent-blow', { does }) : `🗡️ ${does || '0'}`, then).join(' · ');
  const isAlone = battle.fighters.filter(({ role }) => role === 'monster').length === 1;
  const tell = isAlone && faint(t.text(move.tell));
  if (!isHostile(move) && move.effects.length === 0)
    return lines(tell, only(`💤 ${t.text(move.name)}`, then).join(' · '));
  return lines(
    tell,
    `⚠️ ${only(t.text(move.name), does).join(': ')}`,
    only(answerText(view, move, hits), then).join(' · '),
  );
}

/** What an action would do at once, as the end of its label: to its target, to the others, to the hero, and by a companion. */
export function previewText(view: BattleView, hero: Fighter, action: BattleAction, target?: Fighter): string {
  const { t, world, battle } = view;
  const log = preview(world, battle, hero, action);
  const enemies = enemiesOf(battle, hero).map(({ key }) => key);
  const total = sum(enemies.map((key) => damageTo(key, log)));
  const damage = target ? damageTo(target.key, log) : total;
  const cued = cuedBy(world, battle, hero, action);
  const tricks = cued.flatMap(([, trick]) => trick);
  const price = sum(tricks.map((event) => (event.type === 'paid' ? event.amount : 0)));
  const own = healingOf(hero.key, [...log, ...tricks]) - damageTo(hero.key, log) - price;
  const does = (fits: (event: BattleEvent) => boolean): boolean =>
    [...log, ...tricks].some((event) => event.type !== 'round' && enemies.includes(event.who) && fits(event));
  const fells = does(({ type }) => type === 'fell');
  return only(
    // Beside Heal, a bare loss would read as the hero's own.
    damage > 0 && `${action.kind === 'heal' ? '⚔️' : ''}${signed(t, -damage)}`,
    total > damage && `💥${total - damage}`,
    own !== 0 && `${total > 0 ? '❤️' : ''}${signed(t, own)}`,
    // After any of these, what the enemies were foretold to do no longer holds.
    fells && '☠️',
    !fells && does((event) => event.type === 'guard-broken' || ('status' in event && event.status === 'stun')) && '💫',
    does((event) => 'status' in event && event.status === 'rage') && '🔥',
    ...cued.map(([ally, trick]) => {
      const dealt = sum(enemies.map((key) => damageTo(key, trick)));
      return `${companionOf(world, ally)?.emoji ?? ''}${dealt > 0 ? signed(t, -dealt) : ''}`;
    }),
  ).join(' ');
}

/** What a hero who has no button for it, or a follower, is about to strike for, and whom if there is a choice. */
export function blowText(view: BattleView, fighter: Fighter, action?: BattleAction): string | undefined {
  const { t, world, battle } = view;
  const log = preview(world, battle, fighter, action);
  const enemies = enemiesOf(battle, fighter);
  const hits = enemies.map((enemy) => {
    const damage = damageTo(enemy.key, log);
    return damage > 0 && only(String(damage), enemies.length > 1 && signOf(view, enemy)).join(' → ');
  });
  return hits.some(Boolean) ? t('fighter-blow', { does: only(...hits).join(', ') }) : undefined;
}
