import { weekOfDay } from '../../engine/calendar.js';
import { newStratum } from '../../engine/descent/strata.js';
import { honouredName } from '../../game/members/names.js';
import type { NewsLine } from '../../game/news-lines.js';
import type { ServerContext } from '../../game/server-context.js';
import { only } from '../../screens/screen.js';
import type { Wording } from '../../screens/view.js';
import { itemName, someNames } from '../../screens/wording.js';
import { dungeonOn, findDungeon, omenOf, worldOf } from './dungeons.js';
import { findRun, type RankedRun, standingsOn } from './store.js';
import { vowBadge } from './vows.js';
import { victorName } from './wording.js';

const MOST_VICTORS = 3;
/** Of each kind, the last that were gained. */
const MOST_TOLD = 3;

function buildText(context: ServerContext, wording: Wording, { id, race, vow }: RankedRun): string {
  const { t, world } = wording;
  const { items = [], skills = [], spellbook = [] } = findRun(context.db, id)?.run?.hero.sheet ?? {};
  const own = world.races.get(race ?? '');
  const learnt = spellbook.filter((spell) => world.descent?.spells.includes(spell));
  const gathered = [
    ...items
      .filter((item) => world.items.has(item))
      .map((item) => itemName(wording, item))
      .slice(-MOST_TOLD),
    ...skills
      .flatMap((skill) => world.skills.get(skill) ?? [])
      .map(({ name }) => t.text(name))
      .slice(-MOST_TOLD),
    ...learnt
      .flatMap((spell) => world.spells.get(spell) ?? [])
      .map(({ name }) => t.text(name))
      .slice(-MOST_TOLD),
  ];
  const calling = only(own && t.text(own.class), vowBadge(vow)).join(' ');
  return gathered.length > 0 ? `🎒 ${only(calling, gathered.join(', ')).join(': ')}` : '';
}

/** The groups that stopped the most members. */
function fallTexts(wording: Wording, standings: readonly RankedRun[]): string[] {
  const { t } = wording;
  return [...new Set(standings.map(({ fellTo }) => fellTo))]
    .map((id) => [victorName(wording, id), standings.filter(({ fellTo }) => fellTo === id)] as const)
    .filter(([victor]) => victor)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_VICTORS)
    .map(([victor, fallen]) =>
      t('news-descent-fell', {
        victor,
        names: someNames(
          t,
          fallen.map(({ name }) => name),
        ),
      }),
    );
}

function aheadTexts(context: ServerContext, { t, world }: Wording, day: number): string[] {
  const omen = omenOf(context, world, day);
  const week = weekOfDay(day);
  const stratum = week !== weekOfDay(day - 1) && newStratum(world, week);
  const name = honouredName(context, world.id, dungeonOn(context, world, day).bonesOf);
  return only(
    omen && t('news-omen', { omen: omen.name }),
    name && t('descent-bones-below', { name }),
    stratum && t('news-stratum', { name: stratum.name }),
  );
}

export function descentNews(context: ServerContext, wording: Wording, day: number): NewsLine[] {
  const { t, world } = wording;
  const standings = standingsOn(context, world, day);
  const [winner] = standings;
  if (!winner) return [];
  const dungeon = findDungeon(context, world.id, day);
  const rooms = worldOf(world, dungeon).descent?.rooms.length;
  const cleared = standings.filter(({ depth }) => depth === rooms).length;
  const { bonesOf = null, rests = 0 } = dungeon ?? {};
  const rested = rests > 0 && honouredName(context, world.id, bonesOf);
  return only(
    winner.depth > 0 && t('news-descent', { name: winner.name, depth: winner.depth, rounds: winner.rounds }),
    buildText(context, wording, winner),
    standings.length > 1 && t('news-descent-count', { count: standings.length, cleared }),
    ...fallTexts(wording, standings),
    rested && t('news-bones-rested', { name: rested, count: rests }),
    ...(day + 1 === context.today && world.descent ? aheadTexts(context, wording, day + 1) : []),
  ).map((text) => ({ about: 'descent', text }));
}
