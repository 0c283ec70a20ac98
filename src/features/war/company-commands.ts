import { refuse } from '../../engine/refusal.js';
import { MOST_RANK } from '../../engine/war/siege.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { boardOf, withRanks } from '../../game/members/boards.js';
import { nameIn, toldApart } from '../../game/members/names.js';
import { talliesOf } from '../../game/members/tallies.js';
import { integer, person } from '../../game/options/options.js';
import { only, type Screen } from '../../screens/screen.js';
import { ensureMaySortie } from './allowance.js';
import {
  type CompanyRow,
  companiesIn,
  companyOf,
  MOST_MEMBERS,
  membersOf,
  takeSeat,
  updateCompany,
} from './companies.js';
import { findFront, helpersAt } from './fronts.js';
import { madeIn, ownWeek, storedWeek, turnoutIn } from './sieges.js';
import { latestSortie } from './sorties.js';
import { warView } from './view.js';
import { companyScreen, weekScreen } from './week-screens.js';

const HELPERS_SHOWN = 5;

/** A rank that a member has opened goes with them to any company. */
function highestRank({ db, player, world }: Context, company: CompanyRow): number {
  const beaten = talliesOf(db, { playerId: player.id, world: world.id }).get('front-rank') ?? 0;
  return Math.min(MOST_RANK, Math.max(company.highest, beaten + 1));
}

function companiesInPlay(context: Context, own: CompanyRow): number {
  return 1 + companiesIn(context, context.world.id).filter(({ id, size }) => size > 0 && id !== own.id).length;
}

function showWeek(context: Context): Screen {
  const { db, server, world, player } = context;
  const view = warView(context);
  const helpers = helpersAt(db, only(findFront(context, world.id, view.week)));
  const shown = withRanks(helpers, ({ score }) => [score])
    .filter(({ playerId }, index) => index < HELPERS_SHOWN || playerId === player.id)
    .map((row) => ({ ...row, name: nameIn(context, world.id, row.playerId) }));
  return weekScreen({
    ...view,
    made: madeIn(db, player.id, world.id, view.week),
    helpers,
    board: boardOf(context, shown),
    highest: highestRank(context, view.company),
    hasCompanies: companiesInPlay(context, view.company) > 1,
    isTrading: server.trading,
  });
}

function showCompany(context: Context): Screen {
  const { t, db, world } = context;
  const { id, company } = ownWeek(context);
  const turnout = turnoutIn(db, id);
  const members = membersOf(context, company).map((playerId) => ({
    playerId,
    name: nameIn(context, world.id, playerId),
    made: turnout.find((member) => member.playerId === playerId)?.made ?? 0,
  }));
  return companyScreen({
    t,
    world,
    company,
    members: toldApart(context, members),
    count: companiesInPlay(context, company),
  });
}

export const companyCommands = [
  command({ name: 'war week', emoji: '📋', kind: 'view', hidden: true, options: {}, run: showWeek }),
  command({
    name: 'war rank',
    emoji: '🎖️',
    kind: 'act',
    hidden: true,
    options: { rank: integer(1, MOST_RANK) },
    run(context, { rank }): Screen {
      ensureMaySortie(context);
      const { company } = storedWeek(context);
      const highest = highestRank(context, company);
      if (rank > highest) refuse('rank-shut', { highest });
      updateCompany(context.db, company.id, { rank, highest });
      return { ...showWeek(context), note: context.t('rank-set', { rank }) };
    },
  }),
  command({ name: 'company show', emoji: '👥', kind: 'view', options: {}, run: showCompany }),
  command({
    name: 'company join',
    emoji: '👥',
    kind: 'act',
    options: { player: person },
    run(context, { player: friend }): Screen {
      const { t, db, player, world } = context;
      ensureMaySortie(context);
      const name = context.nameOf(friend);
      const known = context.ensureApproachable(friend);
      const company = (known && companyOf(context, known.id)) ?? refuse('company-none', { name });
      if (companyOf(context, player.id)?.id !== company.id) {
        if (membersOf(context, company).length >= MOST_MEMBERS) refuse('company-full', { name, most: MOST_MEMBERS });
        if (latestSortie(db, player.id, world.id)?.outcome === 'open') refuse('sortie-finish-first');
        takeSeat(context, company);
      }
      return { ...showCompany(context), note: t('company-joined', { name }) };
    },
  }),
];
