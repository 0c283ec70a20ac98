import { findHero } from '../../db/heroes.js';
import { updatePlayer } from '../../db/players.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { page } from '../../game/options.js';
import { presentScreen } from '../../game/present.js';
import { offer } from '../../game/refusals.js';
import { anyWorld } from '../../game/things.js';
import { bold } from '../../i18n/markup.js';
import { buttonsOrMenu, COLOUR, control, nav } from '../../screens/controls.js';
import { textPageOf } from '../../screens/pages.js';
import { lines, only, paragraphs } from '../../screens/screen.js';
import { adminWorldCommands } from './uploads.js';

const list = command({
  name: 'world list',
  kind: 'view',
  options: { page },
  run(context, values) {
    const { t, db, player, server, services } = context;
    const entries = services.library.list(server.id).map((world) => {
      const hero = findHero(db, player.id, world.id)?.state.player;
      const heading = only(
        `${world.id === context.world.id ? '📍' : '🌍'} ${bold(t.text(world.name))}`,
        world.id,
        hero && `${hero.name}, ${t('level', { level: hero.level })}`,
      );
      return { world, text: lines(heading.join(' · '), t.text(world.description)) };
    });
    const { shown, turners } = textPageOf(t, entries, 10, { command: 'world list', page: values.page });
    const buttons = shown.map(({ world }) => control('world play', t.text(world.name), { world: world.id }));
    return {
      title: `🌍 ${t('button-world-list')}`,
      text: paragraphs(...shown.map(({ text }) => text)),
      colour: COLOUR.plain,
      rows: [buttonsOrMenu(t('menu-worlds'), buttons), [...turners, nav(t, 'look')]],
    };
  },
});

const play = command({
  name: 'world play',
  kind: 'act',
  options: { world: anyWorld },
  run(context, { world }) {
    updatePlayer(context.db, context.player, { world });
    context.enter(world);
    return { ...presentScreen(context), note: context.t('world-entered', { world: context.world.name }) };
  },
});

export const worldsFeature: Feature = {
  topic: 'explore',
  commands: [list, play, ...adminWorldCommands],
  shortcuts: () => ({ game: ['world list'] }),
  heroless: true,
  remedies: { 'world-changed': offer('world list', 'hero delete') },
};
