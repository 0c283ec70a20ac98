import { addOnHeadings, dropUnusedBases } from '../../db/add-ons.js';
import { findHero } from '../../db/heroes.js';
import { updatePlayer } from '../../db/players.js';
import { refuse } from '../../engine/refusal.js';
import { command } from '../../game/command.js';
import type { Feature } from '../../game/feature.js';
import { page } from '../../game/options/options.js';
import { openWorld, worldLabel } from '../../game/options/things.js';
import { presentScreen } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { bold, clip } from '../../i18n/markup.js';
import { buttonsOrMenu, COLOUR, control, nav } from '../../screens/controls.js';
import { textPageOf } from '../../screens/pages.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { addOnList, heldBackWarnings } from './add-on-list.js';
import { formCommands } from './forms.js';
import { storedCommands } from './stored.js';
import { uploadCommands } from './uploads.js';

const list = command({
  name: 'world list',
  emoji: '🌍',
  kind: 'view',
  options: { page },
  run(context, values): Screen {
    const { t, db, player, server } = context;
    const worlds = context.openWorlds;
    const addOns = addOnHeadings(db, server.id);
    const entries = worlds.map((world) => {
      const added = addOns
        .filter((addOn) => addOn.world === world.id && !addOn.isKeepsakes)
        .map(({ name }) => t.text(name));
      const hero = findHero(db, player.id, world.id)?.state.player;
      const heading = only(
        `${world.id === context.world.id ? '📍' : '🌍'} ${bold(t.text(world.name))}`,
        world.id,
        hero && `${hero.name}, ${t('level', { level: hero.level })}`,
      );
      return {
        world,
        text: lines(
          heading.join(' · '),
          t.text(world.description),
          added.length > 0 && `🧩 ${clip(added.join(', '), 200)}`,
        ),
      };
    });
    const { shown, turners } = textPageOf(t, entries, 10, { command: 'world list', page: values.page });
    const buttons = shown.map(({ world }) => control('world play', worldLabel(t, world, worlds), { world: world.id }));
    return {
      title: `🌍 ${t('button-world-list')}`,
      text: paragraphs(...shown.map(({ text }) => text)),
      colour: COLOUR.plain,
      rows: [
        buttonsOrMenu(t('menu-worlds'), buttons),
        only(...turners, nav(t, 'look'), context.request.admin && nav(t, 'admin world add-ons')),
      ],
    };
  },
});

const play = command({
  name: 'world play',
  emoji: '🌍',
  kind: 'act',
  options: { world: openWorld },
  run(context, { world }): Screen {
    if (context.server.hiddenWorlds.includes(world)) refuse('world-hidden');
    updatePlayer(context.db, context.player, { world });
    context.enter(world);
    return { ...presentScreen(context), note: context.t('world-entered', { world: context.world.name }) };
  },
});

const commands = [list, play, ...uploadCommands, ...storedCommands, addOnList, ...formCommands];

export const worldsFeature: Feature<typeof commands> = {
  topic: 'explore',
  commands,
  shortcuts: () => ({ game: ['world list'] }),
  heroless: true,
  warnings: heldBackWarnings,
  cleanUp: dropUnusedBases,
  remedies: { 'world-changed': offer('world list', 'hero delete') },
};
