import type { Kennel } from '../../db/companions.js';
import type { GameState } from '../../engine/game-state.js';
import { pathOf, skillPoints } from '../../engine/hero/growth.js';
import { experienceNeeded, raceOf, statsOf, wornStats } from '../../engine/hero/player.js';
import { relicSlots } from '../../engine/hero/relics.js';
import { find, SLOTS } from '../../engine/world.js';
import { faint } from '../../i18n/markup.js';
import type { HeroCard } from '../../pictures/picture.js';
import { companionName } from '../../screens/companions.js';
import { COLOUR, navRow } from '../../screens/controls.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { bar, healthLine, KIND_EMOJI, statsText } from '../../screens/wording.js';

function heroCard({ t, world }: Wording, { player, location }: GameState): HeroCard {
  const race = raceOf(world, player);
  const { health, offence, defence } = statsOf(world, player);
  return {
    kind: 'card',
    name: player.name,
    subtitle: race ? t('race-and-class', { race: race.name, class: race.class }) : t.text(world.name),
    emblem: race?.emblem ?? 'walk',
    colour: race?.colour ?? COLOUR.plain,
    level: { label: t('label-level'), value: player.level },
    health: { label: t('label-health'), value: player.healthLeft, max: health },
    experience: { label: t('label-experience'), value: player.experience, max: experienceNeeded(player.level) },
    stats: [
      { icon: 'offence', label: t('label-offence'), value: t.number(offence) },
      { icon: 'defence', label: t('label-defence'), value: t.number(defence) },
      { icon: 'gold', label: t('label-gold'), value: t.number(player.gold) },
      { icon: 'quests', label: t('label-quests'), value: `${player.rewardedQuests.length}/${world.quests.size}` },
    ],
    equipment: SLOTS.map((slot) => {
      const id = player.equipment[slot];
      const item = id === undefined ? undefined : find(world.items, id);
      return {
        slot,
        label: t(`slot-${slot}`),
        item: item ? t.text(item.name) : null,
        detail: item ? statsText(t, wornStats(item), '-short') : '',
      };
    }),
    footer: `${t.text(world.name)} · ${t.text(find(world.places, location).name)}`,
  };
}

/** The card as a picture, and all of its facts in words for wherever that cannot be shown. */
export function heroScreen(
  wording: Wording,
  state: GameState,
  honours: Pick<HeroCard, 'title' | 'frame'>,
  stats: HeroCard['stats'],
  { tamed, called = '', names }: Kennel,
): Screen {
  const { t, world } = wording;
  const { player } = state;
  const card = { ...heroCard(wording, state), ...honours };
  card.stats.push(...stats);
  const ally = world.companions.get(called);
  const companion = {
    slot: 'companion',
    icon: world.monsters.get(called)?.icon,
    label: t('label-companion'),
    item: ally ? companionName(wording, ally, names) : null,
    detail: `${tamed.length}/${world.companions.size}`,
  } as const;
  if (tamed.length > 0) card.equipment.push(companion);
  const { health, experience } = card;
  const points = skillPoints(world, player);
  const worn = card.equipment.flatMap(({ slot, item, detail }) =>
    item && slot !== 'companion' ? [only(`${KIND_EMOJI[slot]} ${item}`, wording.isTerminal && detail).join(' · ')] : [],
  );
  const relics = relicSlots(world, player).flatMap(({ item }) =>
    item ? [`${KIND_EMOJI.relic} ${t.text(item.name)}`] : [],
  );
  const path = pathOf(world, player);
  const numbers = card.stats.map(({ label, value }) => `${label} ${value}`).join(' · ');
  const standing = `${t('level', { level: player.level })} · ${t(player.armed ? 'guard-up' : 'guard-down')}`;
  const growth = lines(
    path && t('hero-path', { emoji: path.emoji, path: path.name }),
    ally && `${ally.emoji} ${companion.item} · ${companion.detail}`,
    points > 0 && t('skill-points', { points }),
  );
  const gauges = [health, experience].map(({ label, value, max }) => `${label} ${value}/${max}`);
  const summary = t('card-alt', {
    name: card.name,
    kind: only(card.title, card.subtitle).join(', '),
    level: player.level,
    numbers: [...gauges, numbers].join(' · '),
  });
  const gear = card.equipment.map(({ label, item, detail }) => item && `${label}: ${only(item, detail).join(', ')}`);
  return {
    title: only(raceOf(world, player)?.emoji, card.name).join(' '),
    text: lines(
      faint(card.title ?? ''),
      `${card.subtitle} · ${standing}`,
      `${healthLine({ health: health.max, healthLeft: health.value })} ${health.label}`,
      `${bar(experience.value, experience.max)} ${experience.value}/${experience.max} ${experience.label}`,
      numbers,
      growth,
    ),
    fields: worn.length + relics.length > 0 ? [{ name: t('field-worn'), text: lines(...worn, ...relics) }] : [],
    footer: card.footer,
    colour: card.colour,
    picture: {
      subject: card,
      alt: lines(summary, ...gear, card.footer),
      // Discord may drop the alt text of a picture in an embed, so the figures stay in words.
      beside: { text: lines(standing, ...gauges, numbers, growth, ...relics), fields: [], footer: undefined },
    },
    rows: [
      navRow(
        t,
        ...only('look', 'inventory', ...(world.races.size > 0 ? (['spellbook', 'skill list'] as const) : []), 'more'),
      ),
    ],
  };
}
