import type { GameState } from '../game-state.js';
import type { Person } from '../world.js';
import type { Action } from './geography.js';

/** The flag of a topic that has been raised. No author's flag has a slash. */
export function raisedFlag(person: string, path: readonly string[]): string {
  return [person, ...path].join('/');
}

/** The flag of a topic whose choices are waiting. They wait until one is made, however far the hero wanders. */
export function waitingFlag(person: string, path: readonly string[]): string {
  return `${raisedFlag(person, path)}/`;
}

export function wasRaised({ progress }: GameState, { objects: [person = ''], topic }: Action): boolean {
  return progress.flags.includes(raisedFlag(person, topic?.path ?? []));
}

/** The topic whose choices this person offered last, if they are still waiting. */
export function openQuestion({ progress }: GameState, { id, topics }: Person): Action | undefined {
  const flag = progress.flags.findLast((it) => it.startsWith(`${id}/`) && it.endsWith('/'));
  return topics.find(({ topic }) => topic && waitingFlag(id, topic.path) === flag);
}

export function isChoiceOf(question: Action, { topic, objects }: Action): boolean {
  return objects[0] === question.objects[0] && topic?.path.slice(0, -1).join('/') === question.topic?.path.join('/');
}
