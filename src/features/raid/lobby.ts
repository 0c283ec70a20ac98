import { matchStatus, OFFER_MS } from '../../engine/deadlines.js';
import { PARTY, TIERS } from '../../engine/fights/raid.js';
import { find } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { bold, time } from '../../i18n/markup.js';
import { COLOUR, control, myGame, nav } from '../../screens/controls.js';
import { portraitOf } from '../../screens/portraits.js';
import { lines, MENU_LENGTH, paragraphs, type Row, type Screen } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { heroLine } from '../../screens/wording.js';
import { type RaidRow, raidersOf } from './store.js';

/** The other tiers of this boss, and then the other bosses. */
function planMenu({ t, world }: Wording, { id, boss, tier }: RaidRow): Row {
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

export function lobbyScreen(context: Context, wording: Wording, row: RaidRow): Screen {
  const { t, world } = wording;
  const status = matchStatus(row, context.now);
  const state = t(`lobby-${status}`, { ...PARTY, when: time(row.at + OFFER_MS) });
  if (status !== 'offered') return { text: state, colour: COLOUR.defeat, rows: [[nav(t, 'raid'), myGame(t)]] };
  const party = raidersOf(context.db, row.id).map(({ heroId }) => context.heroWithId(heroId).state.player);
  const level = Math.max(...party.map((player) => player.level));
  const members = party.map((player) => `${heroLine(wording, player)}${player.level < level ? ` ⬆ ${level}` : ''}`);
  const args = { raid: row.id };
  return {
    text: paragraphs(
      t.text(find(world.monsters, row.boss).description),
      lines(bold(t(`tier-${row.tier}`)), t(`tier-terms-${row.tier}`)),
    ),
    fields: [
      { name: t('field-party', { count: party.length, most: PARTY.most }), text: paragraphs(lines(...members), state) },
    ],
    portrait: portraitOf(wording, find(world.monsters, row.boss)),
    colour: COLOUR.plain,
    rows: [
      [
        nav(t, 'raid join', args, 'success'),
        { ...nav(t, 'raid begin', args, 'danger'), emoji: '⚔️' },
        { ...nav(t, 'raid leave', args), emoji: '🚪' },
      ],
      planMenu(wording, row),
    ],
  };
}
