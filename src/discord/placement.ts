import { setTimeout as sleep } from 'node:timers/promises';
import { type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { COMMANDS } from '../features/list.js';
import type { Reply, Request } from '../game/request.js';
import { isMenu } from '../screens/screen.js';
import { dmOrigin } from './custom-id.js';
import { hasCode } from './failures.js';

/**
 * A click updates its own message, unless the answer is for other eyes than that message's, is a refusal, or pings:
 * Discord notifies nobody of an edit.
 */
export function updatesInPlace(isPrivate: boolean, { click }: Request, { screen, refusal }: Reply): boolean {
  if (refusal || screen.fresh || screen.form || screen.ping) return false;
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

/** A form cannot be deferred, so there is only this long to ask. */
const MEMBERSHIP_MS = 1000;

/** A DM's buttons outlive its reader's place on the server. If Discord does not say in time, they count as a member. */
export async function withMembership(rest: REST, request: Request): Promise<Request> {
  const { channels, command, server, user } = request;
  if (channels || !worksInDm(command) || COMMANDS.get(command)?.forAnyone) return request;
  const isGone = rest.get(Routes.guildMember(server.id, user.id)).then(
    () => false,
    (error) => hasCode(error, RESTJSONErrorCodes.UnknownMember),
  );
  return { ...request, hasLeft: await Promise.race([isGone, sleep(MEMBERSHIP_MS, false, { ref: false })]) };
}
