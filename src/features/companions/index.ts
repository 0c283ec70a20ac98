import { and, eq } from 'drizzle-orm';
import { addCompanion, callCompanion, nameCompanion } from '../../db/companions.js';
import type { Hero } from '../../db/heroes.js';
import { isOfPlayersIn } from '../../db/queries.js';
import { companions } from '../../db/schema/honours.js';
import { NOBODY } from '../../engine/companions/companion.js';
import { companionsAt, tamingIn } from '../../engine/companions/taming.js';
import { approach } from '../../engine/fights/fight.js';
import { healBeforeFight } from '../../engine/hero/recovery.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import { type Context, NAME_LENGTH } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { kennelOf } from '../../game/members/kennels.js';
import { honouredName } from '../../game/members/names.js';
import { recordBest } from '../../game/members/tallies.js';
import { type Candidate, line, optional, page, thing } from '../../game/options/options.js';
import { candidate, candidates } from '../../game/options/things.js';
import { showMove } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { ensureUnmuted } from '../../game/refusals/switches.js';
import type { ServerContext } from '../../game/server-context.js';
import { companionName } from '../../screens/companions.js';
import { nav } from '../../screens/controls.js';
import { foughtIn } from '../../screens/fight.js';
import { formScreen } from '../../screens/questions.js';
import { only, type Screen } from '../../screens/screen.js';
import { canHealNow } from '../../screens/view.js';
import { someNames } from '../../screens/wording.js';
import { kennelScreen } from './screens.js';

/** Gives a player a companion, and tells whether they lacked it. Only a first one comes without being called. */
export function winCompanion(context: ServerContext, hero: Hero, id: string): boolean {
  if (!addCompanion(context.db, hero, id, context.today)) return false;
  const { length } = kennelOf(context, hero).tamed;
  if (length === 1) callCompanion(context.db, hero, id);
  recordBest(context, hero, 'companions', length);
  return true;
}

function ownCompanions(context: Context): Candidate[] {
  const { world } = context;
  if (world.companions.size === 0) refuse('no-companions');
  const { tamed, names } = kennelOf(context, context.hero);
  return tamed.map((id) => {
    const companion = find(world.companions, id);
    const [plain, name] = [candidate(context, companion), companionName(context, companion, names)];
    return { id, names: [...plain.names, name], label: () => [...new Set([name, plain.label()])].join(' · ') };
  });
}

const everyCompanion = (context: Context): Candidate[] => candidates(context, context.world.companions.values());

const ownOrNobody = thing({
  here: (context) => [
    ...ownCompanions(context),
    { id: NOBODY, names: [context.t('companion-nobody')], label: () => context.t('companion-nobody') },
  ],
  elsewhere: everyCompanion,
  missing: 'no-such-companion',
});

/** Calls one of the player's own, or with `none` sends it home. */
export function callOwnCompanion(context: Context, id: string): void {
  const { db, world, hero } = context;
  const companion = world.companions.get(id);
  if (companion && !kennelOf(context, hero).tamed.includes(id)) refuse('companion-untamed', { name: companion.name });
  callCompanion(db, hero, companion?.id);
}

function showKennel(context: Context, note?: string, at?: number): Screen {
  if (context.world.companions.size === 0) refuse('no-companions');
  return { note, ...kennelScreen(context, kennelOf(context, context.hero), at) };
}

const commands = [
  command({
    name: 'companion list',
    emoji: '🐾',
    kind: 'view',
    options: { page },
    run: (context, values): Screen => showKennel(context, undefined, values.page),
  }),
  command({
    name: 'companion call',
    emoji: '🐾',
    kind: 'act',
    options: { companion: optional(ownOrNobody) },
    run(context, { companion: id = NOBODY }): Screen {
      const { t, world, hero } = context;
      callOwnCompanion(context, id);
      const companion = world.companions.get(id);
      const name = companion && companionName(context, companion, kennelOf(context, hero).names);
      const news = name ? t('companion-called', { name }) : t('companion-sent-home');
      return showKennel(context, only(news, hero.state.fight && t('companion-next-fight')).join(' '));
    },
  }),
  command({
    name: 'companion name',
    emoji: '🏷️',
    kind: 'act',
    options: { name: line(NAME_LENGTH) },
    run(context, { name }): Screen {
      ensureUnmuted(context);
      const id = kennelOf(context, context.hero).called ?? refuse('companion-uncalled');
      nameCompanion(context.db, context.hero, id, name);
      return showKennel(
        context,
        context.t('companion-named', { companion: find(context.world.companions, id).name, name }),
      );
    },
  }),
  command({
    name: 'companion christen',
    emoji: '🏷️',
    kind: 'view',
    hidden: true,
    options: {},
    run(context): Screen {
      const { t } = context;
      ensureUnmuted(context);
      const submit = { ...nav(t, 'companion christen'), command: 'companion name' } as const;
      return formScreen(submit, { label: t('option-companion-name-name'), option: 'name', most: NAME_LENGTH });
    },
  }),
  command({
    name: 'companion approach',
    emoji: '🐾',
    kind: 'move',
    hidden: true,
    options: {
      companion: thing({
        here: (context) => candidates(context, companionsAt(context.world, context.state)),
        elsewhere: everyCompanion,
        missing: 'target-absent',
      }),
    },
    run(context, { companion }): Screen {
      const heals = canHealNow(context.view);
      return showMove(context, 'fight', (turn) => {
        if (heals) healBeforeFight(turn);
        approach(turn, companion);
      });
    },
  }),
];

export const companionsFeature: Feature<typeof commands> = {
  topic: 'fight',
  commands,
  tables: [companions],
  remedies: { 'companion-untamed': offer('companion list'), 'companion-uncalled': offer('companion list') },
  shortcuts: (context) => ({ hero: [context.world.companions.size > 0 && context.findHero() && 'companion list'] }),
  afterChange(context, hero, { events }) {
    const ended = foughtIn(events)?.ended;
    const taming = ended?.outcome === 'tamed' && tamingIn(context.worldWithId(hero.world), ended.battle);
    if (taming) winCompanion(context, hero, taming.companion.id);
  },
  news(context, { t, world }, day) {
    if (world.companions.size === 0) return [];
    const isIt = and(isOfPlayersIn(companions, context.server.id, world.id), eq(companions.day, day));
    const won = context.db.select().from(companions).where(isIt).orderBy(companions.playerId).all();
    return [...world.companions.values()].flatMap(({ id, name, emoji }) => {
      const tamers = won.filter(({ companion }) => companion === id);
      const names = only(...tamers.map(({ playerId }) => honouredName(context, world.id, playerId)));
      const text = t('news-tamed', { emoji, companion: name, names: someNames(t, names) });
      return names.length > 0 ? [{ about: 'people', text } as const] : [];
    });
  },
};
