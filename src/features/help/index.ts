import { command, describeCommand } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { commandsByTopic, type Feature, TOPICS, type Topic } from '../../game/feature.js';
import { formAgain } from '../../game/forms.js';
import { choice, optional } from '../../game/options/options.js';
import { offer } from '../../game/refusals/remedies.js';
import { code } from '../../i18n/markup.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { isStory } from '../../screens/view.js';
import { door } from './door.js';
import { more } from './more.js';

/** The stops of the guided tour, in order. */
const TOUR = ['start', ...TOPICS] as const;

/** Discord describes a command as it is typed, so a phone is spared the long list. */
function commandList({ t, services, isTerminal }: Context, topic: Topic): string {
  const names = commandsByTopic(services.features, topic).map(({ name }) => name);
  if (!isTerminal) return names.map((name) => code(`/${name}`)).join(' · ');
  return lines(...names.map((name) => `${code(`/${name}`)} ${describeCommand(t, name)}`));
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
  emoji: '❓',
  kind: 'view',
  anywhere: true,
  options: { topic: optional(topicOption) },
  run(context, { topic = 'start' }): Screen {
    const { t, request, services } = context;
    const stops = TOUR.filter((stop) => stop !== 'admin' || request.admin);
    const stop = (id: string): ReturnType<typeof control> => control('help', t(`topic-${id}`), { topic: id });
    const next = stops[stops.indexOf(topic) + 1];
    const terminal = topic === 'start' && services.frontEnd === 'terminal' && t('help-terminal');
    const { world } = context;
    const isOwn = topic === 'start' && (isStory(world) || world.replies.has('story-help'));
    return {
      title: `❓ ${isOwn ? t.text(world.name) : t(`topic-${topic}`)}`,
      text: isOwn
        ? t('story-help')
        : paragraphs(t(`help-${topic}`), terminal, topic !== 'start' && commandList(context, topic)),
      colour: COLOUR.plain,
      rows: [
        only(
          { ...nav(t, 'look', undefined, 'primary'), label: t('button-play') },
          topic === 'daily' && nav(t, 'today'),
          next && { ...stop(next), emoji: '▶️' },
        ),
        { placeholder: t('menu-topics'), options: stops.filter((id) => id !== topic && id !== next).map(stop) },
      ],
    };
  },
});

const commands = [help, more, formAgain, door];

export const helpFeature: Feature<typeof commands> = {
  topic: 'self',
  commands,
  shortcuts: () => ({ game: ['help'] }),
  heroless: true,
  remedies: { 'no-such-command': offer('help') },
};
