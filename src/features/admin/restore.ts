import { findPlayer } from '../../db/players.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import { notify } from '../../game/members/notices.js';
import { hidden, person, serial } from '../../game/options/options.js';
import { time } from '../../i18n/markup.js';
import { buttonsOrMenu, control, navRow } from '../../screens/controls.js';
import { confirmationScreen } from '../../screens/questions.js';
import { lines, type Screen } from '../../screens/screen.js';
import { type DeletedHero, deletedHeroesOf, RESTORABLE_DAYS, takeOut } from '../hero/deleted.js';
import { dismissHero } from '../hero/lifecycle.js';
import { reviewName } from '../moderation/sanctions.js';
import { carryOver } from '../worlds/new-version.js';

/** A player has one hero in a world, so any that they have made since takes the deleted one's place in store. */
export const restoreCommand = command({
  name: 'admin restore',
  emoji: '↩️',
  kind: 'act',
  admin: true,
  options: { player: person, hero: hidden(serial), confirm: hidden(serial) },
  run(context, { player: who, hero: id, confirm }): Screen {
    const { t, db, server } = context;
    const player = findPlayer(db, server.id, who.id);
    const all = (player ? deletedHeroesOf(context, player.id) : []).filter(({ world }) => context.findWorld(world));
    const [meant, another] = all.filter((hero) => hero.id === (id ?? hero.id));
    if (!player || !meant) refuse('restore-none', { name: context.nameOf(who), days: RESTORABLE_DAYS });
    const factsOf = ({ name, level, world, at }: DeletedHero) => ({
      name,
      level,
      world: context.worldWithId(world).name,
      when: time(at),
    });
    if (another) {
      const choices = all.map((hero) =>
        control('admin restore', `${hero.name}, ${t('level', { level: hero.level })}`, {
          player: who.id,
          hero: hero.id,
        }),
      );
      const text = lines(t('restore-which'), ...all.map((hero) => t('restore-entry', factsOf(hero))));
      return { text, rows: [buttonsOrMenu(t('menu-which'), choices)], private: true };
    }
    context.enter(meant.world);
    const present = context.findHero(player.id);
    if (present && confirm !== present.id) {
      const { name: other, level: otherLevel } = present.state.player;
      const text = t('restore-question', { ...factsOf(meant), other, otherLevel, days: RESTORABLE_DAYS });
      const args = { player: who.id, hero: meant.id, confirm: present.id };
      return confirmationScreen(t, { text, command: 'admin restore', args, back: 'admin settings', emoji: '↩️' });
    }
    const copy = takeOut(db, meant.id);
    if (present) dismissHero(context, present);
    copy.putBack();
    const hero = context.heroWithId(meant.id);
    const isRepriced = copy.wares.some(({ id, price }) => context.world.items.get(id)?.price !== price);
    carryOver(context, hero, new Map(copy.wares.map((item) => [item.id, item])), context.world, isRepriced);
    reviewName(context, hero);
    notify(context, hero, 'restored');
    return { note: t('restored', factsOf(meant)), rows: [navRow(t, 'admin log')], private: true };
  },
});
