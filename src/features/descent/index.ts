import { hasReachedEnding, mayDescend } from '../../engine/descent/access.js';
import { withBones } from '../../engine/descent/bones.js';
import type { Player } from '../../engine/hero/player.js';
import { missingForBattle } from '../../engine/references.js';
import type { World } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { notify } from '../../game/members/notices.js';
import { offer } from '../../game/refusals/remedies.js';
import { nav } from '../../screens/controls.js';
import { only } from '../../screens/screen.js';
import { boardCommand, replayCommand } from './board.js';
import { dailyCommand, practiceCommand } from './daily.js';
import { hasTried } from './days.js';
import { deepCommand, packCommand } from './deep.js';
import { isShielded, omenOf, trimDungeons } from './dungeons.js';
import { descentNews } from './news.js';
import { playCommands } from './playing.js';
import { pouchOf } from './pouch.js';
import { dailyRun, openRuns, runsInPlay, trimRuns } from './store.js';
import { descents, dungeons } from './tables.js';

/** A run that was played this lately holds up a new version of its world. An older one would be settled instead. */
const IN_PLAY_MS = 3_600_000;

function isOpenTo(context: Context, test: (world: World, player: Player) => boolean): boolean {
  const hero = context.findHero();
  return context.world.descent !== undefined && hero !== undefined && test(context.world, hero.state.player);
}

const commands = [
  dailyCommand,
  practiceCommand,
  deepCommand,
  boardCommand,
  replayCommand,
  packCommand,
  ...playCommands,
];

export const descentFeature: Feature<typeof commands> = {
  topic: 'daily',
  commands,
  remedies: {
    'descent-locked': offer('quest list', 'look'),
    'descent-vow-closed': offer('descent daily'),
    'descent-tried': offer('descent practice', 'descent board'),
    'descent-gone': offer('descent daily'),
    'descent-none-open': offer('descent daily'),
    'descent-replay-unfinished': offer('descent daily'),
    'deep-locked': offer('descent daily', 'quest list'),
    'deep-too-deep': offer('descent deep'),
  },
  tables: [descents, dungeons],
  shortcuts: (context) => ({
    first: [isOpenTo(context, mayDescend) && 'descent daily'],
    play: [
      isOpenTo(context, mayDescend) && 'descent practice',
      context.world.descent?.deep && isOpenTo(context, hasReachedEnding) && 'descent deep',
    ],
    server: [context.world.descent && 'descent board'],
  }),
  waiting({ t, db, player, world }) {
    const open = openRuns(db, player.id, world.id).find(({ kind }) => kind !== 'practice');
    return only(open && nav(t, 'descent show', { run: open.id }, 'primary'));
  },
  today(context) {
    const { t, db, player, world } = context;
    if (!isOpenTo(context, mayDescend)) return undefined;
    const day = context.today;
    const control = nav(t, 'descent daily');
    const played = dailyRun(db, player.id, world.id, day);
    if (openRuns(db, player.id, world.id).some(({ kind }) => kind === 'daily'))
      return { about: 'descent', text: t('today-descent-open'), control };
    if (hasTried(context, day))
      return { about: 'descent', text: t('today-descent-done', { depth: played?.depth ?? 0 }), control, isDone: true };
    const omen = omenOf(context, world, day);
    return {
      about: 'descent',
      text: omen ? t('today-descent-omen', { omen: omen.name }) : t('today-descent'),
      control,
    };
  },
  news: descentNews,
  afterChange(context, hero, { before, events }) {
    const isFirstReward =
      before.player.rewardedQuests.length === 0 && events.some(({ type }) => type === 'quest-rewarded');
    if (isFirstReward && context.worldWithId(hero.world).descent)
      notify(context, hero, 'descent-open', { reach: 'screen', button: 'descent daily' });
  },
  missingIds: (context, world) =>
    runsInPlay(context.db, context.server.id, world.id).flatMap((row) => {
      const { stage, hero, bones } = row.run;
      const isHeld = stage.kind === 'fight' && row.at > context.now - IN_PLAY_MS && !isShielded(context, row);
      return [
        ...Object.keys(row.kind === 'deep' ? hero.pouch : {}).filter((id) => !world.items.has(id)),
        ...(isHeld ? missingForBattle(withBones(world, bones), stage.battle) : []),
      ];
    }),
  letGo(context, next) {
    for (const { kind, playerId } of runsInPlay(context.db, context.server.id, next.id)) {
      const hero = kind === 'deep' && context.findHeroIn(next.id, playerId);
      for (const { goods, giveBack } of hero ? pouchOf(context, hero) : [])
        if (Object.keys(goods.items).some((id) => !next.items.has(id))) giveBack();
    }
  },
  cleanUp(db, now) {
    trimRuns(db, now);
    trimDungeons(db, now);
  },
};
