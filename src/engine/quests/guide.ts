import type { GameState } from '../game-state.js';
import { holds } from '../places/conditions.js';
import { type Route, type Routes, routesFrom } from '../places/routes.js';
import { monstersAt, peopleAt } from '../places/surroundings.js';
import { find, type Goal, type Quest, type World } from '../world.js';
import { activeQuests, isOffered, unpaidQuests } from './quests.js';
import { lacking, sourcesOf, type Want, wantOf } from './wants.js';

/** The most useful thing to do next. Without a route, the guide cannot see the way. */
export interface Lead {
  readonly kind: 'reward' | 'goal' | 'begin';
  readonly quest: Quest;
  readonly route?: Route | undefined;
  /** The monster to fight at the end of the route. */
  readonly quarry?: string | undefined;
  /** What waits there has to be worked out, so the quest's own hint is of use. */
  readonly puzzle?: boolean | undefined;
}

function nearest<T extends Pick<Lead, 'route'>>(leads: T[]): T[] {
  const distance = ({ route }: T): number => route?.distance ?? Number.MAX_SAFE_INTEGER;
  return leads.sort((a, b) => distance(a) - distance(b));
}

/** Works back from a goal, through whatever stands in its way, to the first thing that can be done now. */
function approach(world: World, state: GameState, routes: Routes, goal: Goal): Omit<Lead, 'kind' | 'quest'> {
  if (goal.kind === 'reach' && routes.has(goal.place)) return { route: routes.get(goal.place) };
  const wants = new Set<Want>([wantOf(goal)]);
  for (const want of wants) {
    const open = sourcesOf(world, state, want).flatMap(({ place = state.location, when, monster, puzzle }) => {
      const there = { ...state, location: place };
      const route = routes.get(place);
      const onward = want.startsWith('place:') ? routes.get(want.slice('place:'.length)) : undefined;
      if (route && holds(there, when)) return [{ route: onward ?? route, quarry: monster, puzzle }];
      for (const need of route ? lacking(there, when) : [`place:${place}` as const]) wants.add(need);
      return [];
    });
    const [best] = nearest(open);
    if (best) return best;
  }
  return { puzzle: true };
}

/** Whatever can be done on the spot comes first; then rewards, then goals, then new quests, nearest first. */
export function nextLead(world: World, state: GameState): Lead | undefined {
  const { player } = state;
  const offered = [...world.quests.values()].filter((quest) => isOffered(state, quest));
  const [unpaid, active] = [unpaidQuests(world, player), activeQuests(world, player)];
  if (offered.length + unpaid.length + active.length === 0) return undefined;
  const routes = routesFrom(world, state);
  const givers = new Map<string, Route>();
  for (const [id, route] of routes) {
    for (const person of peopleAt(world, state, find(world.places, id)))
      if (!givers.has(person.id)) givers.set(person.id, route);
  }
  const leads: Lead[] = [
    ...nearest(unpaid.map((quest): Lead => ({ kind: 'reward', quest, route: givers.get(quest.giver) }))),
    ...nearest(active.map((quest): Lead => ({ kind: 'goal', quest, ...approach(world, state, routes, quest.goal) }))),
    ...nearest(offered.map((quest): Lead => ({ kind: 'begin', quest, route: givers.get(quest.giver) }))),
  ];
  return leads.find(({ route }) => route?.distance === 0) ?? leads.find(({ route }) => route) ?? leads[0];
}

/** The bosses that are there to be fought and have never been beaten, nearest first. */
export function bossesLeft(world: World, state: GameState): Pick<Lead, 'route' | 'quarry'>[] {
  const present = [...world.places.values()].flatMap((place) => monstersAt(world, state, place));
  const left = [...new Set(present)].filter(({ id, boss }) => boss && !state.progress.kills[id]);
  const routes = left.length > 0 ? routesFrom(world, state) : new Map();
  return nearest(
    left.map(({ id }) => ({
      route: approach(world, state, routes, { kind: 'kill', monster: id, count: 1 }).route,
      quarry: id,
    })),
  );
}
