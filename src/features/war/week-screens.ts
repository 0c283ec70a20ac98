import { firstWeekOf, SEASON_WEEKS, seasonOfWeek } from '../../engine/calendar.js';
import { upTo } from '../../engine/numbers.js';
import { bearerOf, type Helper } from '../../engine/war/honours.js';
import { gradeAt } from '../../engine/war/kit.js';
import { armyAt } from '../../engine/war/levy.js';
import { findWidthAt, isGathering, isWon, strengthAt } from '../../engine/war/siege.js';
import { frontOf } from '../../engine/war/war.js';
import { bold, faint } from '../../i18n/markup.js';
import { boardText, type Placed } from '../../screens/board.js';
import { COLOUR, control, navRow } from '../../screens/controls.js';
import { type Field, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { type CompanyRow, MOST_MEMBERS } from './companies.js';
import { warOf } from './fronts.js';
import { FOR_FIND, FOR_VICTORY } from './pay.js';
import type { WarView } from './view.js';
import { frontTitle, marketMenu, relicNames, trendLines } from './wording.js';

interface WeekView extends WarView {
  /** The player's own sorties this week. */
  readonly made: number;
  readonly helpers: readonly Helper[];
  readonly board: readonly Placed<Helper>[];
  /** The highest rank that the player can choose. */
  readonly highest: number;
  readonly hasCompanies: boolean;
  readonly isTrading: boolean;
}

function creditField({ t, world, helpers, board }: WeekView): Field {
  const bearer = bearerOf(helpers);
  const entries = boardText(board, ({ playerId, race, score }) =>
    only(world.races.get(race ?? '')?.emoji, t.number(score), playerId === bearer?.playerId && '🚩').join(' '),
  );
  return { name: t('week-credit'), text: lines(entries, faint(t(bearer ? 'week-credit-rule' : 'war-nobody'))) };
}

function rankText({ t }: Wording, rank: number): string {
  return t('rank-terms', { strength: strengthAt(rank), width: findWidthAt(rank), grade: gradeAt(rank) });
}

/** The week's accounts, and what comes next. */
export function weekScreen(view: WeekView): Screen {
  const { t, world, siege, deeds, week, weekday, company, highest, own, made } = view;
  const next = frontOf(warOf(world), week + 1);
  const army = armyAt(world, next);
  const wanted = army?.relics ?? [];
  const ranks = upTo(own && highest > 1 ? highest : 0).map((rank) => ({
    ...control('war rank', t('war-rank', { rank }), { rank }),
    emoji: rank === company.rank ? '✅' : '🎖️',
    detail: rankText(view, rank),
  }));
  const strength = {
    sized: siege.sorties,
    made: deeds.filter(({ outcome, givenBack }) => outcome !== 'open' && !givenBack).length,
  };
  return {
    title: `📋 ${t('war-week', { week: week - firstWeekOf(seasonOfWeek(week)) + 1, weeks: SEASON_WEEKS })}`,
    text: paragraphs(
      lines(t('week-strength', strength), faint(t(isGathering(siege, weekday) ? 'week-gathering' : 'week-sizing'))),
      lines(
        t('week-made', { count: made }),
        `${made >= FOR_FIND ? '✅' : '▫️'} ${t('week-find', { count: FOR_FIND })}`,
        `${made >= FOR_VICTORY && isWon(siege) ? '✅' : '▫️'} ${t('week-victory', { count: FOR_VICTORY })}`,
      ),
    ),
    fields: [
      creditField(view),
      {
        name: t('week-next'),
        text: lines(
          bold(frontTitle(view, next)),
          army && trendLines(view, army),
          wanted.length > 0 && t('kit-wanted', { relics: relicNames(view, wanted) }),
          highest > 1
            ? `🎖️ ${t('war-rank', { rank: company.rank })}: ${rankText(view, company.rank)}`
            : faint(t('week-ranks')),
        ),
      },
    ],
    colour: COLOUR.fight,
    rows: [
      { placeholder: t('menu-ranks'), options: ranks },
      marketMenu(view, own && view.isTrading ? wanted : []),
      navRow(t, ...only('war', 'war season', view.hasCompanies && 'company show')),
    ],
  };
}

interface CompanyView extends Wording {
  readonly company: CompanyRow;
  readonly members: readonly { readonly name: string; readonly made: number }[];
  /** How many the server has, with this one. */
  readonly count: number;
}

export function companyScreen({ t, company, members, count }: CompanyView): Screen {
  const entries = members.map(({ name, made }) => t('company-member', { name, count: made }));
  return {
    title: `👥 ${t('company-title', { number: company.number, size: members.length, most: MOST_MEMBERS })}`,
    text: paragraphs(
      lines(...entries) || t('war-nobody'),
      faint(t(count > 1 ? 'company-several' : 'company-only', { count, most: MOST_MEMBERS })),
    ),
    colour: COLOUR.fight,
    rows: [navRow(t, 'war', 'war week')],
  };
}
