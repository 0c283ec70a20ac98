import { command, describeCommand } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature, Topic } from '../../game/feature.js';
import { commandsByTopic, TOPICS } from '../../game/feature.js';
import { choice, optional } from '../../game/options.js';
import { offer } from '../../game/refusals.js';
import { bold, code } from '../../i18n/markup.js';
import { COLOUR, control, nav, navRow } from '../../screens/controls.js';
import { lines, only, paragraphs } from '../../screens/screen.js';

/** The stops of the guided tour, in order. */
const TOUR = ['start', ...TOPICS] as const;

function commandLines({ t, services }: Context, topic: Topic): string[] {
  return commandsByTopic(services.features, topic).map(({ name }) => `${code(`/${name}`)} ${describeCommand(t, name)}`);
}

const tourStop = choice('topic', TOUR);

/** A command's name also leads to its topic. */
const topicOption: typeof tourStop = {
  ...tourStop,
  read(context, given) {
    const word = String(given).toLowerCase().replace(/^\//, '').split(' ')[0];
    const home = TOPICS.find((topic) =>
      commandsByTopic(context.services.features, topic).some(({ name }) => name.split(' ')[0] === word),
    );
    return home ?? tourStop.read(context, given);
  },
};

const help = command({
  name: 'help',
  kind: 'view',
  anywhere: true,
  options: { topic: optional(topicOption) },
  run(context, { topic = 'start' }) {
    const { t, request, services } = context;
    const stops = TOUR.filter((stop) => stop !== 'admin' || request.admin);
    const stop = (id: string): ReturnType<typeof control> => control('help', t(`topic-${id}`), { topic: id });
    const next = stops[stops.indexOf(topic) + 1];
    const terminal = topic === 'start' && services.frontEnd === 'terminal' && t('help-terminal');
    return {
      title: `❓ ${t(`topic-${topic}`)}`,
      text: paragraphs(t(`help-${topic}`), terminal, topic !== 'start' && lines(...commandLines(context, topic))),
      colour: COLOUR.plain,
      rows: [
        only(
          { ...nav(t, 'look', undefined, 'primary'), label: t('button-play') },
          next && { ...stop(next), emoji: '▶️' },
        ),
        { placeholder: t('menu-topics'), options: stops.filter((id) => id !== topic && id !== next).map(stop) },
      ],
    };
  },
});

/** The way to every screen that has no button of its own at a place. */
const more = command({
  name: 'more',
  kind: 'view',
  hidden: true,
  options: {},
  run({ t, world, server }) {
    const hasRaces = world.races.size > 0;
    const hasFights = world.monsters.size > 0;
    const rows = [
      only('look', 'hero show', hasRaces && 'spellbook', hasRaces && 'skill list', world.bounty && 'bounty'),
      only(hasFights && 'arena list', world.raids.size > 0 && 'raid', 'nim start', 'top', 'inbox'),
      only(...(server.undo ? ['undo', 'redo', 'saves'] : []), 'replay', 'ledger'),
      only(server.trading && 'market browse', 'world list', 'settings', 'help'),
    ];
    return { text: bold(t('more-title')), colour: COLOUR.plain, rows: rows.map((names) => navRow(t, ...names)) };
  },
});

export const helpFeature: Feature = {
  topic: 'self',
  commands: [help, more],
  heroless: true,
  remedies: { 'no-such-command': offer('help') },
};
