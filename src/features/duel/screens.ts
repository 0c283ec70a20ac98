import { otherSide } from '../../engine/battle/fighter.js';
import type { DuelResult, DuelState } from '../../engine/fights/duel.js';
import { beatenInEarnest, duelStats } from '../../engine/fights/duel.js';
import type { Player } from '../../engine/hero/player.js';
import type { ActivityView } from '../../game/activities/kind.js';
import { challengeScreen, claimControl } from '../../game/activities/screens.js';
import { time } from '../../i18n/markup.js';
import type { Choosing } from '../../screens/battle/controls.js';
import { battleScreen } from '../../screens/battle/screen.js';
import { companionName } from '../../screens/companions.js';
import { COLOUR, control, myGame, nav } from '../../screens/controls.js';
import type { Screen } from '../../screens/screen.js';
import { lines, only, paragraphs } from '../../screens/screen.js';
import { heroLine } from '../../screens/wording.js';

type DuelView = ActivityView<DuelState>;

function contender(view: DuelView, player: Player, seat: number): string {
  const { world, activity, kennels } = view;
  const { health, offence, defence } = duelStats(world, player, activity.even);
  const { called = '', names } = kennels?.[seat] ?? {};
  const ally = !activity.even && world.companions.get(called);
  return lines(
    heroLine(view, player),
    `❤️ ${health} · ⚔️ ${offence} · 🛡️ ${defence}`,
    ally && `${ally.emoji} ${companionName(view, ally, names)}`,
  );
}

function verdict({ t, names, activity: { stake, bout } }: DuelView, result: DuelResult): string {
  const { winner, by, experience } = result;
  if (winner === null) return t('duel-drawn');
  return lines(
    t(`duel-won-by-${by}`, { winner: names[winner] ?? '', loser: names[otherSide(winner)] ?? '' }),
    stake > 0 && t('gained', { goods: t('gold', { gold: stake * 2 }) }),
    experience > 0 ? t('experience', { amount: experience }) : !beatenInEarnest(bout, result) && t('duel-unfought'),
  );
}

/** A duel stays on one message, from the challenge to the result. Until it begins, it shows the heroes' sheets. */
export function duelScreen(view: DuelView, sheets: readonly Player[], aim?: string): Screen {
  const { t, activity, status, deadline, names } = view;
  const { id, stake, even, bout, result } = activity;
  const frame = {
    title: `🤺 ${t('duel-title', { first: names[0] ?? '', second: names[1] ?? '' })}`,
    footer: only(even && t('duel-even'), t('duel-stake', { stake })).join(' · '),
    shared: true,
  };
  // A rematch has no stake, so that one hasty click costs nothing.
  const wayOn = [[nav(t, 'duel again', { duel: id }), myGame(t)]];
  if (!bout) {
    const contenders = sheets.map((sheet, seat) => contender(view, sheet, seat));
    const terms = paragraphs(...contenders, t(even ? 'duel-terms-even' : 'duel-terms'));
    return { ...frame, ...challengeScreen(view, terms), ...(status !== 'offered' && { rows: wayOn }) };
  }
  const shown = { ...view, ...bout };
  if (result) {
    const text = paragraphs(battleScreen(shown).text, verdict(view, result));
    return { ...frame, text, colour: COLOUR.victory, rows: wayOn };
  }
  const { turn, round } = bout.battle;
  const choosing: Choosing = {
    call: (order) => ({ command: 'duel act', args: { duel: id, order } }),
    aim,
    last: [claimControl(t, activity), control('duel yield', t('button-yield'), { duel: id })],
  };
  const prompt = {
    name: t('duel-turn', { name: names[turn] ?? '', round }),
    text: t('claimable', { when: time(deadline) }),
  };
  return { ...frame, ...battleScreen(shown, choosing), fields: [prompt] };
}
