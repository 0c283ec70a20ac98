import type { Kennel } from '../../db/companions.js';
import type { Path } from '../../engine/battle/powers.js';
import type { Companion } from '../../engine/companions/companion.js';
import { pathsOf } from '../../engine/hero/growth.js';
import { type Hold, OUTPOSTS, type Outpost, STRAGGLERS } from '../../engine/war/army.js';
import { foretell, isForeseeable, worthOf } from '../../engine/war/foresight.js';
import { heroWith, KIT_RELICS, type Kit } from '../../engine/war/kit.js';
import { isWon, keptBy, openHolds, roomIn, shareOn, stateOf } from '../../engine/war/siege.js';
import { limitsOf, type Orders, outpostRules } from '../../engine/war/sortie.js';
import { find } from '../../engine/world.js';
import { bold, faint } from '../../i18n/markup.js';
import { companionName, routineText } from '../../screens/companions.js';
import { buttonsOrMenu, COLOUR, control, nav } from '../../screens/controls.js';
import { traitText } from '../../screens/descriptions.js';
import { pageOf } from '../../screens/pages.js';
import { portraitOf } from '../../screens/portraits.js';
import { type Control, lines, MENU_LENGTH, only, paragraphs, type Screen } from '../../screens/screen.js';
import { callControls } from '../companions/screens.js';
import { ordersFor } from './lifecycle.js';
import { holdEmoji, leavingsAt, type WarView } from './view.js';
import { allowanceLine, flagLine, holdControls, isFlagged, keptLine } from './war-screen.js';
import { holdBar, holdName, leftLine, marketMenu, relicNames, ruleText, trendLines, workLine } from './wording.js';

/* Getting ready: a hold with all that a sortie there would meet, and what to take. */

function ordersAt(view: WarView, hold: Hold, kit: Kit): Orders {
  return ordersFor(view, view.deeds, hold, kit, view.own?.cast);
}

/** A kit's buttons name a hold by its place among the open ones, since they have no room for two ids. */
function placeOf({ army, siege, weekday }: WarView, hold: Hold): number {
  return openHolds(army, siege, weekday).findIndex(({ id }) => id === hold.id);
}

function bandLines(view: WarView, hold: Hold): string {
  const { t, world } = view;
  const leader = find(world.monsters, hold.leader);
  const escorts = hold.escorts.map((id) => t.text(find(world.monsters, id).name));
  const rule = ruleText(view, hold.rule);
  return lines(
    `👹 ${bold(t.text(leader.name))}`,
    t.text(leader.description),
    escorts.length > 0 && t('hold-escorts', { names: escorts.join(', ') }),
    rule && `📜 ${rule}`,
  );
}

/** What the other holds mean here, and what this one means for them. */
function stakeLines(view: WarView, hold: Hold | Outpost): string[] {
  const { t, siege } = view;
  const { powers, boons } = outpostRules({ ...view, hold });
  const from = (emoji: string, { name }: Outpost, rule: string): string =>
    `${emoji} ${faint(`${t.text(name)}:`)} ${rule}`;
  return [
    lines(
      trendLines(view, view.army, false),
      ...powers.map((outpost) => from('🔻', outpost, ruleText(view, outpost.power))),
      ...boons.map((outpost) => from('🔹', outpost, ruleText(view, outpost.boon))),
    ),
    'power' in hold
      ? lines(
          !isWon(siege) && t('hold-power', { rule: ruleText(view, hold.power) }),
          t('hold-boon', { rule: ruleText(view, hold.boon) }),
        )
      : '',
  ];
}

function kitLine(view: WarView, { path, relics, companion }: Kit): string {
  const { t, world } = view;
  const followed = path && find(world.paths, path);
  const held = world.relics.size > 0 && (relicNames(view, relics) || t('kit-no-relics'));
  const named = only<Path | Companion>(followed, world.companions.get(companion ?? '')).map(
    ({ emoji, name }) => `${emoji} ${t.text(name)}`,
  );
  return only(...named, held && `💠 ${held}`).join(' · ');
}

function harmLine({ t }: WarView, orders: Orders): string | undefined {
  const { siege, hold, weekday } = orders;
  const forecast = foretell(orders);
  if (!forecast) return undefined;
  const { harm, stands } = forecast;
  const room = roomIn(siege, hold.id, weekday);
  if (harm < room) return t(stands ? 'hold-forecast' : 'hold-forecast-fall', { harm });
  return t(keptBy(siege, hold.id, weekday) > 0 ? 'hold-forecast-kept' : 'hold-forecast-enough', { harm, room });
}

function worthLine({ t }: WarView, orders: Orders): string | undefined {
  if (!('power' in orders.hold) || isWon(orders.siege) || !isForeseeable(orders)) return undefined;
  const worth = worthOf(orders);
  const [costs, saves] = [Math.ceil(worth.costs * 10) / 10, Math.round(worth.saves * 10) / 10];
  return t(saves > costs ? 'hold-pays' : saves > 0 ? 'hold-dear' : 'hold-idle', { costs, saves });
}

function forecastLines(view: WarView, hold: Hold, kit: Kit): string {
  const orders = ordersAt(view, hold, kit);
  const limits = view.t('hold-limits', limitsOf(orders));
  return lines(kitLine(view, kit), limits, harmLine(view, orders), worthLine(view, orders));
}

export function holdScreen(view: WarView, hold: Hold): Screen {
  const { t, world, army, siege, weekday, deeds, own, isJoining } = view;
  const { id } = hold;
  const state = stateOf(siege, id);
  const isFourth = siege.members === OUTPOSTS.small + 1 && army.outposts.length > OUTPOSTS.small;
  const gifts = leavingsAt(view, id).map(({ leaving, leaver }) =>
    lines(leftLine(view, leaving, leaver), ruleText(view, leaving)),
  );
  const others = holdControls(view).filter(({ args }) => args?.hold !== id);
  return {
    title: `${holdEmoji(id)} ${holdName(view, army, id)}`,
    text: paragraphs(
      lines(
        faint(id === STRAGGLERS ? t('stragglers-text') : t.text(hold.description)),
        state && holdBar(view, state),
        keptLine(view, id),
        workLine(view, deeds, id),
        flagLine(view, id),
      ),
      bandLines(view, hold),
      ...stakeLines(view, hold),
      ...gifts,
      own && forecastLines(view, hold, own.kit),
      lines(
        allowanceLine(view),
        isJoining &&
          faint(lines(t('hold-gathering', { count: shareOn(weekday) }), isFourth && t('hold-gathering-fourth'))),
      ),
    ),
    colour: COLOUR.fight,
    portrait: portraitOf(view, find(world.monsters, hold.leader)),
    rows: [
      only(
        own?.isOut && nav(t, 'sortie', undefined, 'primary'),
        own &&
          !own.isOut &&
          own.sorties.length > 0 &&
          control('sortie', t('button-set-out'), { hold: id }, own.shouldWait ? undefined : 'primary'),
        own && nav(t, 'war kit', { at: placeOf(view, hold) }),
        own && state && !isFlagged(view, id) && nav(t, 'war flag', { hold: id }),
      ),
      { placeholder: t('menu-holds'), options: others },
      [nav(t, 'war')],
    ],
  };
}

interface Wardrobe {
  readonly kit: Kit;
  /** The relics that the hero has. */
  readonly held: readonly string[];
  readonly kennel: Kennel;
  readonly isTrading: boolean;
  readonly page?: number;
}

export function kitScreen(view: WarView, hold: Hold, { kit, held, kennel, isTrading, page }: Wardrobe): Screen {
  const { t, world, army, siege } = view;
  const args = { at: placeOf(view, hold) };
  const harmWith = (other: Kit): number | undefined => foretell(ordersAt(view, hold, other))?.harm;
  const does = (id: string): string => {
    const [item = id] = heroWith(world, { ...kit, relics: [id] }, siege.rank).sheet.items ?? [];
    return find(world.items, item)
      .traits.map((trait) => traitText(view, trait))
      .join('. ');
  };
  const paths = pathsOf(world, kit).slice(0, MENU_LENGTH);
  const harm = harmWith(kit);
  const pathControls = paths.map(({ id, name, emoji }): Control => {
    const other = id === kit.path ? harm : paths.length <= 5 && harmWith({ ...kit, path: id });
    const label = only(t.text(name), other && `≈${t.number(other)}`).join(' ');
    return { ...control('war pick', label, { ...args, path: id }, id === kit.path ? 'success' : undefined), emoji };
  });
  const order = (id: string): number => (kit.relics.includes(id) ? 0 : army.relics.includes(id) ? 1 : 2);
  const sorted = held.toSorted((a, b) => order(a) - order(b));
  const { shown, turners } = pageOf(t, sorted, MENU_LENGTH, { command: 'war kit', args, page });
  const options = shown.map((id) => ({
    ...control('war pick', relicNames(view, [id]), { ...args, relic: id }),
    emoji: ['✅', '⭐', '💠'][order(id)],
    detail: does(id),
  }));
  const followed = paths.find(({ id }) => id === kit.path);
  const ally = world.companions.get(kit.companion ?? '');
  const calls = callControls(view, kennel, (companion, label) => control('war pick', label, { ...args, companion }));
  const lacking = army.relics.filter((id) => !held.includes(id));
  return {
    title: `🎒 ${t('button-war-kit')}`,
    text: paragraphs(
      faint(t('kit-intro', { relics: KIT_RELICS })),
      lines(
        trendLines(view, army),
        army.relics.length > 0 && t('kit-wanted', { relics: relicNames(view, army.relics) }),
      ),
      followed && lines(`${followed.emoji} ${bold(t.text(followed.name))}`, t.text(followed.description)),
      ally && lines(`${ally.emoji} ${bold(companionName(view, ally, kennel.names))}`, routineText(view, ally)),
      ...kit.relics.map((id) => lines(`💠 ${bold(relicNames(view, [id]))}`, does(id))),
      world.relics.size > 0 && held.length === 0 && t('kit-relics-from'),
      harm !== undefined && t('kit-forecast', { harm, hold: holdName(view, army, hold.id) }),
    ),
    colour: COLOUR.goods,
    rows: [
      buttonsOrMenu(t('menu-kit-paths'), pathControls),
      { placeholder: t('menu-kit-relics'), options },
      { placeholder: t('menu-companions'), options: calls },
      marketMenu(view, isTrading ? lacking : []),
      [
        {
          ...control('war hold', holdName(view, army, hold.id), { hold: hold.id }, 'primary'),
          emoji: holdEmoji(hold.id),
        },
        ...turners,
        nav(t, 'war'),
      ],
    ],
  };
}
