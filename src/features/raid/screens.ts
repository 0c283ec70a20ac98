import type { Bout } from '../../engine/battle/fighter.js';
import { resultOf } from '../../engine/battle/round.js';
import { MOST_ROUNDS } from '../../engine/battle/turns.js';
import type { RaidState } from '../../engine/fights/raid.js';
import { PARTY, raidReward, TIERS } from '../../engine/fights/raid.js';
import type { Player } from '../../engine/hero/player.js';
import { find } from '../../engine/world.js';
import type { ActivityView } from '../../game/activities/kind.js';
import { showControl } from '../../game/activities/screens.js';
import type { Translator } from '../../i18n/catalogue.js';
import { bold, time } from '../../i18n/markup.js';
import type { Choosing } from '../../screens/battle/controls.js';
import { worstHurt } from '../../screens/battle/log.js';
import { battleScreen } from '../../screens/battle/screen.js';
import { COLOUR, control, myGame, nav } from '../../screens/controls.js';
import { portraitOf } from '../../screens/portraits.js';
import type { Row, Screen } from '../../screens/screen.js';
import { lines, MENU_LENGTH, only, paragraphs } from '../../screens/screen.js';
import { heroLine, rewardList } from '../../screens/wording.js';

export const RAID = {
  kind: 'raid',
  emoji: '🐉',
  words: { show: 'button-raid-show', underWay: 'raid-under-way', notYours: 'raid-not-in' },
};

type RaidView = ActivityView<RaidState>;

/** The other tiers of this boss, and then the other bosses. */
function planMenu({ t, world, activity: { id, boss, tier } }: RaidView): Row {
  const tiers = TIERS.filter((other) => other !== tier).map((other) => ({
    ...control('raid plan', t(`tier-${other}`), { raid: id, boss, tier: other }),
    emoji: '🎚️',
    detail: t(`tier-terms-${other}`),
  }));
  const bosses = [...world.raids.keys()]
    .filter((other) => other !== boss)
    .map((other) => control('raid plan', t.text(find(world.monsters, other).name), { raid: id, boss: other, tier }));
  return { placeholder: t('menu-raid-plan'), options: [...tiers, ...bosses].slice(0, MENU_LENGTH) };
}

function lobbyScreen(view: RaidView, party: readonly Player[]): Screen {
  const { t, world, activity, status, deadline } = view;
  const state = t(`lobby-${status}`, { ...PARTY, when: time(deadline) });
  if (status !== 'offered') return { text: state, colour: COLOUR.defeat, rows: [[nav(t, 'raid'), myGame(t)]] };
  const level = Math.max(...party.map((player) => player.level));
  const members = party.map((player) => `${heroLine(view, player)}${player.level < level ? ` ⬆ ${level}` : ''}`);
  const boss = find(world.monsters, activity.boss);
  const args = { raid: activity.id };
  return {
    text: paragraphs(
      t.text(boss.description),
      lines(bold(t(`tier-${activity.tier}`)), t(`tier-terms-${activity.tier}`)),
    ),
    fields: [
      { name: t('field-party', { count: party.length, most: PARTY.most }), text: paragraphs(lines(...members), state) },
    ],
    portrait: portraitOf(view, boss),
    colour: COLOUR.plain,
    rows: [
      [nav(t, 'raid join', args, 'success'), nav(t, 'raid begin', args, 'danger'), nav(t, 'raid leave', args)],
      planMenu(view),
    ],
  };
}

export function raidChoosing(t: Translator, raid: number, aim?: string): Choosing {
  return {
    call: (order) => ({ command: 'raid act', args: { raid, order } }),
    aim,
    last: [nav(t, 'raid press', { raid }), nav(t, 'raid leave', { raid })],
  };
}

function shareLines(view: RaidView): string[] {
  const { t, world, names, activity } = view;
  const boss = world.raids.get(activity.boss);
  const party = activity.participants.filter(({ presence }) => presence === 'joined');
  return party.map(({ seat }) => {
    const [name = '', share] = [names[seat], activity.shares[seat]];
    if (!share?.tiers.length || !boss) return t(share ? 'raid-paid-already' : 'raid-idle', { name });
    const reward = raidReward(boss, share.level, share.tiers);
    return t('raid-paid', { name, goods: rewardList(view, reward, reward.experience).join(', ') });
  });
}

function fightingScreen(view: RaidView, bout: Bout): Screen {
  const { t, deadline, activity } = view;
  const { id, boss, tier } = activity;
  const shown = { ...view, ...bout };
  const result = resultOf(bout.battle);
  if (result === undefined) {
    const name = `${t('round', { round: bout.battle.round })}. ${t('raid-choose')}`;
    const prompt = { name, text: t('raid-press-on', { when: time(deadline) }) };
    return { ...battleScreen(shown, raidChoosing(t, id)), fields: [prompt] };
  }
  const isWon = result === 0;
  const harder = isWon && TIERS.find((other) => other > tier);
  const why = result === 'draw' ? t('raid-escaped', { rounds: MOST_ROUNDS }) : worstHurt(shown);
  const outcome = isWon ? lines(bold(t('raid-won')), ...shareLines(view)) : lines(bold(t('raid-lost')), why);
  return {
    text: battleScreen(shown).text,
    fields: [{ name: t('field-outcome'), text: outcome }],
    colour: isWon ? COLOUR.victory : COLOUR.defeat,
    rows: [
      only(
        nav(t, 'raid', { boss, tier }),
        harder && control('raid', t(`tier-${harder}`), { boss, tier: harder }, 'primary'),
        myGame(t),
      ),
    ],
  };
}

/** A raid stays on one message, from the lobby to the rewards. */
export function raidScreen(view: RaidView, lobby: readonly Player[]): Screen {
  const { t, world, status, activity } = view;
  const { id, boss, tier, bout } = activity;
  const wayBack = status === 'playing' || status === 'offered' ? showControl(t, RAID, id) : myGame(t);
  return {
    title: `🐉 ${t('raid-title', { boss: world.monsters.get(boss)?.name ?? boss })}`,
    footer: bout ? t(`tier-${tier}`) : undefined,
    ...(bout ? fightingScreen(view, bout) : lobbyScreen(view, lobby)),
    shared: true,
    live: { key: `raid ${id}`, moved: { note: t('raid-moved'), rows: [[wayBack]] } },
  };
}
