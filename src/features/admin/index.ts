import { type Audit, audit } from '../../db/audit.js';
import type { Hero } from '../../db/heroes.js';
import { findPlayer, type Server, updateServer } from '../../db/players.js';
import { ensureUnderCaps, parcel } from '../../engine/goods/goods.js';
import { confiscate } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import type { Goods, World } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { stoppedNote } from '../../game/digest.js';
import type { Feature } from '../../game/feature.js';
import { heavy } from '../../game/heavy-work.js';
import { AUTOMATIC, language, languageName } from '../../game/languages.js';
import { ledgerScreen } from '../../game/ledger-screen.js';
import { notify } from '../../game/notices.js';
import { channel, optional, page, person, thing, yesNo } from '../../game/options.js';
import type { Person } from '../../game/request.js';
import { anyWorld, candidates, count, gold, searchableItems } from '../../game/things.js';
import type { Translator } from '../../i18n/catalogue.js';
import { channelLink } from '../../i18n/markup.js';
import { COLOUR } from '../../screens/controls.js';
import { lines, only, type Screen } from '../../screens/screen.js';
import { goodsText } from '../../screens/wording.js';
import { pool } from '../../workers/pool.js';
import { newsSetting, setNews } from './news.js';

const MOST_CHANNELS = 50;
const MOST_NAMED = 15;

/** The world that is named, or else the one that the player is in, wherever the admin happens to be. */
function worldMeant(context: Context): World {
  const { db, server, request } = context;
  const { player, world } = request.args;
  if (world !== undefined) return context.worldWithId(anyWorld.read(context, world));
  const member = player === undefined ? undefined : findPlayer(db, server.id, person.read(context, player).id);
  return context.findWorld(member?.world ?? null) ?? context.world;
}

function heroMeant(context: Context, player: Person): Hero {
  context.enter(worldMeant(context).id);
  return context.heroOf(player);
}

const item = optional(
  thing({
    here: (context) => candidates(context, searchableItems(context, worldMeant(context))),
    missing: 'no-such-item',
  }),
);
const goods = { player: person, item, count, gold, world: optional(anyWorld) };

function receipt(context: Context, key: string, { state }: Hero, moved: Goods): Screen {
  const facts = { name: state.player.name, world: context.world.name, goods: goodsText(context, moved) };
  return { note: context.t(key, facts), private: true };
}

const grant = command({
  name: 'admin grant',
  kind: 'act',
  admin: true,
  options: goods,
  run(context, values) {
    const hero = heroMeant(context, values.player);
    const granted = parcel(values.item, values.count, values.gold);
    ensureUnderCaps(context.world, hero.state.player, granted);
    context.custody.deliver(hero, 'grant', granted, context.player.id);
    notify(context, hero, 'grant', granted);
    return receipt(context, 'granted', hero, granted);
  },
});

const remove = command({
  name: 'admin remove',
  kind: 'act',
  admin: true,
  options: goods,
  run(context, values) {
    const hero = heroMeant(context, values.player);
    const taken = parcel(values.item, values.count, values.gold);
    context.custody.move(hero, 'removal', (turn) => confiscate(turn, taken), context.player.id);
    notify(context, hero, 'removal', taken);
    return receipt(context, 'removed', hero, taken);
  },
});

const ledger = command({
  name: 'admin ledger',
  kind: 'view',
  admin: true,
  options: { player: person, page, world: optional(anyWorld) },
  run: (context, values) =>
    ledgerScreen(context, heroMeant(context, values.player), {
      command: 'admin ledger',
      args: { player: values.player.id, world: values.world },
      page: values.page,
    }),
});

export function auditReport(
  t: Translator,
  { heroes, escrow, discrepancies }: Audit,
  most = discrepancies.length,
): string {
  if (discrepancies.length === 0)
    return lines(t('audit-passed', { heroes }), escrow.gold + escrow.items > 0 && t('audit-escrow', escrow));
  const named = discrepancies.slice(0, most).map(({ item, heroId, serverId, where, ...facts }) =>
    t(where === 'hero' ? 'audit-line' : 'audit-escrow-line', {
      ...facts,
      hero: `#${heroId}`,
      asset: item ?? t('asset-gold'),
    }),
  );
  return lines(
    t('audit-failed', { faults: discrepancies.length, heroes }),
    ...named,
    discrepancies.length > most && '…',
  );
}

const check = command({
  name: 'admin audit',
  kind: 'view',
  admin: true,
  options: {},
  run({ t, db, server, services, request }) {
    const books = db.$client.memory
      ? audit(db, services.features, server.id)
      : heavy(request, () => pool.run('audit', { path: db.$client.name, serverId: server.id }));
    return { text: auditReport(t, books, MOST_NAMED), colour: COLOUR.goods, private: true };
  },
});

const toggle = optional(yesNo);

const settings = command({
  name: 'admin settings',
  kind: 'act',
  admin: true,
  options: {
    'allow-channel': optional(channel),
    'remove-channel': optional(channel),
    'all-channels': toggle,
    language: optional(language),
    world: optional(anyWorld),
    'opt-in-dms': toggle,
    undo: toggle,
    trading: toggle,
    stakes: toggle,
    'news-channel': optional(channel),
    news: toggle,
    private: toggle,
  },
  run(context, values) {
    const { db, server } = context;
    const kept = values['all-channels'] ? [] : server.channels.filter((id) => id !== values['remove-channel']);
    const changes: Partial<Server> = {
      channels: [...new Set([...kept, ...only(values['allow-channel'])])],
      language: values.language === AUTOMATIC ? null : (values.language ?? server.language),
      world: values.world ?? server.world,
      dmsOptIn: values['opt-in-dms'] ?? server.dmsOptIn,
      undo: values.undo ?? server.undo,
      trading: values.trading ?? server.trading,
      stakes: values.stakes ?? server.stakes,
      private: values.private ?? server.private,
    };
    if ((changes.channels?.length ?? 0) > MOST_CHANNELS) refuse('too-many-channels', { most: MOST_CHANNELS });
    updateServer(db, server, changes);
    setNews(context, values['news-channel'], values.news);
    const { t } = context;
    const state = (isOn: boolean): string => t(isOn ? 'switch-on' : 'switch-off');
    const text = t('server-settings', {
      channels: server.channels.map(channelLink).join(' ') || t('all-channels'),
      language: server.language ? languageName(server.language) : t('language-auto'),
      world: context.startingWorld.name,
      optIn: state(server.dmsOptIn),
      undo: state(server.undo),
      trading: state(server.trading),
      stakes: state(server.stakes),
      private: state(server.private),
    });
    return {
      note: stoppedNote(context),
      title: `⚙️ ${server.name}`,
      text: lines(text, newsSetting(context)),
      colour: COLOUR.plain,
      private: true,
    };
  },
});

export const adminFeature: Feature = {
  topic: 'admin',
  commands: [grant, remove, ledger, check, settings],
};
