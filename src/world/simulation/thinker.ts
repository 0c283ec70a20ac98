import { accept } from '../../engine/descent/deals.js';
import { BONES } from '../../engine/descent/dungeon.js';
import type { Choice, Deal, Door, Run, Site } from '../../engine/descent/state.js';
import { percentOf } from '../../engine/numbers.js';
import type { Policy } from './delvers.js';
import { thinkAhead } from './fight-search.js';
import { Judge } from './planner.js';

/* A player who thinks a round or two ahead, and knows only what the screens show: never how a gamble will fall. */

/** The percentages of health below which it rests, and above which it takes on an elite. */
const HEALTH = { rest: 60, elite: 75 };
const OBOLS_TO_SHOP = 50;
/** What a fight that an event leads to is taken to cost, in percent of health, with its prize allowed for. */
const FIGHT_PERCENT = 12;

function liking({ hero }: Run, { kind, id }: Door): number {
  const health = (100 * hero.healthLeft) / hero.health;
  if (kind === 'rest') return health < HEALTH.rest ? 5 : 1;
  if (kind === 'pedlar') return hero.obols >= OBOLS_TO_SHOP ? 3 : 0;
  if (kind === 'elite') return health > HEALTH.elite ? 4 + Number(id === BONES) : -1;
  return kind === 'event' ? (health > HEALTH.rest ? 1.5 : 2.5) : 2;
}

/** It tries an offer in its head against the next guardian, whose routine can be studied. */
function worthOf(site: Site, judge: Judge, run: Run, deal: Deal): number {
  const after = { ...run, hero: accept(site.world, run.hero, deal) };
  const { gamble, terms } = deal;
  const fight = terms.fight ? percentOf(FIGHT_PERCENT, run.hero.health) : 0;
  if (!gamble) return judge.worth(after) - fight;
  const chance = (terms.gamble?.chance ?? 0) / 100;
  return (
    chance * worthOf(site, judge, after, gamble.win) + (1 - chance) * worthOf(site, judge, after, gamble.lose) - fight
  );
}

export function thinker(): Policy {
  let judge: Judge | undefined;
  return (site, run, choices) => {
    judge ??= new Judge(site);
    if (run.stage.kind === 'fight') return thinkAhead(site.world, run, run.stage);
    const judged = judge;
    const worth = (choice: Choice): number => {
      if (choice.kind === 'door') return liking(run, choice.door);
      if (choice.kind === 'deal') return worthOf(site, judged, run, choice.deal);
      // A prize is free, and nobody walks past it.
      return run.stage.kind === 'spoils' ? Number.NEGATIVE_INFINITY : judged.worth(run);
    };
    const worths = choices.map(worth);
    return choices[worths.indexOf(Math.max(...worths))];
  };
}
