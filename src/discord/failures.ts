import { DiscordAPIError, type RateLimitData, RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import type { Troubles } from '../game/troubles.js';

export function hasCode(error: unknown, code: RESTJSONErrorCodes): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

export function waitAskedBy({ retryAfter, timeToReset }: RateLimitData): number {
  return Math.max(retryAfter, timeToReset);
}

export function barredUntil(error: RateLimitError): string {
  return new Date(Date.now() + waitAskedBy(error)).toISOString().replace(/\.\d+/, '');
}

/** Discord's own words for a refusal, with those about each field, on one line. */
export function reasonsIn(error: unknown): string {
  return error instanceof DiscordAPIError ? error.message.replaceAll('\n', '; ').slice(0, 500) : '';
}

/** What Discord found wrong with a message, field by field, or nothing if the message itself was not the trouble. */
export function faultsInMessage(error: unknown): string | undefined {
  const isRefused = error instanceof DiscordAPIError && error.status === 400;
  if (!isRefused || hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return undefined;
  return reasonsIn(error);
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

/** Tells of an interaction whose answer failed, in words that a host can act on. */
export function reportUnanswered(troubles: Troubles, error: unknown): void {
  const [facts, message = 'An interaction was not answered'] = explain(error);
  troubles.warn('answers', message, error, facts);
}
