import { DiscordAPIError, type RateLimitData, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import { describeError, type Log } from '../game/log.js';

export function hasCode(error: unknown, code: RESTJSONErrorCodes): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

export function waitAskedBy({ retryAfter, timeToReset }: RateLimitData): number {
  return Math.max(retryAfter, timeToReset);
}

export function barredUntil(error: RateLimitError): string {
  return new Date(Date.now() + waitAskedBy(error)).toISOString().replace(/\.\d+/, '');
}

/** What Discord found wrong with a message, field by field, or nothing if the message itself was not the trouble. */
export function faultsInMessage(error: unknown): string | undefined {
  const isRefused = error instanceof DiscordAPIError && error.status === 400;
  if (!isRefused || hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return undefined;
  return error.message.replaceAll('\n', '; ').slice(0, 500);
}

function explain(error: unknown): [facts: object, message?: string] {
  if (error instanceof RateLimitError)
    return [{ until: barredUntil(error) }, 'Discord has rate-limited the bot, and takes no answers for now'];
  if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))
    return [{}, 'An interaction had been answered already. Another process may be using this token'];
  if (hasCode(error, RESTJSONErrorCodes.UnknownInteraction))
    return [{}, 'An interaction was not answered: its three seconds had passed'];
  const cause = faultsInMessage(error);
  return cause ? [{ cause }, 'Discord refused an answer'] : [{}];
}

/** The one line for an interaction whose answer failed, in words that a host can act on. */
export function logUnanswered(log: Log, error: unknown): void {
  const [facts, message = 'An interaction was not answered'] = explain(error);
  log.warn({ ...facts, error: describeError(error) }, message);
}
