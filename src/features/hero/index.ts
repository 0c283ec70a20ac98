import { newcomersOn } from '../../db/company.js';
import { banOf } from '../../db/sanctions.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import { type Context, NAME_LENGTH } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { withDmChoice } from '../../game/members/dm-choice.js';
import { kennelOf } from '../../game/members/kennels.js';
import { wornTitle } from '../../game/members/titles.js';
import { hidden, line, optional, person, serial, yesNo } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { raceOption } from '../../game/options/things.js';
import { presentScreen, racesScreen } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { ensureUnmuted } from '../../game/refusals/switches.js';
import { nav } from '../../screens/controls.js';
import { confirmationScreen } from '../../screens/questions.js';
import { only, type Screen } from '../../screens/screen.js';
import { stepScreen } from '../../screens/step.js';
import { isStory } from '../../screens/view.js';
import { someNames } from '../../screens/wording.js';
import { deepestFloor } from '../descent/store.js';
import { cardFrame } from '../reliquary/collection.js';
import { dealingsWith } from './dealings.js';
import { forgetDeletedHeroes } from './deleted.js';
import { dismissHero } from './lifecycle.js';
import { heroScreen } from './screens.js';
import { deletedHeroes } from './tables.js';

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
    const screen = stepScreen(context.view, step.events);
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
    const { t, db } = context;
    const honours = { title: wornTitle(context, t, hero.playerId), frame: cardFrame(context, hero) };
    const floor = deepestFloor(db, hero);
    const stats = only(floor > 0 && { icon: 'depth', label: t('deep-title'), value: t.number(floor) });
    const screen = heroScreen(context, context.stateOf(hero), honours, stats, kennelOf(context, hero));
    return isOwn ? screen : { ...screen, rows: dealingsWith(context, player.id) };
  },
});

const remove = command({
  name: 'hero delete',
  emoji: '👤',
  kind: 'act',
  options: { confirm: hidden(serial), again: hidden(yesNo) },
  run(context, { confirm, again }): Screen {
    const { t, hero, world } = context;
    const { name, level } = hero.state.player;
    if (confirm === undefined) {
      const text = again && isStory(world) ? t('story-restart') : t('delete-question', { name, level });
      return confirmationScreen(t, {
        text,
        command: 'hero delete',
        args: { confirm: hero.id, again },
        back: 'look',
      });
    }
    if (confirm !== hero.id) refuse('hero-gone');
    dismissHero(context, hero);
    if (again) return presentScreen(context);
    const next = world.races.size > 0 ? racesScreen(context) : { rows: [[nav(t, 'look')]] };
    return { ...next, note: t('hero-deleted', { name }), private: true };
  },
});

const commands = [create, show, remove];

export const heroFeature: Feature<typeof commands> = {
  topic: 'hero',
  commands,
  tables: [deletedHeroes],
  cleanUp: forgetDeletedHeroes,
  shortcuts: () => ({ hero: ['hero show'] }),
  news({ db, server }, { t, world }, day) {
    const names = newcomersOn(db, server, world.id, day);
    return names.length > 0 ? [{ about: 'people', text: t('news-newcomers', { names: someNames(t, names) }) }] : [];
  },
  remedies: { 'no-hero': racesScreen, 'hero-exists': offer('look', 'hero show') },
};
