import type { Kennel } from '../../db/companions.js';
import type { Pouch } from '../../engine/battle/choices.js';
import { type Army, COMMANDER } from '../../engine/war/army.js';
import { findLeaving } from '../../engine/war/levy.js';
import { holdStands, lyingAt, type Siege, stateOf } from '../../engine/war/siege.js';
import { harmOf, SHORT_ROUNDS, wasShort } from '../../engine/war/sortie.js';
import type { Front } from '../../engine/war/war.js';
import { bold, faint } from '../../i18n/markup.js';
import type { Choosing } from '../../screens/battle/controls.js';
import { type BattleView, lastBlows } from '../../screens/battle/log.js';
import { battleScreen } from '../../screens/battle/screen.js';
import { COLOUR, control, navRow } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { rewardList, someNames } from '../../screens/wording.js';
import type { LeavingOffer } from './leavings.js';
import type { Deed, LiveSortie } from './sorties.js';
import { holdEmoji } from './view.js';
import { contributors, doerName, holdBar, holdName, leavingName, leftLine, ruleText } from './wording.js';

export interface SortieView extends Wording {
  readonly row: LiveSortie;
  readonly name: string;
  readonly kennel: Kennel;
  readonly siege: Siege;
  readonly deeds: readonly Deed[];
  /** A new version of the world may have neither. */
  readonly story?: Front;
  readonly army?: Army;
}

function battleViewOf({ t, world, isTerminal, row, name, kennel }: SortieView): BattleView {
  return { t, world, isTerminal, battle: row.fight.battle, log: row.fight.log, names: [name], kennels: [kennel] };
}

function leavingLines(view: SortieView): string[] {
  return view.deeds.flatMap((leaver) => {
    const leaving = leaver.takenBy === view.row.id && findLeaving(view.world, leaver.leaving);
    return leaving ? [leftLine(view, leaving, leaver)] : [];
  });
}

export function fightingScreen(view: SortieView, pouch: Pouch, aim?: string): Screen {
  const { t, army, row } = view;
  const { id, hold, fight, version } = row;
  const { round, terms } = fight.battle;
  const choosing: Choosing = {
    call: (order) => ({ command: 'sortie act', args: { sortie: id, order } }),
    pouch,
    aim,
    isUnadvised: true,
    last: [
      control('sortie withdraw', t(version === 0 ? 'button-turn-back' : 'button-sortie-withdraw'), { sortie: id }),
    ],
  };
  const harm = harmOf(fight);
  const isInReach = fight.room < 2 * (fight.par ?? 0);
  const before = lines(...(version === 0 ? [faint(t('sortie-intro')), ...leavingLines(view)] : []));
  const after = t(isInReach ? 'sortie-harm-of' : 'sortie-harm', { harm, room: fight.room });
  return {
    ...battleScreen(battleViewOf(view), choosing, { before, after }),
    title: `${holdEmoji(hold)} ${t('sortie-title', { hold: holdName(view, army, hold), round, rounds: terms.lastRound ?? 0 })}`,
    stamp: String(version),
  };
}

/** What came of it for the hold, and whose work that finished. */
function holdLines(view: SortieView): string {
  const { t, army, story, siege, deeds, row } = view;
  const state = stateOf(siege, row.hold);
  if (!row.tookHold) return lines(state && holdStands(siege, row.hold) && holdBar(view, state));
  const others = contributors(deeds, row.hold).filter(({ playerId }) => playerId !== row.playerId);
  const outpost = army?.outposts.find(({ id }) => id === row.hold);
  return lines(
    t.text((row.hold === COMMANDER ? story?.held : outpost?.taken) ?? ''),
    outpost && t('sortie-boon', { rule: ruleText(view, outpost.boon) }),
    others.length > 0 &&
      t('sortie-finished', {
        names: someNames(
          t,
          others.map((it) => doerName(view, it)),
        ),
      }),
  );
}

function resultLines(view: SortieView): string {
  const { t, row } = view;
  const { damage: harm, payout, fight, outcome } = row;
  const goods = payout && rewardList(view, { gold: payout.gold, items: {} }, payout.experience).join(', ');
  const isWhole = fight.par !== undefined && harm < fight.room;
  return lines(
    outcome !== 'overtaken' && t(isWhole ? 'sortie-result-par' : 'sortie-result', { harm, par: fight.par ?? 0 }),
    harm === fight.room && harm > 0 && !row.tookHold && t(payout?.isReinforced ? 'sortie-reinforced' : 'sortie-kept'),
    goods && `🎁 ${goods}`,
    payout?.level && t('descent-level', { level: payout.level }),
    row.givenBack && t(wasShort(fight) && harm > 0 ? 'sortie-short' : 'sortie-given-back', { rounds: SHORT_ROUNDS }),
    row.givenBack && faint(t('sortie-unpaid')),
  );
}

export function sortieEndScreen(view: SortieView, choices: readonly LeavingOffer[], sortiesLeft: number): Screen {
  const { t, world, army, siege, row } = view;
  const left = findLeaving(world, row.leaving);
  const where = holdName(view, army, army ? lyingAt(army, siege, row.hold) : row.hold);
  const offer = ({ leaving, gains }: LeavingOffer): string =>
    lines(
      `🎁 ${bold(leavingName(view, leaving))}`,
      faint(leaving.companion ? t('leaving-companion') : t.text(leaving.description)),
      ruleText(view, leaving),
      gains.map((gain) => t('sortie-gain', gain)).join(' · '),
    );
  const ending = row.tookHold
    ? row.hold === COMMANDER
      ? 'won'
      : 'took'
    : row.outcome === 'open'
      ? 'cut'
      : row.outcome;
  return {
    title: t(`sortie-${ending}`, { hold: holdName(view, army, row.hold) }),
    text: paragraphs(
      row.outcome === 'fell' && lastBlows(battleViewOf(view)),
      holdLines(view),
      resultLines(view),
      row.outcome === 'fell' && faint(t('sortie-nothing-left')),
      left && t('sortie-left', { leaving: leavingName(view, left), hold: where }),
      choices.length > 0 && t('sortie-leave', { hold: where }),
      ...choices.map(offer),
    ),
    colour: row.outcome === 'fell' && !row.tookHold ? COLOUR.defeat : COLOUR.victory,
    rows: [
      choices.map(({ leaving }) =>
        control('sortie leave', leavingName(view, leaving), { sortie: row.id, leaving: leaving.id }, 'primary'),
      ),
      only(
        choices.length === 0 &&
          sortiesLeft > 0 &&
          control('sortie', t('button-sortie-again', { count: sortiesLeft }), undefined, 'primary'),
        ...navRow(t, 'war', 'today'),
      ),
    ],
  };
}
