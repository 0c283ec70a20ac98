import {
  Client,
  DiscordAPIError,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  RateLimitError,
  type RESTOptions,
} from 'discord.js';
import { Refusal } from '../engine/refusal.js';
import { barredUntil, reasonsIn, waitAskedBy } from './failures.js';

export interface Connection {
  readonly token: string;
  readonly apiUrl?: string | undefined;
  /** The shards that this process runs, of `shardCount`. Without them it runs as many as Discord recommends. */
  readonly shards?: number[] | undefined;
  readonly shardCount?: number | undefined;
}

/** A rate limit that asks for more than this is an error to report, and not a pause. */
const LONGEST_PAUSE_MS = 15_000;

export function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return { rejectOnRateLimit: (limit) => waitAskedBy(limit) > LONGEST_PAUSE_MS, ...(apiUrl && { api: apiUrl }) };
}

/** Every interaction carries all that the game needs, so nothing that grows with play is cached. */
export function createClient({ apiUrl, shards, shardCount }: Connection): Client {
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shardCount ? { shardCount, shards: shards ?? [...Array(shardCount).keys()] } : { shards: 'auto' }),
    rest: restOptions(apiUrl),
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      UserManager: onlySelf,
      GuildMemberManager: onlySelf,
    }),
  });
}

/** Why the gateway closed for good. */
export function closeRefusal(code: number): Refusal {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new Refusal('token-refused');
  return new Refusal('gateway-closed', { code: String(code), reason: GatewayCloseCodes[code] ?? '' });
}

/** Why a step of talking to Discord failed, in terms that a host can act on. */
export function refusalAt(step: 'login' | 'registration' | 'check', error: unknown): Refusal {
  if (error instanceof RateLimitError) return new Refusal('discord-rate-limited', { until: barredUntil(error) });
  const { code, status, message } = Object(error);
  if (code === 'TokenInvalid' || status === 401 || /authentication failed/i.test(message))
    return new Refusal('token-refused');
  if (error instanceof DiscordAPIError) return new Refusal('discord-refused', { step, cause: reasonsIn(error) });
  return new Refusal('discord-unreachable', { step, cause: String(message || code).split('\n')[0] ?? '' });
}
