import { forgetCompanionNames } from '../../db/companions.js';
import { isInWorld } from '../../db/queries.js';
import { heroes } from '../../db/schema/heroes.js';
import { fold } from '../../engine/names.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import { NAME_LENGTH } from '../../game/context.js';
import { memberName } from '../../game/members/names.js';
import { notify } from '../../game/members/notices.js';
import { hidden, line, optional, person, serial, TYPED_LENGTH, yesNo } from '../../game/options/options.js';
import { anyWorld } from '../../game/options/things.js';
import { control, nav, navRow } from '../../screens/controls.js';
import { confirmationScreen, formScreen } from '../../screens/questions.js';
import { lines, type Screen } from '../../screens/screen.js';
import { dismissHero, renameHero } from '../hero/lifecycle.js';
import { resetWorld } from '../worlds/reset.js';
import { heroMeant } from './hero-meant.js';

const world = optional(anyWorld);

const rename = command({
  name: 'admin rename',
  kind: 'act',
  admin: true,
  options: { player: person, name: line(NAME_LENGTH), world },
  run(context, { player, name }): Screen {
    const { t } = context;
    const hero = heroMeant(context, player);
    const old = hero.state.player.name;
    renameHero(context, hero, name);
    const hadNames = forgetCompanionNames(context.db, hero);
    notify(context, hero, 'renamed');
    return {
      note: lines(t('renamed', { old, name, world: context.world.name }), hadNames && t('renamed-companions')),
      rows: [navRow(t, 'admin reports', 'admin log')],
      private: true,
    };
  },
});

const remove = command({
  name: 'admin delete',
  kind: 'act',
  admin: true,
  options: { player: person, world, confirm: hidden(serial) },
  run(context, { player, confirm }): Screen {
    const { t } = context;
    const hero = heroMeant(context, player);
    const { name, level } = hero.state.player;
    const facts = { name, level, member: memberName(context, hero.playerId), world: context.world.name };
    if (confirm === undefined)
      return confirmationScreen(t, {
        text: t('admin-delete-question', facts),
        command: 'admin delete',
        args: {
          player: player.id,
          world: hero.world,
          confirm: hero.id,
        },
        back: 'admin settings',
      });
    if (confirm !== hero.id) refuse('hero-gone');
    dismissHero(context, hero);
    notify(context, hero, 'deleted', { reach: 'inbox' });
    const undo = nav(t, 'admin restore', { player: player.id, hero: hero.id });
    return {
      note: t('admin-deleted', facts),
      rows: [[undo, ...navRow(t, 'admin reports', 'admin log')]],
      private: true,
    };
  },
});

/** The button opens a form, and only the world's name, typed there, goes ahead. */
const reset = command({
  name: 'admin reset',
  kind: 'act',
  admin: true,
  options: { world: anyWorld, ask: hidden(yesNo), confirm: hidden(line(TYPED_LENGTH)) },
  run(context, { world: id, ask, confirm }): Screen {
    const { t, db, server } = context;
    const { name } = context.worldWithId(id);
    const owners = db
      .select({ playerId: heroes.playerId, world: heroes.world })
      .from(heroes)
      .where(isInWorld(heroes, server.id, id))
      .all();
    const facts = { world: name, heroes: owners.length };
    if (confirm === undefined && !ask)
      return confirmationScreen(t, {
        text: t('reset-question', facts),
        command: 'admin reset',
        args: { world: id, ask: true },
        back: 'admin settings',
      });
    if (confirm === undefined) {
      const submit = control('admin reset', t('reset-title', facts), { world: id });
      return formScreen(submit, { label: t('reset-asks'), option: 'confirm', most: TYPED_LENGTH });
    }
    if (![id, ...Object.values(name)].some((known) => fold(known) === fold(confirm)))
      refuse('reset-wrong-name', { ...facts, typed: confirm });
    resetWorld(context, id);
    for (const owner of owners) notify(context, owner, 'reset', { reach: 'inbox' });
    return { note: t('reset-done', facts), private: true };
  },
});

export const heroCommands = [rename, remove, reset];
