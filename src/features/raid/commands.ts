import { ensureAllowed } from '../../engine/battle/choices.js';
import { heroIn } from '../../engine/battle/fighter.js';
import { chooseAction, playIfDue } from '../../engine/battle/round.js';
import { deadlineOf } from '../../engine/deadlines.js';
import type { Tier } from '../../engine/fights/raid.js';
import { beginRaid, bossOfTheDay, PARTY, selectParty, TIERS } from '../../engine/fights/raid.js';
import { ensureLight, NOTHING } from '../../engine/goods/goods.js';
import { surrender } from '../../engine/goods/transfer.js';
import { refuse } from '../../engine/refusal.js';
import { find } from '../../engine/world.js';
import { ensureOverdue } from '../../game/activities/kind.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import { kennelsIn } from '../../game/members/kennels.js';
import { inMatch, order } from '../../game/options/battle-actions.js';
import type { Option } from '../../game/options/options.js';
import { choice, line, optional, serial, thing } from '../../game/options/options.js';
import { suggestingOnly } from '../../game/options/suggestions.js';
import { candidatesById } from '../../game/options/things.js';
import { ownSpellsControl, ownSpellsScreen } from '../../screens/battle/controls.js';
import { meansOf } from '../../screens/battle/orders.js';
import type { Screen } from '../../screens/screen.js';
import { lines } from '../../screens/screen.js';
import { advanceRaid, dropOut, lobbiesIn, raids, sheetOf } from './lifecycle.js';
import { raidChoosing } from './screens.js';

const boss = thing({
  here: (context) => candidatesById(context, context.world.monsters, context.world.raids.keys()),
  missing: 'no-such-boss',
});

const tierName = choice('tier', TIERS.map(String));
const tier: Option<Tier> = { ...tierName, read: (context, given) => Number(tierName.read(context, given)) as Tier };

const open = command({
  name: 'raid',
  emoji: '🐉',
  kind: 'act',
  options: {
    boss: optional(
      suggestingOnly(boss, (context: Context) => {
        const isFree = context.findHero() !== undefined && !raids.current(context);
        return () => isFree;
      }),
    ),
    tier: optional(tier),
  },
  run(context, values): Screen {
    const { world, hero } = context;
    const current = raids.current(context);
    if (current && values.boss === undefined && values.tier === undefined)
      return { ...raids.show(context, current), fresh: true };
    raids.ensureFree(context);
    // A party that is already gathering is shown, to be joined, so that nobody waits alone in a second one.
    const lobby = lobbiesIn(context).find(
      (raid) => raid.boss === (values.boss ?? raid.boss) && raid.tier === (values.tier ?? raid.tier),
    );
    if (lobby) return { ...raids.show(context, lobby), fresh: true };
    const plan = { boss: values.boss ?? bossOfTheDay(world, context.today), tier: values.tier ?? 1 };
    ensureLight(world, hero.state.player);
    return {
      ...raids.show(context, raids.offer(context, { ...plan, bout: null, acted: [], shares: {} })),
      fresh: true,
    };
  },
});

const button = { kind: 'act', hidden: true, emoji: '🐉', options: { raid: serial } } as const;

const join = command({
  ...button,
  name: 'raid join',
  run(context, { raid: id }): Screen {
    const raid = raids.find(context, id, 'offered');
    context.provideHero();
    const { world, hero } = context;
    raids.ensureFree(context);
    if (raid.participants.length >= PARTY.most) refuse('party-full', PARTY);
    ensureLight(world, hero.state.player);
    const seat = (raid.participants.at(-1)?.seat ?? -1) + 1;
    const joined = { seat, playerId: hero.playerId, heroId: hero.id, presence: 'joined' } as const;
    return raids.show(context, raids.update(context, raid, { participants: [...raid.participants, joined] }));
  },
});

const leave = command({
  ...button,
  name: 'raid leave',
  emoji: '🚪',
  run(context, { raid: id }): Screen {
    const raid = raids.find(context, id, 'offered', 'playing');
    return raids.show(context, dropOut(context, raid, raids.seatIn(context, raid), raid.bout !== null));
  },
});

/** Any member can change a lobby's boss or tier. */
const plan = command({
  ...button,
  name: 'raid plan',
  options: { raid: serial, boss: line(64), tier },
  run(context, { raid: id, ...changes }): Screen {
    const raid = raids.find(context, id, 'offered');
    raids.seatIn(context, raid);
    if (!context.world.raids.has(changes.boss)) refuse('no-such-boss', { name: changes.boss });
    return raids.show(context, raids.update(context, raid, changes));
  },
});

const begin = command({
  ...button,
  name: 'raid begin',
  emoji: '⚔️',
  run(context, { raid: id }): Screen {
    const lobby = raids.find(context, id, 'offered');
    const { t, world, custody } = context;
    raids.seatIn(context, lobby);
    ensureLight(world, context.state.player);
    const party = selectParty(world, lobby.participants, (who) => sheetOf(context, who));
    const players = party.map(
      ({ heroId }) =>
        custody.move(context.heroWithId(heroId ?? 0), 'raid', (turn) => surrender(turn, NOTHING)).state.player,
    );
    const raid = raids.update(context, lobby, { participants: party.map((who, seat) => ({ ...who, seat })) });
    const companions = kennelsIn(context, raid).map(({ called }) => called);
    const bout = playIfDue(world, beginRaid(world, find(world.raids, raid.boss), players, raid.tier, companions));
    const behind = lobby.participants.filter((who) => !party.includes(who));
    const note = lines(...behind.map((who) => t('raid-left-behind', { name: sheetOf(context, who).name })));
    return { note, ...raids.show(context, advanceRaid(context, raid, bout)) };
  },
});

const act = command({
  ...button,
  name: 'raid act',
  options: { raid: serial, order },
  run(context, { raid: id, order: given }): Screen {
    // The way to one's own spells is as good in a later round.
    const raid = given.kind === 'aim' ? raids.find(context, id, 'playing') : raids.findFresh(context, id);
    const { t, world, now } = context;
    const seat = raids.seatIn(context, raid);
    const bout = raid.bout ?? refuse('match-gone');
    if (given.kind === 'aim') {
      const view = { ...raids.viewOf(context, raid), ...bout };
      return raids.show(
        context,
        raid,
        ownSpellsScreen(view, heroIn(bout.battle, seat), raidChoosing(t, id, given.means)),
      );
    }
    // Choosing again once the time is up is as good as pressing on.
    const isPressing = seat in bout.battle.chosen && now >= deadlineOf(raid, context);
    if (isPressing) inMatch(() => ensureAllowed(world, bout.battle, heroIn(bout.battle, seat), given));
    const played = isPressing ? playIfDue(world, bout, true) : inMatch(() => chooseAction(world, bout, seat, given));
    const screen = raids.show(
      context,
      advanceRaid(context, { ...raid, acted: [...new Set([...raid.acted, seat])] }, played),
    );
    const picked = { note: t('raid-picked'), rows: [[ownSpellsControl(t, raidChoosing(t, id))]] };
    return { ...screen, live: screen.live && { ...screen.live, ...(meansOf(given) && { picked }) } };
  },
});

const pressOn = command({
  ...button,
  name: 'raid press',
  emoji: '⏱️',
  run(context, { raid: id }): Screen {
    const raid = raids.findFresh(context, id);
    ensureOverdue(context, raid);
    const played = playIfDue(context.world, raid.bout ?? refuse('match-gone'), true);
    return raids.show(context, advanceRaid(context, raid, played));
  },
});

export const raidCommands = [open, join, leave, plan, begin, act, pressOn];
