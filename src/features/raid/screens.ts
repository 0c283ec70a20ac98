import { type Fighter, isStanding } from '../../engine/battle/fighter.js';
import { claimableAt, matchStatus, OFFER_MS, ROUND_MS } from '../../engine/deadlines.js';
import { PARTY, type Raid, raidResult, raidReward } from '../../engine/fights/raid.js';
import { raceOf } from '../../engine/hero/player.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { bold, time } from '../../i18n/markup.js';
import { fighterField, fighterName, healLabel, logLines, spellChoices, threatFields } from '../../screens/battle.js';
import { COLOUR, control, nav } from '../../screens/controls.js';
import { lastLines } from '../../screens/fight.js';
import { type Control, lines, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { goodsList } from '../../screens/wording.js';
import type { RaidRow } from './store.js';
import { raidersOf } from './store.js';

function lobbyScreen(context: Context, wording: Wording, row: RaidRow): Screen {
  const { t, world } = wording;
  const status = matchStatus(row, context.now);
  const party = raidersOf(context.db, row.id).map(({ heroId }) => {
    const { player } = context.heroWithId(heroId).state;
    return only(raceOf(world, player)?.emoji, bold(player.name), '·', t('level', { level: player.level })).join(' ');
  });
  const args = { raid: row.id };
  const buttons = [
    nav(t, 'raid join', args, 'success'),
    { ...nav(t, 'raid begin', args, 'danger'), emoji: '⚔️' },
    { ...nav(t, 'raid leave', args), emoji: '🚪' },
  ];
  return {
    text: paragraphs(
      t.text(world.monsters.get(row.boss)?.description ?? ''),
      t(`lobby-${status}`, { ...PARTY, when: time(row.at + OFFER_MS) }),
    ),
    fields:
      party.length > 0
        ? [{ name: t('field-party', { count: party.length, most: PARTY.most }), text: lines(...party) }]
        : [],
    colour: COLOUR.plain,
    rows: status === 'offered' ? [buttons] : [],
  };
}

/** One set of controls serves the whole party, so its menus hold what anyone in it could choose. */
function raidRows(wording: Wording, id: number, { battle }: Raid, party: readonly Fighter[]): Row[] {
  const { t } = wording;
  const action = (
    kind: string,
    label: string,
    emoji: string,
    more: { target?: number; spell?: string } = {},
  ): Control => ({
    command: 'raid act',
    label,
    emoji,
    args: { raid: id, round: battle.round, action: kind, ...more },
  });
  const standing = party.filter(isStanding);
  const spells = new Map(
    standing.flatMap((hero) => spellChoices(wording, battle, hero)).map((spell) => [spell.id, spell]),
  );
  const casts = [...spells.values()].map(({ id: spell, detail }) => ({
    ...action('attack', t.text(find(wording.world.spells, spell).name), '✨', { spell }),
    detail,
  }));
  const hurt = standing.some((hero) => healLabel(wording, hero))
    ? standing.filter(({ health, healthLeft }) => healthLeft < health)
    : [];
  const minions = battle.fighters.filter((fighter) => fighter.side === 1 && fighter.summoned && isStanding(fighter));
  const named = (fighter: Fighter): string =>
    `${fighterName(wording, fighter)} (${fighter.healthLeft}/${fighter.health})`;
  return [
    [
      { ...action('attack', t('button-attack'), '⚔️'), style: 'primary' },
      action('guard', t('button-engarde'), '🛡️'),
      { ...control('raid press', t('button-raid-press'), { raid: id, round: battle.round }), emoji: '⏱️' },
      { ...nav(t, 'raid leave', { raid: id }), emoji: '🚪' },
    ],
    { placeholder: t('menu-spells'), options: casts.slice(0, 25) },
    {
      placeholder: t('menu-heal'),
      options: hurt.map((hero) =>
        action('heal', t('button-heal-ally', { name: named(hero) }), '💚', { target: hero.key }),
      ),
    },
    {
      placeholder: t('menu-minions'),
      options: minions.map((minion) =>
        action('attack', t('button-attack-target', { monster: named(minion) }), '⚔️', { target: minion.key }),
      ),
    },
  ];
}

function rewardLines(context: Context, wording: Wording, row: RaidRow, party: readonly Fighter[]): string[] {
  const { t, world } = wording;
  const boss = world.raids.get(row.boss);
  return raidersOf(context.db, row.id).flatMap(({ seat, acted, paidLevel }) => {
    const hero = party.find(({ key }) => key === seat);
    if (!hero || !boss) return [];
    const name = fighterName(wording, hero);
    if (paidLevel === null) return t(acted ? 'raid-paid-already' : 'raid-idle', { name });
    const reward = raidReward(boss, paidLevel);
    const goods = [...goodsList(wording, reward), t('experience-amount', { amount: reward.experience ?? 0 })].join(
      ', ',
    );
    return t('raid-paid', { name, goods });
  });
}

function battleScreen(context: Context, wording: Wording, row: RaidRow, raid: Raid): Screen {
  const { t } = wording;
  const { battle } = raid;
  const party = battle.fighters.filter(({ hero }) => hero);
  const isOver = row.status === 'over';
  const mark = (fighter: Fighter): string =>
    isOver || !fighter.hero || !isStanding(fighter) ? '' : raid.deeds[fighter.key] ? '✅' : '⏳';
  const leaders = [...battle.fighters.filter(({ side, summoned }) => side === 1 && !summoned), ...party];
  const fields = leaders.map((fighter) => ({
    ...fighterField(wording, battle, fighter, mark(fighter)),
    inline: fighter.side === 0,
  }));
  const log = lastLines(logLines(wording, battle, raid.log), context.roomy).text;
  if (!isOver) {
    const prompt = t('raid-round', {
      round: battle.round,
      when: time(claimableAt(row, context.services.onlineSince, ROUND_MS)),
    });
    return {
      text: paragraphs(log, prompt),
      fields: [...threatFields(wording, battle, true), ...fields],
      colour: COLOUR.fight,
      rows: raidRows(wording, row.id, raid, party),
    };
  }
  const isWon = raidResult(raid) === 'victory';
  const outcome = lines(
    bold(t(isWon ? 'raid-won' : 'raid-lost')),
    ...(isWon ? rewardLines(context, wording, row, party) : []),
  );
  return {
    text: log,
    fields: [{ name: t('field-outcome'), text: outcome }, ...fields],
    colour: isWon ? COLOUR.victory : COLOUR.defeat,
    rows: [[nav(t, 'raid')]],
  };
}

/** A raid stays on one message, from the lobby to the rewards. */
export function raidScreen(context: Context, row: RaidRow): Screen {
  const { t } = context;
  const wording = { t, world: context.worldWithId(row.world) };
  const title = `🐉 ${t('raid-title', { boss: wording.world.monsters.get(row.boss)?.name ?? row.boss })}`;
  return {
    title,
    ...(row.raid ? battleScreen(context, wording, row, row.raid) : lobbyScreen(context, wording, row)),
    shared: true,
  };
}
