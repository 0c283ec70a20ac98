import { type Kennel, NO_KENNEL } from '../../db/companions.js';
import type { Bout } from '../../engine/battle/fighter.js';
import { asFighter } from '../../engine/battle/setup.js';
import { healthChange, newestRelic } from '../../engine/descent/deals.js';
import { type Bargain, BONES, type DoorKind, type Rule, type Stratum } from '../../engine/descent/dungeon.js';
import type { Choice } from '../../engine/descent/state.js';
import { type Deal, type Delver, descentOf, type Run, ruleOf, type Site } from '../../engine/descent/state.js';
import { stratumAt } from '../../engine/descent/strata.js';
import { percentOf } from '../../engine/numbers.js';
import { find } from '../../engine/world.js';
import { bold } from '../../i18n/markup.js';
import type { BattleView } from '../../screens/battle/log.js';
import { writeOrder } from '../../screens/battle/orders.js';
import { usesLine } from '../../screens/battle/screen.js';
import { companionName, routineText } from '../../screens/companions.js';
import { itemFacts, methodText, traitText } from '../../screens/descriptions.js';
import { type Control, lines, only } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { healthLine, itemName, KIND_EMOJI, signed } from '../../screens/wording.js';
import { vowBadge } from './vows.js';

/** All that it takes to draw a run, whether it is being played or replayed. */
export interface RunView extends Wording, Site {
  readonly run: Run;
  readonly isTerminal: boolean;
  /** The run's row, and the name of its player's hero. */
  readonly id: number;
  readonly name: string;
  readonly kennel?: Kennel;
}

export const DOOR_EMOJI: Readonly<Record<DoorKind, string>> = {
  fight: '⚔️',
  elite: '👹',
  guardian: '👑',
  rest: '🏕️',
  pedlar: '🛒',
  event: '❔',
};

/** The button for the choice at a position. One that is not among the choices is shown greyed. */
export function choiceControl({ id }: RunView, choice: number, emoji: string, label: string): Control {
  return { command: 'descent choose', args: { run: id, choice }, emoji, label, disabled: choice < 0 };
}

export function ruleText({ t, world }: Wording, rule: Rule | undefined): string {
  if (!rule) return '';
  const name = world.floors.get(rule.id) === rule ? t.text(rule.name) : t('descent-omen', { omen: rule.name });
  return lines(`🔮 ${bold(name)}`, t.text(rule.description));
}

export function stratumText({ t }: Wording, stratum: Stratum | undefined): string {
  return stratum ? `🪜 ${bold(t.text(stratum.name))} · ${t.text(stratum.description)}` : '';
}

export function quirkText({ t, world }: Wording, id = ''): string {
  const quirk = world.quirks.get(id);
  return quirk ? `🎭 ${bold(t.text(quirk.name))} · ${t.text(quirk.description)}` : '';
}

/** What a run was lost to, as far as the world still knows it. */
export function victorName({ t, world }: Wording, fellTo: string | null): string {
  return fellTo === BONES ? t('descent-the-bones') : t.text(world.encounters.get(fellTo ?? '')?.name ?? '');
}

export function runFooter({ t, world, run }: RunView, room = run.trail.length + 1): string {
  const [rule, stratum] = [ruleOf(world, run), stratumAt(world, run, room - 1)];
  return only(
    run.floor !== undefined && t('deep-floor', { floor: run.floor }),
    t('descent-room', { room, rooms: run.rooms }),
    stratum && t.text(stratum.name),
    rule && `🔮 ${t.text(rule.name)}`,
    vowBadge(run.vow),
  ).join(' · ');
}

export function battleViewOf(
  { t, world, isTerminal, name, kennel = NO_KENNEL }: Wording & Pick<RunView, 'name' | 'kennel'>,
  { battle, log }: Bout,
): BattleView {
  return { t, world, isTerminal, battle, log, names: [name], kennels: [kennel] };
}

/** The hero between fights. */
export function heroText(view: RunView): string {
  const { t, world, run } = view;
  const { hero } = run;
  const allies = (hero.companions ?? []).map((id) => find(world.companions, id));
  const obols = run.floor === undefined && `👛 ${t('descent-obols', { obols: hero.obols })}`;
  return lines(
    `❤️ ${healthLine(hero)}`,
    only(`⚔️ ${hero.offence}`, `🛡️ ${hero.defence}`, obols).join(' · '),
    usesLine(view, asFighter(world, hero)),
    ...allies.map((ally) => `${ally.emoji} ${companionName(view, ally, view.kennel?.names)}`),
  );
}

interface Gift {
  readonly emoji: string;
  readonly name: string;
  readonly facts: string;
}

export function itemGift(wording: Wording, id: string): Gift {
  const item = find(wording.world.items, id);
  return { emoji: KIND_EMOJI[item.kind], name: itemName(wording, id), facts: itemFacts(wording, item) };
}

export function spellGift(wording: Wording, id: string, uses: number): Gift {
  const spell = find(wording.world.spells, id);
  return {
    emoji: '✨',
    name: `${wording.t.text(spell.name)} ×${uses}`,
    facts: methodText(wording, spell) || wording.t('skill-spell-blow'),
  };
}

/** `extraUses` is what the run adds to a spell that the skill teaches. */
export function skillGift(wording: Wording, id: string, extraUses = 0): Gift {
  const { t, world } = wording;
  const { name, traits, spells } = find(world.skills, id);
  const taught = spells.map((spell) => spellGift(wording, spell, find(world.spells, spell).uses + extraUses));
  const facts = [
    ...taught.map((gift) => `✨ ${gift.name}: ${gift.facts}`),
    ...traits.map((trait) => traitText(wording, trait)),
  ];
  return { emoji: '⭐', name: t.text(name), facts: facts.join(' · ') };
}

function giftsIn(wording: Wording, { terms, relic, spell, skill, companion }: Deal): Gift[] {
  const { t, world } = wording;
  const ally = companion && find(world.companions, companion);
  const { extraUses } = descentOf(world);
  return only(
    relic && itemGift(wording, relic),
    spell && spellGift(wording, spell, find(world.spells, spell).uses + extraUses),
    skill && skillGift(wording, skill, extraUses),
    ally && { emoji: ally.emoji, name: t.text(ally.name), facts: routineText(wording, ally) },
    terms.item && itemGift(wording, terms.item),
  );
}

/** A bargain's numbers. `health` is what it does to this hero, and `forfeit` the relic that it takes. */
function termsText(wording: Wording, terms: Bargain, health: number, forfeit?: string): string {
  const { t, world } = wording;
  const { stats, obols, uses, fight } = terms;
  const foe = fight === undefined ? undefined : find(world.encounters, fight);
  return only(
    terms.health !== 0 && `❤️ ${signed(t, health)}`,
    stats.health !== 0 && t('descent-max-health', { amount: signed(t, stats.health) }),
    stats.offence !== 0 && `⚔️ ${signed(t, stats.offence)}`,
    stats.defence !== 0 && `🛡️ ${signed(t, stats.defence)}`,
    obols !== 0 && `👛 ${signed(t, obols)}`,
    uses && t(`descent-uses-${uses}`),
    terms.forfeit && t('descent-forfeit', { relic: forfeit ? itemName(wording, forfeit) : t('descent-a-relic') }),
    foe && `${DOOR_EMOJI[foe.rank]} ${t('descent-then-fight', { name: foe.name })}`,
  ).join(' · ');
}

function priceText(wording: Wording, hero: Delver, deal: Deal): string {
  const { terms } = deal;
  const health = terms.health < 0 ? percentOf(terms.health, hero.health) : healthChange(hero, deal);
  return termsText(wording, terms, health, newestRelic(hero));
}

/** A deal's own name: its label, or else what it gives. */
export function dealHeading(wording: Wording, hero: Delver, deal: Deal): Omit<Gift, 'facts'> {
  const [gift] = giftsIn(wording, deal);
  const { label } = deal.terms;
  if (label || !gift)
    return { emoji: '🔹', name: label ? wording.t.text(label) : priceText(wording, hero, deal) || '…' };
  return gift;
}

function dealDetails(wording: Wording, hero: Delver, deal: Deal, isNamed = false): string {
  const { t } = wording;
  const { terms, gamble } = deal;
  const chance = terms.gamble?.chance ?? 0;
  const leaver = deal.companion && hero.companions?.find((id) => id !== deal.companion);
  const side = (odds: number, result: Deal): string =>
    `🎲 ${odds}%: ${dealDetails(wording, hero, result).replaceAll('\n', ' · ') || t('nothing')}`;
  return lines(
    !isNamed && priceText(wording, hero, deal),
    ...giftsIn(wording, deal).map(({ emoji, name, facts }, index) =>
      isNamed && index === 0 ? facts : `${emoji} ${name}: ${facts}`,
    ),
    ...terms.traits.map((trait) => traitText(wording, trait)),
    leaver && t('descent-companion-leaves', { name: find(wording.world.companions, leaver).name }),
    gamble && side(chance, gamble.win),
    gamble && side(100 - chance, gamble.lose),
  );
}

/** Its name, and under it all that it costs and gives, worded from its data. */
export function dealText(wording: Wording, hero: Delver, deal: Deal): string {
  const { emoji, name } = dealHeading(wording, hero, deal);
  const isNamed = !deal.terms.label;
  const price = isNamed && priceText(wording, hero, deal);
  const heading = only(`${emoji} ${bold(name)}`, price !== name && price).join(' · ');
  return lines(heading, dealDetails(wording, hero, deal, isNamed));
}

/** One line to choose a door by. What a gift does is told inside. */
export function dealBrief(wording: Wording, hero: Delver, deal: Deal): string {
  const { terms, gamble } = deal;
  const side = (result: Deal): string => dealBrief(wording, hero, result) || wording.t('nothing');
  return only(
    ...giftsIn(wording, deal).map(({ emoji, name }) => `${emoji} ${name}`),
    priceText(wording, hero, deal),
    ...terms.traits.map((trait) => traitText(wording, trait)),
    gamble && `🎲 ${terms.gamble?.chance}%: ${side(gamble.win)} / ${side(gamble.lose)}`,
  ).join(' · ');
}

/** What the last choice brought. */
export function takenText(view: RunView): string {
  const { t, run } = view;
  return lines(
    run.isRout && t('descent-rout'),
    ...run.taken.flatMap(({ deal, health, forfeit }) => [
      deal.terms.after && t.text(deal.terms.after),
      deal.gamble && t(deal.gamble.isWon ? 'descent-gamble-won' : 'descent-gamble-lost'),
      only(
        ...giftsIn(view, deal).map(({ emoji, name }) => `${emoji} ${name}`),
        termsText(view, { ...deal.terms, fight: undefined }, health, forfeit),
      ).join(' · '),
    ]),
  );
}

/** How a button says a choice that is made in a fight. */
export function orderIn(choice: Choice): string | undefined {
  return choice.kind === 'door' || choice.kind === 'deal' || choice.kind === 'leave' ? undefined : writeOrder(choice);
}
