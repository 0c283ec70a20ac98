import type { Hero } from '../../db/heroes.js';
import { combine, ensureUnderCaps, isEmpty, NOTHING, parcel, shareOf, sizeOf } from '../../engine/goods/goods.js';
import { confiscable, confiscate, surrender } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import { find, type Goods } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { notify } from '../../game/members/notices.js';
import { optional, page, person, thing } from '../../game/options/options.js';
import { anyWorld, candidates, count, gold, searchableItems } from '../../game/options/things.js';
import { lines, type Screen } from '../../screens/screen.js';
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

const grant = command({
  name: 'admin grant',
  kind: 'act',
  admin: true,
  options: { ...goods, companion },
  run(context, values): Screen {
    const hero = heroMeant(context, values.player);
    const note = values.companion && grantCompanion(context, hero, values.companion);
    if (note && (values.item ?? values.count ?? values.gold) === undefined) return { note, private: true };
    const granted = parcel(values.item, values.count, values.gold);
    ensureUnderCaps(context.world, hero.state.player, granted);
    context.custody.deliver(hero, 'grant', granted, context.player.id);
    notify(context, hero, 'grant', granted);
    const given = receipt(context, 'granted', hero, granted);
    return { ...given, note: lines(note, given.note) };
  },
});

/** If the hero has too little it takes nothing, but still seals the past, where the goods may be hiding. */
const remove = command({
  name: 'admin remove',
  kind: 'act',
  admin: true,
  options: goods,
  run(context, values): Screen {
    const hero = heroMeant(context, values.player);
    const { custody, player } = context;
    const wanted = parcel(values.item, values.count, values.gold);
    const found = (...more: Goods[]): Goods =>
      shareOf(
        more.reduce((sum, other) => combine(sum, other), confiscable(hero.state)),
        wanted,
      );
    const holdings = [...pouchOf(context, hero), ...offersHeld(context, hero)];
    const all = found(...holdings.map((holding) => holding.goods));
    if (sizeOf(all) < sizeOf(wanted)) {
      custody.move(hero, 'removal', (turn) => surrender(turn, NOTHING), player.id);
      return isEmpty(all)
        ? receipt(context, 'removal-none', hero, wanted)
        : receipt(context, 'removal-short', hero, all);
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

export const goodsCommands = [grant, remove, ledger];
