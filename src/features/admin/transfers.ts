import { findHero } from '../../db/heroes.js';
import { findPlayer, findPlayerWithId } from '../../db/players.js';
import { DAY_MS } from '../../engine/calendar.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { memberName } from '../../game/members/names.js';
import { integer, optional, page, person } from '../../game/options/options.js';
import { anyWorld } from '../../game/options/things.js';
import { accountMadeAt } from '../../game/refusals/switches.js';
import { bold, faint } from '../../i18n/markup.js';
import { COLOUR, control, navRow } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import type { Flow } from './flows.js';
import { worldMeant } from './hero-meant.js';
import { readAll } from './reading.js';

const USUAL_DAYS = 30;
const YOUNG_DAYS = 30;
/** A deal is one-sided if less than this share of its worth went back. */
const FAIR_SHARE = 1 / 4;
const SHOWN = { members: 6, partners: 3, partnersOfOne: 20 };

/** What one player had from another, and gave them, with items at their shop prices. */
interface Dealings {
  readonly partner: number;
  got: number;
  gave: number;
}

const gainOf = (all: readonly Dealings[]): number => all.reduce((sum, { got, gave }) => sum + got - gave, 0);

/** By player, the one who gained most first. */
function dealingsIn({ world }: Context, all: readonly Flow[]): [playerId: number, Dealings[]][] {
  const books = new Map<number, Map<number, Dealings>>();
  const between = (own: number, partner: number): Dealings => {
    const book = books.get(own) ?? new Map<number, Dealings>();
    const dealings = book.get(partner) ?? { partner, got: 0, gave: 0 };
    books.set(own, book.set(partner, dealings));
    return dealings;
  };
  for (const { from, to, item, amount } of all) {
    const worth = amount * (item === null ? 1 : Math.max(1, world.items.get(item)?.price ?? 0));
    between(to, from).got += worth;
    between(from, to).gave += worth;
  }
  return [...books]
    .map(([playerId, book]): [number, Dealings[]] => [playerId, [...book.values()]])
    .sort(([, a], [, b]) => gainOf(b) - gainOf(a));
}

function markedName(context: Context, playerId: number): string {
  const { t, db, now, world } = context;
  const player = findPlayerWithId(db, playerId);
  if (!player) return t('transfers-erased');
  const isYoung = (accountMadeAt(player.userId) ?? 0) > now - YOUNG_DAYS * DAY_MS;
  const marks = only(isYoung && t('transfers-young'), !findHero(db, playerId, world.id) && t('transfers-deleted'));
  return [memberName(context, playerId), ...marks].join(' ');
}

function entryText(context: Context, playerId: number, all: readonly Dealings[], isAlone: boolean): string {
  const { t } = context;
  const weight = ({ got, gave }: Dealings): number => (isAlone ? Math.abs(got - gave) : got - gave);
  const partners = all.filter(({ got }) => isAlone || got > 0).sort((a, b) => weight(b) - weight(a));
  const most = isAlone ? SHOWN.partnersOfOne : SHOWN.partners;
  const total = (side: 'got' | 'gave'): number => all.reduce((sum, each) => sum + each[side], 0);
  return lines(
    t('transfers-member', { name: bold(markedName(context, playerId)), got: total('got'), gave: total('gave') }),
    ...partners.slice(0, most).map(({ partner, got, gave }) => {
      const isOneSided = Math.min(got, gave) < FAIR_SHARE * Math.max(got, gave);
      return only(
        t('transfers-partner', { name: markedName(context, partner), got, gave }),
        isOneSided && t('transfers-one-sided'),
      ).join(' ');
    }),
    partners.length > most && faint(t('transfers-more', { count: partners.length - most })),
  );
}

export const transfersCommand = command({
  name: 'admin transfers',
  emoji: '🔎',
  kind: 'act',
  admin: true,
  options: { player: optional(person), days: optional(integer(1, 365)), world: optional(anyWorld), page },
  run(context, values): Screen {
    const { t, db, server, now } = context;
    const { player: who, days = USUAL_DAYS } = values;
    context.enter(worldMeant(context).id);
    const { world } = context;
    const meant =
      who && (findPlayer(db, server.id, who.id) ?? refuse('partner-no-hero', { name: context.nameOf(who) }));
    const all = dealingsIn(
      context,
      readAll(context, 'flows', { serverId: server.id, world: world.id, since: now - days * DAY_MS }),
    );
    const listed = all.filter(([playerId, each]) => (meant ? playerId === meant.id : each.some(({ got }) => got > 0)));
    const args = { days: values.days, world: values.world };
    const { shown, turners } = pageOf(t, listed, SHOWN.members, {
      command: 'admin transfers',
      args,
      page: values.page,
    });
    const members = only(...shown.map(([playerId]) => findPlayerWithId(db, playerId)));
    const closer = members.map(({ name, userId }) => control('admin transfers', name, { ...args, player: userId }));
    const own = meant && findHero(db, meant.id, world.id) && { player: meant.userId, world: world.id };
    if (values.page === undefined) context.forLog = {};
    return {
      title: `🔎 ${t('transfers-title', { days, world: world.name })}`,
      text:
        paragraphs(...shown.map(([playerId, each]) => entryText(context, playerId, each, meant !== undefined))) ||
        t('transfers-none'),
      footer: t('transfers-legend', { days: YOUNG_DAYS }),
      colour: COLOUR.goods,
      rows: [
        meant ? [] : { placeholder: t('transfers-closer'), options: closer },
        [
          ...turners,
          ...(own
            ? [
                control('admin bag', t('button-admin-bag'), own),
                { ...control('admin ledger', t('button-ledger'), own), emoji: '📒' },
              ]
            : []),
          ...navRow(t, meant ? 'admin transfers' : 'admin stats', 'admin settings'),
        ],
      ],
      private: true,
    };
  },
});
