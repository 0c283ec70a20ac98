import { COMMANDS } from '../features/list.js';
import type { Reply, Request } from '../game/request.js';
import { isMenu } from '../screens/screen.js';
import { dmOrigin } from './custom-id.js';

/** A click updates its own message, unless the answer is for other eyes than that message's, or is a refusal. */
export function updatesInPlace(isPrivate: boolean, { click }: Request, { screen, refusal }: Reply): boolean {
  if (refusal || screen.fresh || screen.form) return false;
  if (isPrivate) return !screen.shared;
  return !screen.private && (click?.owner !== null || screen.shared === true);
}

/** A DM escapes a server's list of channels, so it gets only the commands that need no channel. */
export function worksInDm(command: string): boolean {
  return COMMANDS.get(command)?.anywhere ?? false;
}

export function forDm(request: Request, reply: Reply): Reply {
  const rows = reply.screen.rows?.map((row) => (isMenu(row) ? [] : row.filter(({ command }) => worksInDm(command))));
  return { ...reply, ...dmOrigin(request.user.id, request.server.id), screen: { ...reply.screen, rows } };
}
