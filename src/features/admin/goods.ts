import type { Hero } from '../../db/heroes.js';
import {
  coins,
  combine,
  ensureUnderCaps,
  isEmpty,
  NOTHING,
  parcel,
  shareOf,
  sizeOf,
  stack,
} from '../../engine/goods/goods.js';
import { confiscable, confiscate, surrender } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import { find, type Goods } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { notify } from '../../game/members/notices.js';
import { grantTitle } from '../../game/members/titles.js';
import { hidden, optional, page, person, serial, thing } from '../../game/options/options.js';
import { anyWorld, candidates, count, gold, searchableItems } from '../../game/options/things.js';
import { refuseShowing } from '../../game/refusals/refusal-with-screen.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { confirmationScreen } from '../../screens/questions.js';
import { type Control, lines, only, type Screen } from '../../screens/screen.js';
import { goodsText } from '../../screens/wording.js';
import { winCompanion } from '../companions/index.js';
import { pouchOf } from '../descent/pouch.js';
import { showLedger } from '../ledger/index.js';
import { offersHeld } from '../market/deals.js';
import { heroMeant, worldMeant } from './hero-meant.js';

const item = optional(
  thing({
    here: (context) => candidates(context, searchableItems(context, worldMeant(context))),
    missing: 'no-such-item',
  }),
);

const companion = optional(
  thing({
    here: (context) => candidates(context, worldMeant(context).companions.values()),
    missing: 'no-such-companion',
  }),
);

const title = optional(
  thing({
    here: (context) => candidates(context, worldMeant(context).titles.values()),
    missing: 'no-title-here',
  }),
);

/** A grant that is worth more gold than this may be a slip of the finger. */
const MOST_UNASKED = 10_000;
const ITEMS_A_PAGE = 30;

const goods = { player: person, item, count, gold, world: optional(anyWorld) };

function receipt(context: Context, key: string, { state }: Hero, moved: Goods): Screen {
  const facts = { name: state.player.name, world: context.world.name, goods: goodsText(context, moved) };
  return { note: context.t(key, facts), private: true };
}

function grantCompanion(context: Context, hero: Hero, id: string): string {
  const { name } = find(context.world.companions, id);
  const facts = { name: hero.state.player.name, world: context.world.name, goods: name };
  if (!winCompanion(context, hero, id)) refuse('companion-had', facts);
  notify(context, hero, 'companion', { names: [name], button: 'companion list' });
  return context.t('granted', facts);
}

function giveTitle(context: Context, hero: Hero, id: string): string {
  const { name } = find(context.world.titles, id);
  const facts = { name: hero.state.player.name, world: context.world.name, goods: name };
  if (!grantTitle(context, hero, id)) refuse('title-had', facts);
  notify(context, hero, 'titles', { names: [name] });
  return context.t('granted', facts);
}

function giveGoods(context: Context, hero: Hero, granted: Goods): string | undefined {
  context.custody.deliver(hero, 'grant', granted, context.player.id);
  notify(context, hero, 'grant', granted);
  return receipt(context, 'granted', hero, granted).note;
}

function worthOf({ world }: Context, { gold, items }: Goods): number {
  return Object.entries(items).reduce((sum, [id, count]) => sum + count * find(world.items, id).price, gold);
}

/** Each removal seals the past anew, so a second press takes nothing. */
function takeBack(
  context: Context,
  hero: Hero,
  { gold, items }: Goods,
  key: 'grant-take-back' | 'removal-take-rest',
): Control {
  const [item, count] = Object.entries(items)[0] ?? [];
  const { userId } = context.playerWithId(hero.playerId);
  const world = context.request.args.world === undefined ? undefined : hero.world;
  const args = { player: userId, item, count, gold: gold || undefined, world, confirm: hero.sealedStep };
  return { ...control('admin remove', context.t(key), args), emoji: '↩️' };
}

/** `confirm` is the hero's count of arrivals, so a second press gives nothing. */
const grant = command({
  name: 'admin grant',
  kind: 'act',
  admin: true,
  options: { ...goods, companion, title, confirm: hidden(serial) },
  run(context, values): Screen {
    const { t } = context;
    const hero = heroMeant(context, values.player);
    const { item, count, gold, confirm } = values;
    const isGoods = (item ?? count ?? gold) !== undefined || (values.companion ?? values.title) === undefined;
    const granted = isGoods ? parcel(item, count, gold) : undefined;
    if (granted) ensureUnderCaps(context.world, hero.state.player, granted);
    if (confirm !== undefined && confirm !== hero.arrivals) refuse('grant-stale');
    if (granted && confirm === undefined && worthOf(context, granted) > MOST_UNASKED) {
      if (values.companion ?? values.title) refuse('grant-apart');
      const args = { player: values.player.id, item, count, gold, world: values.world, confirm: hero.arrivals };
      const text = receipt(context, 'grant-question', hero, granted).note ?? '';
      return confirmationScreen(t, { text, command: 'admin grant', args, back: 'admin settings', emoji: '✅' });
    }
    const note = lines(
      values.companion && grantCompanion(context, hero, values.companion),
      values.title && giveTitle(context, hero, values.title),
      granted && giveGoods(context, hero, granted),
    );
    return { note, rows: [only(granted && takeBack(context, hero, granted, 'grant-take-back'))], private: true };
  },
});

/** If the hero has too little it takes nothing, but still seals the past, where the goods may be hiding. */
const remove = command({
  name: 'admin remove',
  kind: 'act',
  admin: true,
  options: { ...goods, confirm: hidden(serial) },
  run(context, values): Screen {
    const hero = heroMeant(context, values.player);
    const { custody, player } = context;
    const wanted = parcel(values.item, values.count, values.gold);
    const transfers = nav(context.t, 'admin transfers', { player: values.player.id, world: values.world });
    if (values.confirm !== undefined && values.confirm !== hero.sealedStep)
      refuseShowing('removal-stale', {}, () => ({ rows: [[transfers]] }));
    const found = (...more: Goods[]): Goods =>
      shareOf(
        more.reduce((sum, other) => combine(sum, other), confiscable(hero.state)),
        wanted,
      );
    const holdings = [...pouchOf(context, hero), ...offersHeld(context, hero)];
    const all = found(...holdings.map((holding) => holding.goods));
    if (sizeOf(all) < sizeOf(wanted)) {
      custody.move(hero, 'removal', (turn) => surrender(turn, NOTHING), player.id);
      context.forLog = { outcome: 'untaken' };
      return isEmpty(all)
        ? receipt(context, 'removal-none', hero, wanted)
        : {
            ...receipt(context, 'removal-short', hero, all),
            rows: [[takeBack(context, hero, all, 'removal-take-rest'), transfers]],
          };
    }
    for (const holding of holdings) if (sizeOf(found(holding.goods)) > sizeOf(found())) holding.giveBack();
    custody.move(hero, 'removal', (turn) => confiscate(turn, wanted), player.id);
    notify(context, hero, 'removal', wanted);
    return receipt(context, 'removed', hero, wanted);
  },
});

const ledger = command({
  name: 'admin ledger',
  kind: 'view',
  admin: true,
  options: { player: person, page, world: optional(anyWorld) },
  run: (context, values): Screen =>
    showLedger(context, heroMeant(context, values.player), {
      command: 'admin ledger',
      args: { player: values.player.id, world: values.world },
      page: values.page,
    }),
});

const bag = command({
  name: 'admin bag',
  emoji: '🎒',
  kind: 'act',
  admin: true,
  options: { player: person, page, world: optional(anyWorld) },
  run(context, values): Screen {
    const { t } = context;
    const hero = heroMeant(context, values.player);
    const { name, gold: purse, equipment, inventory } = hero.state.player;
    const args = { player: values.player.id, world: values.world };
    const away = [...pouchOf(context, hero), ...offersHeld(context, hero)].reduce(
      (sum, each) => combine(sum, each.goods),
      NOTHING,
    );
    const { shown, turners } = pageOf(t, Object.entries(inventory), ITEMS_A_PAGE, {
      command: 'admin bag',
      args,
      page: values.page,
    });
    const worn = Object.values(equipment).map((id) => goodsText(context, stack(id, 1)));
    if (values.page === undefined) context.forLog = {};
    return {
      title: `🎒 ${name}`,
      text:
        lines(goodsText(context, coins(purse)), ...shown.map(([id, held]) => goodsText(context, stack(id, held)))) ||
        t('bag-empty'),
      fields: only(
        worn.length > 0 && { name: t('field-worn'), text: lines(...worn) },
        !isEmpty(away) && { name: t('admin-bag-away'), text: goodsText(context, away) },
      ),
      colour: COLOUR.goods,
      rows: [
        [
          ...turners,
          { ...control('admin ledger', t('button-ledger'), args), emoji: '📒' },
          nav(t, 'admin transfers', args),
        ],
      ],
      private: true,
    };
  },
});

export const goodsCommands = [grant, remove, ledger, bag];
