import { type Hold, type Outpost, STRAGGLERS } from '../../engine/war/army.js';
import {
  holdStands,
  isGathering,
  isWon,
  keptBy,
  openHolds,
  outpostsIn,
  stateOf,
  strengthAt,
} from '../../engine/war/siege.js';
import { latestDispatch } from '../../engine/war/war.js';
import { find } from '../../engine/world.js';
import { bold, faint, time } from '../../i18n/markup.js';
import type { SiegePicture, Stronghold } from '../../pictures/picture.js';
import { control, nav, navRow } from '../../screens/controls.js';
import { faceOf } from '../../screens/portraits.js';
import { type Control, likelyFirst, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { holdEmoji, leavingsAt, obviousHold, type WarView } from './view.js';
import { doerName, frontTitle, holdBar, holdName, leftLine, ruleText, trendLines, workLine } from './wording.js';

const MOST_WORKERS = 3;

export function isFlagged({ siege, flag }: WarView, hold: string): boolean {
  return flag === hold && holdStands(siege, hold);
}

export function flagLine(view: WarView, hold: string): string | false {
  return isFlagged(view, hold) && view.t('war-flag', { name: view.flaggerName ?? view.t('someone') });
}

/** How much of the commander cannot be reached yet. */
export function keptLine({ t, siege, weekday }: WarView, hold: string): string | false {
  const kept = keptBy(siege, hold, weekday);
  return kept > 0 && t('war-kept', { health: kept });
}

function holdBlock(view: WarView, hold: Hold | Outpost, withBars: boolean): string {
  const { t, siege, deeds } = view;
  const { id } = hold;
  const state = stateOf(siege, id);
  const stands = holdStands(siege, id);
  const out = deeds.filter((deed) => deed.hold === id && deed.outcome === 'open');
  return lines(
    `${state && !stands ? '✅' : holdEmoji(id)} ${bold(holdName(view, view.army, id))}`,
    flagLine(view, id),
    withBars && state && stands && holdBar(view, state),
    keptLine(view, id),
    'power' in hold && stands && !isWon(siege) && `🔻 ${ruleText(view, hold.power)}`,
    'boon' in hold && `🔹 ${ruleText(view, hold.boon)}`,
    workLine(view, deeds, id, MOST_WORKERS),
    out.length > 0 && t('war-out', { names: out.map((deed) => doerName(view, deed)).join(', ') }),
    ...leavingsAt(view, id).map(({ leaving, leaver }) => leftLine(view, leaving, leaver)),
  );
}

/** What the player can do now. */
export function allowanceLine({ t, own }: WarView): string {
  if (!own) return t('sorties-locked');
  if (own.isOut) return t('war-own-out');
  const count = own.sorties.length;
  return lines(
    t('war-own-sorties', { count }),
    own.shouldWait && t('war-own-wait'),
    count > 0 && own.cast && t('war-own-cast'),
  );
}

function warText(view: WarView, withBars: boolean): string {
  const { t, army, siege, story, weekday } = view;
  const [first] = openHolds(army, siege, weekday);
  const when = time(view.endsAt);
  // Whoever has been there this week knows the story and the signs.
  const isNew = !view.deeds.some(({ playerId }) => playerId === view.playerId);
  const outposts = outpostsIn(army, siege);
  const holds = [army.commander, ...outposts, ...only(first.id === STRAGGLERS && first)];
  return paragraphs(
    isWon(siege)
      ? t.text(story.held)
      : isNew
        ? t.text(story.story)
        : faint(t.text(latestDispatch(story, weekday) ?? '')),
    lines(t(isWon(siege) ? 'war-won' : isNew ? 'war-aim' : 'war-ends', { when }), trendLines(view, army)),
    ...holds.map((hold) => holdBlock(view, hold, withBars)),
    isNew && outposts.length > 0 && faint(t('war-legend')),
    allowanceLine(view),
  );
}

function pictureOf(view: WarView): SiegePicture {
  const { t, world, army, siege, story, weekday } = view;
  const stronghold = ({ id, name, leader }: Hold): Stronghold => {
    const { health = 1, harm = 0 } = stateOf(siege, id) ?? {};
    return {
      name: t.text(name),
      icons: faceOf(world, find(world.monsters, leader)).icons,
      health: { label: harm < health ? t.number(health - harm) : t('war-taken'), value: health - harm, max: health },
      kept: keptBy(siege, id, weekday),
      isFlagged: isFlagged(view, id),
      hasLeaving: leavingsAt(view, id).length > 0,
    };
  };
  return {
    kind: 'siege',
    colour: find(world.regions, story.region).colour,
    commander: stronghold(army.commander),
    outposts: outpostsIn(army, siege).map(stronghold),
  };
}

export function holdControls(view: WarView): Control[] {
  const { army, siege, weekday, own } = view;
  const likely = own && !own.isOut && own.sorties.length > 0 && obviousHold(view)?.id;
  return openHolds(army, siege, weekday).map(({ id }) => ({
    ...control('war hold', holdName(view, army, id), { hold: id }, id === likely ? 'primary' : undefined),
    emoji: isFlagged(view, id) ? '🚩' : holdEmoji(id),
  }));
}

export function warScreen(view: WarView): Screen {
  const { t, world, story, own, siege } = view;
  const picture = pictureOf(view);
  const isGrowing = siege.members > 0 && isGathering(siege, view.weekday);
  const footer = lines(
    siege.rank > 1 && t('war-rank-now', { rank: siege.rank, strength: strengthAt(siege.rank) }),
    isGrowing && t('week-gathering'),
  );
  const holds = likelyFirst(holdControls(view));
  const alt = [picture.commander, ...picture.outposts].map(({ name, health }) => `${name}: ${health.label}`);
  return {
    title: `⚔️ ${frontTitle(view, story)}`,
    text: warText(view, true),
    footer,
    colour: find(world.regions, story.region).colour,
    picture: { subject: picture, alt: lines(...alt), beside: { text: warText(view, false), footer } },
    rows: [
      only(own?.isOut && nav(t, 'sortie', undefined, 'primary'), ...holds.slice(0, 3)),
      holds.slice(3),
      navRow(t, ...only(own && 'war kit', 'war week', own ? 'today' : 'look')),
    ],
  };
}
