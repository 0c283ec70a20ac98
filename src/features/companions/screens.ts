import type { Kennel } from '../../db/companions.js';
import { type Companion, NOBODY } from '../../engine/companions/companion.js';
import { companionsAt } from '../../engine/companions/taming.js';
import { raisedFlag } from '../../engine/places/conversations.js';
import { knownRoutes } from '../../engine/places/routes.js';
import { find } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import { approachControl, companionName, hintText, routineText } from '../../screens/companions.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { portraitOf } from '../../screens/portraits.js';
import { type Control, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { HeroWording, Wording } from '../../screens/view.js';

const A_PAGE = 4;

/** A player's other companions and the choice of none, each as a way to call it. */
export function callControls(
  wording: Wording,
  kennel: Kennel,
  controlFor: (id: string, label: string) => Control,
): Control[] {
  const { t, world } = wording;
  const others = [...world.companions.values()].filter(({ id }) => kennel.tamed.includes(id) && id !== kennel.called);
  return only<Control>(
    ...others.map((companion) => ({
      ...controlFor(companion.id, companionName(wording, companion, kennel.names)),
      emoji: companion.emoji,
      detail: routineText(wording, companion),
    })),
    kennel.called && { ...controlFor(NOBODY, t('companion-nobody')), emoji: '🏠' },
  );
}

/** The hero has asked about it, or has been where it now is. */
function isKnown({ world, state }: HeroWording, companion: Companion): boolean {
  const { id, at, hint } = companion;
  const { flags, visited } = state.progress;
  return (
    flags.includes(raisedFlag(hint.from, [id])) ||
    (visited.includes(at) && companionsAt(world, state, at).includes(companion))
  );
}

function waysTo(wording: HeroWording, wild: readonly Companion[]): Control[] {
  const { t, world, state } = wording;
  if (state.fight || state.progress.ending) return [];
  const routes = world.longWalks ? knownRoutes(world, state) : undefined;
  return wild.flatMap((companion) => {
    const { at, emoji } = companion;
    if (companionsAt(world, state).includes(companion)) return approachControl(wording, companion);
    const isNear = at !== state.location && routes?.has(at) && state.progress.visited.includes(at);
    return isNear ? { ...control('go', t.text(find(world.places, at).name), { to: at }), emoji } : [];
  });
}

/** The one at the hero's side, then what is known of those that are still wild, and then the rest of their own. */
export function kennelScreen(wording: HeroWording, kennel: Kennel, page?: number): Screen {
  const { t, world } = wording;
  const all = [...world.companions.values()];
  const isOwn = ({ id }: Companion): boolean => kennel.tamed.includes(id);
  const called = world.companions.get(kennel.called ?? '');
  const wild = all.filter((companion) => !isOwn(companion) && isKnown(wording, companion));
  const listed = only(called, ...wild, ...all.filter((companion) => isOwn(companion) && companion !== called));
  const { shown, turners } = pageOf(t, listed, A_PAGE, { command: 'companion list', page });
  const entry = (companion: Companion): string => {
    const { emoji, name, at } = companion;
    const given = companionName(wording, companion, kennel.names);
    const where = isOwn(companion)
      ? companion === called && t('companion-at-side')
      : t('companion-wild', { place: find(world.places, at).name });
    return lines(
      only(`${emoji} ${bold(given)}`, given !== t.text(name) && t.text(name), where).join(' · '),
      isOwn(companion) ? routineText(wording, companion) : hintText(wording, companion),
    );
  };
  const unknown = all.length - listed.length;
  return {
    title: `🐾 ${t('companions-title', { count: kennel.tamed.length, all: all.length })}`,
    text: paragraphs(
      kennel.tamed.length === 0 && t('companions-intro'),
      ...shown.map(entry),
      unknown > 0 && faint(t('companions-unknown', { count: unknown })),
    ),
    colour: COLOUR.plain,
    portrait: called && portraitOf(wording, find(world.monsters, called.id)),
    rows: [
      {
        placeholder: t('menu-companions'),
        options: callControls(wording, kennel, (companion, label) => control('companion call', label, { companion })),
      },
      waysTo(
        wording,
        shown.filter((companion) => !isOwn(companion)),
      ),
      only(called && nav(t, 'companion christen'), ...turners, nav(t, 'look')),
    ],
  };
}
