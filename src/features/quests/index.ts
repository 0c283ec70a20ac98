import { peopleAt, placeOf } from '../../engine/places/surroundings.js';
import { bountyPrey, claimBounty, todaysBounty } from '../../engine/quests/bounty.js';
import {
  abandonQuest,
  activeQuests,
  beginQuest,
  getReward,
  offersOf,
  unpaidQuests,
} from '../../engine/quests/quests.js';
import { find, type Quest } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { type Option, page, thing } from '../../game/options/options.js';
import { suggestingMoves } from '../../game/options/suggestions.js';
import { candidates } from '../../game/options/things.js';
import { showMove } from '../../game/present.js';
import { offer } from '../../game/refusals/remedies.js';
import { bold, faint, time } from '../../i18n/markup.js';
import { buttonsOrMenu, COLOUR, nav, navRow, questControl } from '../../screens/controls.js';
import { goalText, guidance, walkTo } from '../../screens/guidance.js';
import { textPageOf } from '../../screens/pages.js';
import { asideScreen } from '../../screens/place.js';
import { type Control, lines, only, paragraphs, type Screen } from '../../screens/screen.js';
import { rewardList } from '../../screens/wording.js';

type Stage = 'reward' | 'abandon' | 'begin';

const MARKS: Readonly<Record<Stage, string>> = { reward: '✅', abandon: '📜', begin: '❗' };

function questsAt({ world, state }: Context, stage: Stage): Quest[] {
  if (stage === 'reward') return unpaidQuests(world, state.player);
  if (stage === 'abandon') return activeQuests(world, state.player);
  const met = state.progress.visited.flatMap((id) => peopleAt(world, state, find(world.places, id)));
  const here = offersOf(world, state, peopleAt(world, state));
  return [...new Set([...here, ...offersOf(world, state, met)])];
}

function questEntry(
  context: Context,
  stage: Stage,
  quest: Quest,
): { text: string; stage: Stage; button: Control | undefined } {
  const { t, world, state } = context;
  const giver = find(world.people, quest.giver);
  const reward = rewardList(context, quest.reward, quest.experience);
  const text = lines(
    `${MARKS[stage]} ${bold(t.text(quest.name))}`,
    stage === 'reward' ? t('quest-return', { giver: giver.name }) : `🎯 ${goalText(context, state, quest)}`,
    stage === 'begin' ? `💬 ${t.text(giver.name)}` : stage === 'abandon' && quest.hint && faint(t.text(quest.hint)),
    reward.length > 0 && t('quest-pays', { reward: reward.join(', ') }),
  );
  const isAtHand = stage === 'abandon' || (!state.fight && peopleAt(world, state).includes(giver));
  return { text, stage, button: isAtHand ? questControl(t, stage, quest) : undefined };
}

function bountyText({ t, world, state, today, midnight }: Context): string | undefined {
  const bounty = todaysBounty(state, today);
  if (!bounty) return undefined;
  const facts = { monster: find(world.monsters, bounty.monster).name, left: bounty.left };
  return t(bounty.left > 0 ? 'bounty-open' : 'bounty-done', { ...facts, when: time(midnight) });
}

const list = command({
  name: 'quest list',
  emoji: '📜',
  kind: 'view',
  options: { page },
  run(context, values): Screen {
    const { t, world, state } = context;
    const stages: Stage[] = ['reward', 'abandon', 'begin'];
    const entries = stages.flatMap((stage) =>
      questsAt(context, stage).map((quest) => questEntry(context, stage, quest)),
    );
    const { shown, turners } = textPageOf(t, entries, 5, { command: 'quest list', page: values.page });
    const buttons = (isAbandon: boolean): Control[] =>
      only(...shown.map(({ stage, button }) => (stage === 'abandon') === isAbandon && button));
    const { hint, stop } = guidance(context);
    const canClaim = world.bounty && !todaysBounty(state, context.today) && placeOf(world, state).town;
    return {
      title: `📜 ${t('quests-title', { done: state.player.rewardedQuests.length, total: world.quests.size })}`,
      text: paragraphs(...shown.map(({ text }) => text)) || t('quests-none'),
      fields: only(hint && { name: t('field-next'), text: lines(hint, bountyText(context)) }),
      colour: COLOUR.plain,
      rows: [
        buttonsOrMenu(t('button-quest-list'), only(!state.fight && stop && walkTo(context, stop), ...buttons(false))),
        only(...turners, canClaim && nav(t, 'bounty'), ...navRow(t, 'look', 'map')),
        { placeholder: t('menu-abandon'), options: buttons(true) },
      ],
    };
  },
});

function questOption(stage: Stage): Option<string> {
  return thing({
    here: (context) => candidates(context, questsAt(context, stage)),
    elsewhere: (context) => candidates(context, context.world.quests.values()),
    missing: 'no-such-quest',
  });
}

const MOVES = { begin: beginQuest, reward: getReward, abandon: abandonQuest };

const stageCommands = (['begin', 'reward', 'abandon'] as const).map((stage) =>
  command({
    name: `quest ${stage}`,
    emoji: '📜',
    kind: 'move',
    options: { quest: suggestingMoves(questOption(stage), MOVES[stage]) },
    run: (context, { quest }): Screen => showMove(context, `quest-${stage}`, (turn) => MOVES[stage](turn, quest)),
  }),
);

const bounty = command({
  name: 'bounty',
  emoji: '🎯',
  kind: 'move',
  options: {},
  run(context): Screen {
    const claimed = context.state.fight ? undefined : bountyText(context);
    return claimed ? asideScreen(context.view, claimed) : showMove(context, 'bounty', claimBounty);
  },
});

const commands = [list, ...stageCommands, bounty];

export const questsFeature: Feature<typeof commands> = {
  topic: 'town',
  commands,
  shortcuts: ({ world }) => ({ play: [world.quests.size > 0 && 'quest list', world.bounty && 'bounty'] }),
  today(context) {
    const { t, world } = context;
    const state = context.findHero()?.state;
    if (!world.bounty || !state || bountyPrey(world, state).length === 0) return undefined;
    const hunt = todaysBounty(state, context.today);
    const text = hunt
      ? t('today-bounty-taken', { monster: find(world.monsters, hunt.monster).name, left: hunt.left })
      : t('today-bounty');
    return { about: 'bounty', text, control: nav(t, 'bounty'), isDone: hunt?.left === 0 };
  },
  remedies: { 'giver-elsewhere': offer('quest list', 'look'), 'quest-unfinished': offer('quest list') },
};
