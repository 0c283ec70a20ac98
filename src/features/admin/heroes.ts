import { isInWorld } from '../../db/queries.js';
import { heroes } from '../../db/schema/heroes.js';
import { fold } from '../../engine/names.js';
import { refuse } from '../../engine/refusal.js';
import { resetWorld } from '../../game/admin/world-reset.js';
import { command } from '../../game/command.js';
import { NAME_LENGTH } from '../../game/context.js';
import { memberName, renameHero } from '../../game/members/names.js';
import { notify } from '../../game/members/notices.js';
import { hidden, line, optional, person, serial, TYPED_LENGTH, yesNo } from '../../game/options/options.js';
import { anyWorld } from '../../game/options/things.js';
import type { Translator } from '../../i18n/catalogue.js';
import { control, navRow } from '../../screens/controls.js';
import { confirmationScreen, formScreen } from '../../screens/questions.js';
import type { ControlArgs, Screen } from '../../screens/screen.js';
import { heroMeant } from './hero-meant.js';

const world = optional(anyWorld);

const rename = command({
  name: 'admin rename',
  kind: 'act',
  admin: true,
  options: { player: person, name: line(NAME_LENGTH), world },
  run(context, { player, name }) {
    const { t } = context;
    const hero = heroMeant(context, player);
    const old = hero.state.player.name;
    renameHero(context, hero, name);
    notify(context, hero, 'renamed');
    return {
      note: t('renamed', { old, name, world: context.world.name }),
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
  run(context, { player, confirm }) {
    const { t } = context;
    const hero = heroMeant(context, player);
    const { name, level } = hero.state.player;
    const facts = { name, level, member: memberName(context, hero.playerId), world: context.world.name };
    if (confirm === undefined)
      return question(t, t('admin-delete-question', facts), 'admin delete', {
        player: player.id,
        world: hero.world,
        confirm: hero.id,
      });
    if (confirm !== hero.id) refuse('hero-gone');
    context.dismiss(hero);
    notify(context, hero, 'deleted');
    return { note: t('admin-deleted', facts), rows: [navRow(t, 'admin reports', 'admin log')], private: true };
  },
});

/** The button opens a form, and only the world's name, typed there, goes ahead. */
const reset = command({
  name: 'admin reset',
  kind: 'act',
  admin: true,
  options: { world: anyWorld, ask: hidden(yesNo), confirm: hidden(line(TYPED_LENGTH)) },
  run(context, { world: id, ask, confirm }) {
    const { t, db, server } = context;
    const { name } = context.worldWithId(id);
    const owners = db
      .select({ playerId: heroes.playerId, world: heroes.world })
      .from(heroes)
      .where(isInWorld(heroes, server.id, id))
      .all();
    const facts = { world: name, heroes: owners.length };
    if (confirm === undefined && !ask)
      return question(t, t('reset-question', facts), 'admin reset', { world: id, ask: true });
    if (confirm === undefined) {
      const submit = control('admin reset', t('reset-title', facts), { world: id });
      return formScreen(submit, { label: t('reset-asks'), option: 'confirm', most: TYPED_LENGTH });
    }
    if (![id, ...Object.values(name)].some((known) => fold(known) === fold(confirm)))
      refuse('reset-wrong-name', { ...facts, typed: confirm });
    resetWorld(context, id);
    for (const owner of owners) notify(context, owner, 'reset');
    return { note: t('reset-done', facts), private: true };
  },
});

function question(t: Translator, text: string, name: string, args: ControlArgs): Screen {
  return confirmationScreen(t, { text, command: name, args, back: 'admin settings' });
}

export const heroCommands = [rename, remove, reset];
