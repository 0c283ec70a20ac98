import { type APIMessage, DiscordAPIError, HTTPError, RateLimitError } from 'discord.js';
import { cleanLine, clip } from '../../i18n/markup.js';
import { reasonsIn } from '../failures.js';

/** Why a request failed, in Discord's own words. Its address is left out, since that may hold a token. */
export function causeOf(error: unknown): string {
  if (error instanceof DiscordAPIError)
    return clip(cleanLine(`${error.status} ${error.code} ${reasonsIn(error)}`), 300);
  if (error instanceof RateLimitError) return '429 Too Many Requests';
  if (error instanceof HTTPError) return `${error.status} ${error.message}`;
  return String(Object(error).code ?? Object(error).name);
}

/** Discord may list a picture that an embed uses only there, under its address. */
export function showsUpload({ attachments, embeds: [embed] }: APIMessage): boolean {
  return attachments.length > 0 || ((embed?.image ?? embed?.thumbnail)?.url.startsWith('http') ?? false);
}
