import { newcomersOn } from '../../db/company.js';
import { isInWorld } from '../../db/queries.js';
import { banOf } from '../../db/sanctions.js';
import { heroes } from '../../db/schema/heroes.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import { type Context, NAME_LENGTH } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import type { Board, Ranking } from '../../game/members/boards.js';
import { withDmChoice } from '../../game/members/letters.js';
import { hidden, line, optional, person, serial } from '../../game/options/options.js';
import { raceOption } from '../../game/options/things.js';
import { racesScreen } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { ensureUnmuted } from '../../game/refusals/switches.js';
import { wornTitle } from '../../game/rewards/titles.js';
import { nav } from '../../screens/controls.js';
import { confirmationScreen } from '../../screens/questions.js';
import { only, type Screen } from '../../screens/screen.js';
import { stepScreen } from '../../screens/step.js';
import { suggestingOnly } from '../../screens/suggestions.js';
import { someNames } from '../../screens/wording.js';
import { dealingsWith } from './dealings.js';
import { heroScreen } from './screens.js';

const create = command({
  name: 'hero create',
  emoji: '👤',
  kind: 'move',
  options: {
    race: suggestingOnly(raceOption, (context: Context) => () => !context.findHero()),
    name: optional(line(NAME_LENGTH)),
  },
  run(context, values): Screen {
    const { t, player, custody } = context;
    const existing = context.findHero();
    if (existing) refuse('hero-exists', { name: existing.state.player.name });
    if (values.name !== undefined) ensureUnmuted(context);
    const { step } = custody.create(player, values.name ?? player.name, values.race);
    const screen = stepScreen(context, step.events);
    const chosen = find(context.world.races, values.race);
    const note = t('hero-created', { name: step.state.player.name, race: chosen.name, class: chosen.class });
    return withDmChoice(context, { ...screen, note });
  },
});

const show = command({
  name: 'hero show',
  emoji: '👤',
  kind: 'view',
  options: { player: optional(person) },
  run(context, { player }): Screen {
    const isOwn = !player || player.id === context.player.userId;
    const hero = isOwn ? context.hero : context.heroOf(player);
    if (!isOwn && !context.request.admin && banOf(context.db, hero.playerId))
      refuse('partner-banned', { name: context.nameOf(player) });
    const earned = context.services.features.map((feature) => feature.card?.(context, hero));
    const [frame] = only(...earned.map((part) => part?.frame));
    const honours = { title: wornTitle(context, context.t, hero.playerId), frame };
    const stats = only(...earned.map((part) => part?.stat));
    const screen = heroScreen(context, context.stateOf(hero), honours, stats);
    return isOwn ? screen : { ...screen, rows: dealingsWith(context, player.id) };
  },
});

const remove = command({
  name: 'hero delete',
  emoji: '👤',
  kind: 'act',
  options: { confirm: hidden(serial) },
  run(context, { confirm }): Screen {
    const { t, hero, world } = context;
    const { name, level } = hero.state.player;
    if (confirm === undefined) {
      const text = t('delete-question', { name, level });
      return confirmationScreen(t, {
        text,
        command: 'hero delete',
        args: { confirm: hero.id },
        back: 'look',
      });
    }
    if (confirm !== hero.id) refuse('hero-gone');
    context.dismiss(hero);
    const next = world.races.size > 0 ? racesScreen(context) : { rows: [[nav(t, 'look')]] };
    return { ...next, note: t('hero-deleted', { name }), private: true };
  },
});

function board(id: string, ...order: Ranking['order']): Board {
  return {
    id,
    ranking: ({ server, world }) => ({
      rows: [heroes, isInWorld(heroes, server.id, world.id)],
      playerId: heroes.playerId,
      name: heroes.name,
      order,
    }),
  };
}

const commands = [create, show, remove];

export const heroFeature: Feature<typeof commands> = {
  topic: 'hero',
  commands,
  shortcuts: () => ({ hero: ['hero show'] }),
  news({ db, server }, { t, world }, day) {
    const names = newcomersOn(db, server.id, world.id, day);
    return names.length > 0 ? [{ about: 'people', text: t('news-newcomers', { names: someNames(t, names) }) }] : [];
  },
  remedies: { 'no-hero': racesScreen, 'hero-exists': offer('look', 'hero show') },
  boards: [board('level', heroes.level, heroes.experience), board('gold', heroes.gold), board('bosses', heroes.bosses)],
};
