import { fighterOf, otherSide } from '../../engine/battle/fighter.js';
import { claimableAt, matchStatus } from '../../engine/deadlines.js';
import { beatenInEarnest, type Duel, duelStats, evened } from '../../engine/fights/duel.js';
import type { Player } from '../../engine/hero/player.js';
import type { Context } from '../../game/context.js';
import type { Translator } from '../../i18n/catalogue.js';
import { time } from '../../i18n/markup.js';
import { fighterField, healLabel, logLines, spellChoices } from '../../screens/battle.js';
import { challengeScreen } from '../../screens/challenge.js';
import { buttonsOrMenu, COLOUR, control, myGame, nav } from '../../screens/controls.js';
import { lastLines } from '../../screens/fight.js';
import { type Control, lines, MENU_LENGTH, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { heroLine } from '../../screens/wording.js';
import type { DuelRow } from './store.js';

function duelRows(wording: Wording, { id, version }: DuelRow, { battle, turn }: Duel): Row[] {
  const { t } = wording;
  const hero = fighterOf(battle, turn);
  const action = (kind: string, label: string, emoji: string, spell?: string): Control => ({
    command: 'duel act',
    label,
    emoji,
    args: { duel: id, version, action: kind, spell },
  });
  const heal = healLabel(wording, hero);
  return [
    only(
      { ...action('attack', t('button-attack'), '⚔️'), ...(hero.armed && { style: 'primary' as const }) },
      { ...action('guard', t('button-engarde'), '🛡️'), ...(!hero.armed && { style: 'primary' as const }) },
      heal && action('heal', heal, '💚'),
    ),
    buttonsOrMenu(
      t('menu-spells'),
      spellChoices(wording, battle, hero)
        .slice(0, MENU_LENGTH)
        .map(({ id: spell, label, detail }) => ({ ...action('attack', label, '✨', spell), detail })),
    ),
    [
      { ...control('duel claim', t('button-claim'), { duel: id }), emoji: '⏱️' },
      { ...control('duel yield', t('button-yield'), { duel: id }), emoji: '🏳️' },
    ],
  ];
}

/** The heroes as they would enter the duel now. */
export function sheetsFor(context: Context, row: DuelRow): [Player, Player] {
  const [first, second] = context.partiesTo(row);
  const sheets: [Player, Player] = [first.state.player, second.state.player];
  return row.even ? evened(context.worldWithId(first.world), ...sheets) : sheets;
}

function contender(wording: Wording, player: Player, isEven: boolean): string {
  const { health, offence, defence } = duelStats(wording.world, player, isEven);
  return lines(heroLine(wording, player), `❤️ ${health} · ⚔️ ${offence} · 🛡️ ${defence}`);
}

/** A rematch has no stake, so that one hasty click costs nothing. */
function wayOn(t: Translator, { id }: DuelRow): Row[] {
  return [[nav(t, 'duel again', { duel: id }, 'primary'), myGame(t)]];
}

/** A duel stays on one message, from the challenge to the result. */
export function duelScreen(context: Context, row: DuelRow): Screen {
  const { t } = context;
  const [first, second] = context.partiesTo(row);
  const wording = { t, world: context.worldWithId(first.world) };
  const names = [first.state.player.name, second.state.player.name] as const;
  const { id, stake, duel, result } = row;
  const frame = {
    title: `🤺 ${t('duel-title', { first: names[0], second: names[1] })}`,
    footer: only(row.even && t('duel-even'), t('duel-stake', { stake })).join(' · '),
    shared: true,
  };
  if (!duel) {
    const terms = paragraphs(
      ...sheetsFor(context, row).map((sheet) => contender(wording, sheet, row.even)),
      t(row.even ? 'duel-terms-even' : 'duel-terms'),
    );
    const challenge = challengeScreen(context, row, { group: 'duel', args: { duel: id }, challenged: names[1], terms });
    return { ...frame, ...challenge, ...(matchStatus(row, context.now) !== 'offered' && { rows: wayOn(t, row) }) };
  }
  const { battle } = duel;
  const log = lastLines(logLines(wording, battle, duel.log), context.roomy).text;
  const fields = [0, 1].map((side) =>
    fighterField(wording, battle, fighterOf(battle, side), !result && duel.turn === side ? '◀' : ''),
  );
  if (!result) {
    const prompt = t('duel-turn', { name: names[duel.turn], round: battle.round });
    const decision = {
      name: prompt,
      text: t('claimable', { when: time(claimableAt(row, context)) }),
    };
    return {
      ...frame,
      text: log,
      fields: [...fields, decision],
      colour: COLOUR.fight,
      rows: duelRows(wording, row, duel),
    };
  }
  const { winner, by, experience } = result;
  const verdict =
    winner === null
      ? t('duel-drawn')
      : lines(
          t(`duel-won-by-${by}`, { winner: names[winner], loser: names[otherSide(winner)] }),
          stake > 0 && t('gained', { goods: t('gold', { gold: stake * 2 }) }),
          experience > 0
            ? t('experience', { amount: experience })
            : !beatenInEarnest(duel, result) && t('duel-unfought'),
        );
  return { ...frame, text: paragraphs(log, verdict), fields, colour: COLOUR.victory, rows: wayOn(t, row) };
}
