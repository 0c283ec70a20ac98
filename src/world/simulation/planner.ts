import type { BattleAction } from '../../engine/battle/actions.js';
import type { Battle } from '../../engine/battle/fighter.js';
import { enemiesOf } from '../../engine/battle/fighter.js';
import { bestAction } from '../../engine/battle/look-ahead.js';
import { isBloodied } from '../../engine/battle/traits.js';
import { deckOf, guardianAhead } from '../../engine/descent/rooms.js';
import { choicesIn, choose } from '../../engine/descent/run.js';
import { allowedActions, bansIn, beginSkirmish } from '../../engine/descent/skirmish.js';
import type { Choice, Run, Site, Skirmish } from '../../engine/descent/state.js';
import { heroIn } from '../../engine/fights/fight.js';
import type { World } from '../../engine/world.js';
import { find } from '../../engine/world.js';
import type { Policy } from './delvers.js';
import { playRun } from './delvers.js';

/** What a spell's use is worth to later fights, and an obol, in shares of full health. */
const THRIFT = 0.03;
const OBOL = 0.002;

/** Fights by trying each action so many rounds deep, and elsewhere takes the first choice. */
export function lookingAhead(depth: number): Policy {
  return ({ world }, run, choices) => {
    if (run.stage.kind !== 'fight') return choices[0];
    const { battle, encounter } = run.stage;
    const bans = bansIn(world, run, encounter);
    const hero = heroIn(battle);
    const isLast = find(world.encounters, encounter).rank === 'guardian';
    const pouch = isLast || isBloodied(hero) ? run.hero.pouch : {};
    // A battle does not count potions, so they are considered for the coming round only.
    const actions = (_: World, next: Battle): BattleAction[] =>
      allowedActions(world, next, bans, next === battle ? pouch : {});
    return bestAction(world, battle, hero, { depth, thrift: isLast ? 0 : THRIFT, actions });
  };
}

const isPeaceful = ({ stage }: Run): boolean => stage.kind !== 'fight';

/** The health that a guardian's fight would cost, with so much to spare that even a lost one is played to its end. */
function costOf(site: Site, run: Run, encounter: string): number {
  const fight: Skirmish = beginSkirmish(site.world, run, encounter);
  const { run: after, steps } = playRun(
    site,
    { ...run, rooms: run.trail.length + 1, stage: fight },
    lookingAhead(1),
    isPeaceful,
  );
  const battle = after.stage.kind === 'over' ? after.stage.fight?.battle : undefined;
  const foes = battle ? enemiesOf(battle, heroIn(battle)) : [];
  const undone = foes.reduce((sum, { healthLeft }) => sum + healthLeft, 0) / run.hero.offence;
  return run.hero.healthLeft - after.hero.healthLeft + (undone * run.hero.health) / 10 + steps.length;
}

/** How well a run stands: what a rehearsal of the next guardian would leave, and what later fights would cost when fresh. */
function worth(site: Site, run: Run): number {
  const { hero, stage } = run;
  if (stage.kind === 'over') return stage.outcome === 'cleared' ? Number.MAX_SAFE_INTEGER : -Number.MAX_SAFE_INTEGER;
  const next = guardianAhead(site, run);
  const roomsLater = run.rooms - 1 - (next?.room ?? run.trail.length);
  const fresh = { ...run, hero: { ...hero, healthLeft: hero.health, spent: {}, pouch: {} } };
  const elites = deckOf(site.world, 'elite');
  const later =
    roomsLater > 0 && elites.length > 0 ? costOf(site, fresh, elites[run.trail.length % elites.length] ?? '') : 0;
  const left = hero.healthLeft - (next ? costOf(site, run, next.id) : 0);
  return (
    Math.min(left, (left + hero.health * 0.3) / 2) +
    (roomsLater / 4) * (hero.health * 0.4 + hero.obols * OBOL * hero.health - later)
  );
}

interface Plan {
  readonly choices: readonly Choice[];
  readonly worth: number;
}

/** The best way to the next doors. */
function plan(site: Site, run: Run, depth: number): Plan {
  const fought = playRun(site, run, lookingAhead(depth), isPeaceful);
  const before = fought.steps.map(({ choice }) => choice);
  const { stage } = fought.run;
  const rest =
    stage.kind === 'doors' || stage.kind === 'over'
      ? { choices: [], worth: worth(site, fought.run) }
      : bestOf(site, fought.run, depth);
  return { choices: [...before, ...rest.choices], worth: rest.worth };
}

function bestOf(site: Site, run: Run, depth: number): Plan {
  const plans = choicesIn(site.world, run).map((choice): Plan => {
    const rest = plan(site, choose(site, run, choice), depth);
    return { choices: [choice, ...rest.choices], worth: rest.worth };
  });
  return plans.reduce((best, other) => (other.worth > best.worth ? other : best));
}

/** Tries each door and each offer in its head, and each action of a fight some rounds deep. */
export function planner(depth = 2): Policy {
  let ahead: Choice[] = [];
  return (site, run) => {
    if (ahead.length === 0) ahead = [...bestOf(site, run, depth).choices];
    return ahead.shift();
  };
}
