import { type Fighter, fighterOf, isStanding } from '../../engine/battle/fighter.js';
import { claimableAt, ROUND_MS } from '../../engine/deadlines.js';
import { type Raid, raidResult, raidReward, TIERS } from '../../engine/fights/raid.js';
import { refuse } from '../../engine/refusal.js';
import type { Context } from '../../game/context.js';
import { bold, time } from '../../i18n/markup.js';
import { fighterField, fighterName, healLabel, logLines, spellChoices, threatFields } from '../../screens/battle.js';
import { buttonsOrMenu, COLOUR, control, myGame, nav } from '../../screens/controls.js';
import { lastLines } from '../../screens/fight.js';
import { type Control, lines, MENU_LENGTH, only, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { rewardList } from '../../screens/wording.js';
import { lobbyScreen } from './lobby.js';
import { type RaidRow, raidersOf } from './store.js';

/** One set of controls serves the whole party, so its menus hold what anyone in it could choose. */
function raidRows(wording: Wording, id: number, { battle }: Raid, party: readonly Fighter[]): Row[] {
  const { t } = wording;
  const action = (kind: string, label: string, emoji: string, target?: number): Control => ({
    command: 'raid act',
    label,
    emoji,
    args: { raid: id, round: battle.round, action: kind, target },
  });
  const standing = party.filter(isStanding);
  const canCast = standing.some((hero) => spellChoices(wording, battle, hero).length > 0);
  const hurt = standing.some((hero) => healLabel(wording, hero))
    ? standing.filter(({ health, healthLeft }) => healthLeft < health)
    : [];
  const minions = battle.fighters.filter((fighter) => fighter.side === 1 && fighter.summoned && isStanding(fighter));
  const named = (fighter: Fighter): string =>
    `${fighterName(wording, fighter)} (${fighter.healthLeft}/${fighter.health})`;
  return [
    only<Control>(
      { ...action('attack', t('button-attack'), '⚔️'), style: 'primary' },
      action('guard', t('button-engarde'), '🛡️'),
      canCast && nav(t, 'raid spells', { raid: id }),
    ),
    {
      placeholder: t('menu-heal'),
      options: hurt.map((hero) => action('heal', t('button-heal-ally', { name: named(hero) }), '💚', hero.key)),
    },
    {
      placeholder: t('menu-minions'),
      options: minions.map((minion) =>
        action('attack', t('button-attack-target', { monster: named(minion) }), '⚔️', minion.key),
      ),
    },
    [
      { ...nav(t, 'raid press', { raid: id, round: battle.round }), emoji: '⏱️' },
      { ...nav(t, 'raid leave', { raid: id }), emoji: '🚪' },
    ],
  ];
}

/** One hero's own spells, for their eyes only. */
export function spellsScreen(wording: Wording, id: number, { battle }: Raid, seat: number): Screen {
  const { t } = wording;
  const spells = spellChoices(wording, battle, fighterOf(battle, seat)).slice(0, MENU_LENGTH);
  if (spells.length === 0) refuse('raid-no-spells');
  const casts = spells.map(({ id: spell, label, detail }) => ({
    ...control('raid act', label, { raid: id, round: battle.round, action: 'attack', spell }),
    emoji: '✨',
    detail,
  }));
  return {
    note: t('raid-own-spells', { round: battle.round }),
    rows: [buttonsOrMenu(t('menu-spells'), casts)],
    private: true,
  };
}

function rewardLines(context: Context, wording: Wording, row: RaidRow, party: readonly Fighter[]): string[] {
  const { t, world } = wording;
  const boss = world.raids.get(row.boss);
  return raidersOf(context.db, row.id).flatMap(({ seat, acted, paidLevel, paidTiers }) => {
    const hero = party.find(({ key }) => key === seat);
    if (!hero || !boss) return [];
    const name = fighterName(wording, hero);
    if (paidLevel === null) return t(acted ? 'raid-paid-already' : 'raid-idle', { name });
    const reward = raidReward(boss, paidLevel, paidTiers);
    return t('raid-paid', { name, goods: rewardList(wording, reward, reward.experience).join(', ') });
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
    const when = time(claimableAt(row, context, ROUND_MS));
    return {
      text: paragraphs(t('raid-round', { round: battle.round }), log),
      fields: [
        ...fields,
        ...threatFields(wording, battle, true),
        { name: t('raid-choose'), text: t('raid-press-on', { when }) },
      ],
      colour: COLOUR.fight,
      rows: raidRows(wording, row.id, raid, party),
    };
  }
  const isWon = raidResult(raid) === 'victory';
  const harder = isWon && TIERS.find((tier) => tier > row.tier);
  const outcome = lines(
    bold(t(isWon ? 'raid-won' : 'raid-lost')),
    ...(isWon ? rewardLines(context, wording, row, party) : []),
  );
  return {
    text: log,
    fields: [...fields, { name: t('field-outcome'), text: outcome }],
    colour: isWon ? COLOUR.victory : COLOUR.defeat,
    rows: [
      only(
        nav(t, 'raid', { boss: row.boss, tier: row.tier }),
        harder && { ...nav(t, 'raid', { boss: row.boss, tier: harder }, 'primary'), label: t(`tier-${harder}`) },
        isWon && wording.world.war && nav(t, 'war'),
        myGame(t),
      ),
    ],
  };
}

/** A raid stays on one message, from the lobby to the rewards. */
export function raidScreen(context: Context, row: RaidRow): Screen {
  const { t } = context;
  const wording = { t, world: context.worldWithId(row.world) };
  const wayBack =
    row.status === 'playing' || row.status === 'offered' ? nav(t, 'raid show', { raid: row.id }) : myGame(t);
  const title = `🐉 ${t('raid-title', { boss: wording.world.monsters.get(row.boss)?.name ?? row.boss })}`;
  return {
    title,
    footer: row.raid ? t(`tier-${row.tier}`) : undefined,
    ...(row.raid ? battleScreen(context, wording, row, row.raid) : lobbyScreen(context, wording, row)),
    shared: true,
    live: { key: `raid ${row.id}`, moved: { note: t('raid-moved'), rows: [[wayBack]] } },
  };
}
