import { DAY_MS } from '../../engine/calendar.js';
import { mean, sum } from '../../engine/numbers.js';
import { refuse } from '../../engine/refusal.js';
import { find, type World } from '../../engine/world.js';
import type { Translator } from '../../i18n/catalogue.js';
import { lines, paragraphs } from '../../screens/screen.js';
import { pool } from '../../workers/pool.js';
import { COMPANIES, HABITS, type Held } from '../../world/simulation/sieges.js';
import { type FrontStudy, racesOf, theatresOf } from '../../world/simulation/sorties.js';
import { columns } from './columns.js';

const percent = (value: number): string => `${Math.round(value)}%`;
const times = (value: number): string => `${value.toFixed(2)}×`;

/** What comes up most often, and how often. */
function commonest(all: readonly string[]): [string, number] {
  const counts = [...new Set(all)].map((one): [string, number] => [one, all.filter((other) => other === one).length]);
  return counts.sort(([, a], [, b]) => b - a)[0] ?? ['', 0];
}

function heldTable(t: Translator, held: readonly Held[]): string {
  const rows = HABITS.map((habit) => {
    const own = held.filter((it) => it.habit === habit);
    const both = ({ first, later }: Held): number => (first + later) / 2;
    const cells = own.map((it) => `${percent(both(it))} (${percent(it.first)}) / ${it.weeks}`);
    return [t(`front-habit-${habit}`), ...cells, percent(mean(own.map(both)))];
  });
  const heading = [t('front-members'), ...COMPANIES.map(({ size }) => String(size)), t('front-mean')];
  return lines(t('front-held-title'), columns([heading, ...rows]));
}

function frontsTable(t: Translator, world: World, studies: readonly FrontStudy[]): string {
  const rows = studies.map(({ name, best, none, all, builds }) => [
    t.text(name),
    best.order.join(' ') || '-',
    [best, none, all].map(({ cost }) => cost.toFixed(2)).join(' / '),
    times(mean(builds.map(({ called, bare }) => called / bare))),
    times(mean(builds.map(({ harm, bare }) => harm / bare))),
    t.text(world.relics.get(commonest(builds.flatMap(({ kit }) => kit.relics))[0])?.name ?? ''),
  ]);
  const heading = [
    '',
    ...(['order', 'cost', 'called', 'best', 'relic'] as const).map((column) => t(`front-column-${column}`)),
  ];
  return columns([heading, ...rows]);
}

function summary(t: Translator, world: World, studies: readonly FrontStudy[]): string {
  const builds = studies.flatMap((study) => study.builds);
  const [relic, used] = commonest(builds.flatMap(({ kit }) => kit.relics));
  const peoples = racesOf(world).map((race) => ({
    name: t.text(world.races.get(race ?? '')?.class ?? t('simulate-hero')),
    harm: mean(builds.filter(({ kit }) => kit.race === race).map(({ anywhere }) => anywhere)),
  }));
  const harms = peoples.map(({ harm }) => harm);
  return lines(
    t('front-order', { most: commonest(studies.map(({ best }) => best.order.join()))[1], fronts: studies.length }),
    t('front-relics', {
      called: times(mean(builds.map(({ called, bare }) => called / bare))),
      best: times(mean(builds.map(({ harm, bare }) => harm / bare))),
    }),
    relic && t('front-relic', { relic: find(world.relics, relic).name, share: percent((100 * used) / builds.length) }),
    t('front-plain', {
      share: percent((100 * sum(builds.map(({ plain }) => plain))) / sum(builds.map(({ actions }) => actions))),
    }),
    t('front-peoples', {
      spread: times(Math.max(...harms) / Math.min(...harms)),
      harms: peoples.map(({ name, harm }) => `${name} ${Math.round(harm)}`).join(', '),
    }),
    t('front-clicks', { clicks: Math.max(...studies.map(({ clicks }) => clicks)) }),
  );
}

/** Prints how often companies hold their fronts, and what builds and orders of holds are worth. */
export async function reportFront(t: Translator, world: World, seed: number): Promise<void> {
  if (theatresOf(world).length === 0) refuse('no-war');
  const [held, studies] = await Promise.all([
    pool.run('sieges', { world, seed, habits: HABITS }, DAY_MS),
    pool.run('sorties', world, DAY_MS),
  ]);
  console.log(paragraphs(heldTable(t, held), frontsTable(t, world, studies), summary(t, world, studies)));
}
