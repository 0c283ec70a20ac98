import { type Army, type Hold, type Leaving, type SortieRule, STRAGGLERS, type Trend } from '../../engine/war/army.js';
import type { HoldState } from '../../engine/war/siege.js';
import type { Front } from '../../engine/war/war.js';
import { find } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import { routineText } from '../../screens/companions.js';
import { control } from '../../screens/controls.js';
import { traitText } from '../../screens/descriptions.js';
import { lines, type Menu, only } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { bar, signed } from '../../screens/wording.js';
import type { Deed } from './sorties.js';

export function regionName({ t, world }: Wording, { region }: Front): string {
  return t.text(find(world.regions, region).name);
}

export function frontTitle(wording: Wording, story: Front): string {
  return `${regionName(wording, story)}: ${wording.t.text(story.name)}`;
}

/** A race that its world has since dropped has no name. */
export function peopleName({ t, world }: Wording, id: string | null): string {
  const race = world.races.get(id ?? '');
  return race ? `${race.emoji} ${t.text(race.name)}` : '';
}

/** A hold that its world has since dropped goes by its id. */
export function holdName({ t }: Wording, army: Army | undefined, id: string): string {
  const holds: readonly Hold[] = army ? [army.commander, ...army.outposts] : [];
  return id === STRAGGLERS ? t('stragglers') : t.text(holds.find((hold) => hold.id === id)?.name ?? id);
}

export function leavingName({ t }: Wording, { id, name }: Leaving): string {
  return t.text(name) || t(id === 'mark' ? 'leaving-mark' : 'leaving-cover');
}

export function holdBar({ t }: Wording, { health, harm }: HoldState): string {
  return `${bar(health - harm, health)} ${t.number(health - harm)}/${t.number(health)}`;
}

/** What a rule does, worded from its data alone. */
export function ruleText(wording: Wording, rule: SortieRule): string {
  const { t, world } = wording;
  const stats = (['health', 'offence', 'defence'] as const).map(
    (stat) => rule[stat] !== 100 && t(`rule-${stat}`, { change: signed(t, rule[stat] - 100) }),
  );
  const counts = (['casts', 'rounds'] as const).map(
    (what) => rule[what] !== 0 && t(`rule-${what}`, { change: signed(t, rule[what]), count: Math.abs(rule[what]) }),
  );
  return only(
    ...stats,
    ...counts,
    ...rule.traits.map((trait) => traitText(wording, trait)),
    ...rule.forbids.map((ban) => t(`ban-${ban}`)),
    rule.companion && routineText(wording, find(world.companions, rule.companion)),
    rule.joins && t('rule-joins', { name: find(world.monsters, rule.joins).name }),
  ).join('. ');
}

/** What works against an army, and what does not. */
export function trendLines(wording: Wording, { works, fails }: Army, withJokes = true): string {
  const line = (emoji: string, trend: Trend): string => {
    const rule = ruleText(wording, trend);
    return rule && only(emoji, withJokes && faint(wording.t.text(trend.text)), rule).join(' ');
  };
  return lines(line('👍', works), line('👎', fails));
}

export function doerName({ t }: Wording, { name }: Pick<Deed, 'name'>): string {
  return name ?? t('someone');
}

/** Those who have harmed a hold, the greatest harm first. */
export function contributors(deeds: readonly Deed[], hold: string): Pick<Deed, 'playerId' | 'name' | 'damage'>[] {
  const totals = new Map<number | null, Pick<Deed, 'playerId' | 'name' | 'damage'>>();
  for (const { playerId, name, damage } of deeds.filter((deed) => deed.hold === hold && deed.damage > 0))
    totals.set(playerId, { playerId, name, damage: damage + (totals.get(playerId)?.damage ?? 0) });
  return [...totals.values()].sort((a, b) => b.damage - a.damage);
}

/** As in `⚔️ Ann 2,410, Bob 900`. */
export function workLine(
  wording: Wording,
  deeds: readonly Deed[],
  hold: string,
  most = Number.POSITIVE_INFINITY,
): string {
  const { t } = wording;
  const all = contributors(deeds, hold).map((it) => `${doerName(wording, it)} ${t.number(it.damage)}`);
  const rest = all.length > most && t('and-more', { count: all.length - most });
  return all.length > 0 ? `⚔️ ${only(...all.slice(0, most), rest).join(' · ')}` : '';
}

export function leftLine(wording: Wording, leaving: Leaving, leaver: Deed): string {
  return wording.t('war-left', { leaving: leavingName(wording, leaving), name: bold(doerName(wording, leaver)) });
}

export function relicNames({ t, world }: Wording, relics: readonly string[]): string {
  return relics.map((id) => t.text(find(world.relics, id).name)).join(', ');
}

/** The way to the market for the relics that a front calls for. */
export function marketMenu(wording: Wording, relics: readonly string[]): Menu {
  const { t, world } = wording;
  const options = relics.map((id) => {
    const { name, traits } = find(world.items, id);
    const detail = traits.map((trait) => traitText(wording, trait)).join('. ');
    return { ...control('market browse', t.text(name), { item: id }), detail };
  });
  return { placeholder: t('menu-wanted-relics'), options };
}
