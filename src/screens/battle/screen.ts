import { HEAL, usesLeft } from '../../engine/battle/actions.js';
import { companionOf } from '../../engine/battle/allies.js';
import type { Fighter, Foe, HeroFighter } from '../../engine/battle/fighter.js';
import {
  currentOffence,
  followersOf,
  heroesIn,
  isLeader,
  isStanding,
  monsterOf,
  protectorOf,
  STATUSES,
} from '../../engine/battle/fighter.js';
import type { Intent } from '../../engine/battle/forecast.js';
import { intentsIn } from '../../engine/battle/forecast.js';
import { isShy } from '../../engine/battle/monsters.js';
import { DREAD_PERCENT } from '../../engine/battle/round.js';
import { countdownsOf } from '../../engine/battle/triggers.js';
import { isOver } from '../../engine/battle/turns.js';
import { raceOf } from '../../engine/hero/player.js';
import { sum } from '../../engine/numbers.js';
import { find } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR } from '../controls.js';
import type { Screen } from '../screen.js';
import { lines, only, paragraphs } from '../screen.js';
import type { Wording } from '../view.js';
import { bar, entryText, healthLine } from '../wording.js';
import { allyText } from './allies.js';
import type { Choosing } from './controls.js';
import { heroRows, partyRows } from './controls.js';
import { blowText, intentText } from './intents.js';
import type { BattleView } from './log.js';
import { badgeOf, fighterName, isCrowded, recap, sourceName } from './log.js';

/** How many rounds ahead the growing of the monsters is mentioned. */
const WARNING_ROUNDS = 3;

/** What is left of a hero's healing and spells. A long spellbook is only counted. */
export function usesLine({ t, world }: Wording, fighter: HeroFighter, mostNamed = 3): string {
  const spells = fighter.hero.spellbook
    .map((id) => find(world.spells, id))
    .filter(({ level }) => level <= fighter.level)
    .map(({ id, name }) => ({ name: t.text(name), uses: usesLeft(world, fighter, id) }));
  const named = spells.map(({ name, uses }) => `${name} ×${uses}`).join(', ');
  const isCounted = spells.length > mostNamed || fighter.casts !== undefined;
  return only(
    raceOf(world, fighter.hero)?.healing && `💚 ×${usesLeft(world, fighter, HEAL)}`,
    spells.length > 0 && `✨ ${isCounted ? `×${fighter.casts ?? sum(spells.map(({ uses }) => uses))}` : named}`,
  ).join(' · ');
}

/** A fighter's guard, statuses and countdowns, after the stats that go into the sums where there is room for those. */
function conditionLine(view: BattleView, fighter: Fighter): string {
  const { t, world, battle } = view;
  if (!isStanding(fighter) || isOver(battle)) return '';
  const protector = protectorOf({ world, battle }, fighter);
  const statuses = STATUSES.map((kind) => {
    const status = fighter.statuses[kind];
    return status && t(`status-${kind}`, { amount: status.amount, rounds: status.rounds ?? 0 });
  });
  const countdowns = countdownsOf(world, fighter).map(
    ({ source, count, every }) => `⏱️ ${sourceName(view, source)} ${count}/${every}`,
  );
  return only(
    isLeader(fighter) && !isCrowded(view) && `⚔️ ${currentOffence(fighter)} · 🛡️ ${fighter.defence}`,
    !fighter.armed && `💥 ${t('guard-down')}`,
    protector && t('fighter-behind', { guard: badgeOf(battle, protector) ?? fighterName(view, protector) }),
    ...statuses,
    ...new Set(countdowns),
  ).join(' · ');
}

function heading(view: BattleView, emoji: string | undefined, fighter: Fighter): string {
  const { healthLeft, health } = fighter;
  const name = only(emoji, bold(fighterName(view, fighter))).join(' ');
  if (isLeader(fighter) && !isCrowded(view) && !isOver(view.battle)) return entryText(view, name, healthLine(fighter));
  return `${name} ${bar(healthLeft, health, 4)} ${healthLeft}/${health}`;
}

/** `intents` is none once the battle is over. */
type Intents = ReadonlyMap<number, Intent> | undefined;

function heroBlock(view: BattleView, hero: HeroFighter, intents: Intents): string {
  const { t, world, battle } = view;
  const isInParty = heroesIn(battle).some((other) => other.side === hero.side && other !== hero);
  const isActive = intents && isStanding(hero);
  const isToMove = hero.side === battle.turn;
  const chosen = isToMove ? battle.chosen[hero.seat] : undefined;
  const mark = isActive && isInParty && isToMove && (chosen ? '✅' : '⏳');
  // A lone hero's buttons carry this number.
  const blow = isActive && (isInParty || !isToMove) && blowText(view, hero, chosen ?? { kind: 'attack' });
  const isParrying = isActive && (chosen?.kind === 'guard' || (hero.braced && !isToMove));
  const followers = followersOf(battle, hero).map((follower) => {
    const detail = !intents ? 'none' : isInParty || !isToMove ? 'brief' : 'full';
    if (follower.role === 'ally') return allyText(view, follower, conditionLine(view, follower), detail);
    const intent = intents?.get(follower.key);
    const name = `↳ ${fighterName(view, follower)} ${follower.healthLeft}/${follower.health}`;
    const does = intent ? intentText(view, follower, intent) : intents && blowText(view, follower);
    return only(name, conditionLine(view, follower), does).join(' · ');
  });
  return lines(
    only(heading(view, raceOf(world, hero.hero)?.emoji, hero), mark).join(' '),
    only(!isStanding(hero) && t('fallen'), conditionLine(view, hero), isParrying && t('fighter-braced'), blow).join(
      ' · ',
    ),
    isActive && usesLine(view, hero, isInParty ? 0 : undefined),
    ...followers,
  );
}

function monsterBlock(view: BattleView, monster: Fighter, foe: Foe, intent: Intent | undefined): string {
  const { t, world, battle } = view;
  const { traits, description } = monsterOf(world, foe);
  const badge = badgeOf(battle, monster);
  const isIntroduced = !badge && battle.round <= 2 && heroesIn(battle).length === 1;
  return lines(
    heading(view, badge ?? companionOf(world, monster)?.emoji ?? '👹', monster),
    conditionLine(view, monster),
    intent && (traits.length > 0 || isIntroduced) && faint(t.text(description)),
    intent && intentText(view, monster, intent),
    intent && isShy(world, monster) && t('intent-shy'),
  );
}

function termsLines({ t, battle: { terms, round } }: BattleView): string {
  const left = (terms.patience ?? Number.POSITIVE_INFINITY) + 1 - round;
  return lines(
    ...new Set(terms.bans.map((ban) => `🚫 ${t(`ban-${ban}`)}`)),
    left <= WARNING_ROUNDS && t(left > 0 ? 'dread-soon' : 'dread', { rounds: left, percent: DREAD_PERCENT }),
  );
}

/** What else there is to tell, before and after the last round, and that round if it has been worded already. */
type Story = Partial<Record<'before' | 'round' | 'after', string>>;

/**
 * The one screen of every fight: the last round with its sums, the heroes, and right above the buttons each monster
 * with what it is about to do. Without `choosing`, the fight is over.
 */
export function battleScreen(view: BattleView, choosing?: Choosing, story: Story = {}) {
  const { world, battle } = view;
  const intents = choosing && intentsIn(world, battle);
  const heroes = heroesIn(battle);
  const heroBlocks = ([0, 1] as const).map((side) =>
    lines(...heroes.filter((hero) => hero.side === side).map((hero) => heroBlock(view, hero, intents))),
  );
  const monsterBlocks = battle.fighters.map((monster) => {
    const isShown = heroes.every(({ side }) => side !== monster.side) && (choosing ? isStanding : isLeader)(monster);
    return isShown && monster.foe && monsterBlock(view, monster, monster.foe, intents?.get(monster.key));
  });
  const party = heroes.filter(({ side }) => side === battle.turn);
  const [alone] = party.length === 1 ? party : [];
  return {
    text: paragraphs(
      lines(story.before, story.round ?? recap(view).text, story.after),
      ...heroBlocks,
      choosing && termsLines(view),
      ...monsterBlocks,
    ),
    colour: COLOUR.fight,
    rows: choosing && (alone ? heroRows(view, alone, choosing) : partyRows(view, party, choosing)),
  } satisfies Screen;
}
