import { NO_WORLD } from '../../db/schema/honours.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { nameIn } from '../../game/members/names.js';
import { type TitleRow, titleName, titlesOf, wearTitle } from '../../game/members/titles.js';
import { type Candidate, optional, page, thing } from '../../game/options/options.js';
import { COLOUR, control, navRow } from '../../screens/controls.js';
import { pageOf } from '../../screens/pages.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { reviewAll } from './earning.js';

const NONE = 'none';
const A_PAGE = 20;

/** A title of the world that the player is in goes by its own id, and any other by its world's too. */
function ownTitles(context: Context): (Candidate & { row: TitleRow })[] {
  const { t, db, player, world } = context;
  return titlesOf(db, player.id).flatMap((row) => {
    const name = titleName(context, t, row);
    const id = row.world === world.id || row.world === NO_WORLD ? row.title : `${row.world}/${row.title}`;
    const names = Object.values(context.findWorld(row.world)?.titles.get(row.title)?.name ?? {});
    return name ? [{ id, row, names: [name, ...names], label: () => name }] : [];
  });
}

const title = thing({
  here: (context) => [
    ...ownTitles(context),
    { id: NONE, names: [context.t('title-none')], label: () => context.t('title-none') },
  ],
  missing: 'title-unearned',
});

export const titleCommand = command({
  name: 'title',
  emoji: '🎖️',
  kind: 'act',
  options: { title: optional(title), page },
  run(context, values): Screen {
    const { t, db, player, world } = context;
    reviewAll(context, player.id, world);
    if (values.title !== undefined)
      wearTitle(db, player.id, ownTitles(context).find(({ id }) => id === values.title)?.row);
    const owned = ownTitles(context);
    const worn = owned.find(({ row }) => row.worn);
    const { shown, turners } = pageOf(
      t,
      owned.filter((each) => each !== worn),
      A_PAGE,
      { command: 'title', page: values.page },
    );
    const options = only(
      ...shown.map(({ id, label }) => control('title', label(), { title: id })),
      worn && { ...control('title', t('title-none'), { title: NONE }), emoji: '✖️' },
    );
    const name = nameIn(context, world.id, player.id);
    return {
      title: `🎖️ ${t('button-title')}`,
      text: paragraphs(
        worn ? t('title-worn', { name, title: worn.label() }) : t(owned.length > 0 ? 'title-unworn' : 'titles-empty'),
        lines(...shown.map(({ label }) => `▫️ ${label()}`)),
      ),
      colour: COLOUR.goods,
      rows: [
        { placeholder: t('menu-titles'), options },
        [...turners, ...navRow(t, ...only(world.achievements.size > 0 && 'achievements', 'look'))],
      ],
    };
  },
});
