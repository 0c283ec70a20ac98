import { type Channel, dmChannelOf } from '../channel.js';
import { ApiError } from '../errors.js';
import type { Message } from '../message.js';
import type { Platform } from '../platform.js';
import { channelJson, messageJson } from '../wire.js';
import { RateLimit } from './rate-limit.js';
import type { Route } from './route.js';
import { createMessage, editMessage, existing, fieldsOf } from './writing.js';

const NONCE_LIFE_MS = 3 * 60_000;

export function channelRoutes(platform: Platform): Route[] {
  const { clock, bot, settings } = platform;
  const dmOpens = new RateLimit(clock, settings.dmOpensPerSecond, 1000);
  const nonces = new Map<string, { message: Message; endsAt: number }>();
  return [
    {
      pattern: /^POST \/users\/@me\/channels$/,
      handle({ json }) {
        const user = platform.users.get(String(fieldsOf(json).recipient_id));
        if (!user) throw new ApiError('unknownUser');
        if (!user.dmChannel && !dmOpens.take().granted) throw new ApiError('dmsTooFast');
        return channelJson(dmChannelOf(platform, user));
      },
    },
    {
      pattern: /^GET \/channels\/(\d+)$/,
      handle: (call) => channelJson(visibleChannel(platform, call.params[0])),
    },
    {
      pattern: /^POST \/channels\/(\d+)\/messages$/,
      handle(call) {
        const channel = visibleChannel(platform, call.params[0]);
        refuseUnwelcome(channel);
        for (const [old, { endsAt }] of nonces) {
          if (endsAt > clock.now()) break;
          nonces.delete(old);
        }
        const { nonce, enforce_nonce } = fieldsOf(call.json);
        const earlier = nonce == null ? undefined : nonces.get(String(nonce));
        const message = enforce_nonce && earlier ? earlier.message : createMessage(platform, channel, call);
        if (nonce != null && !earlier) nonces.set(String(nonce), { message, endsAt: clock.now() + NONCE_LIFE_MS });
        return { ...messageJson(message, bot), nonce };
      },
    },
    {
      pattern: /^(?:PATCH|DELETE) \/channels\/(\d+)\/messages\/(\d+)$/,
      handle(call) {
        const found = visibleChannel(platform, call.params[0]).find(call.params[1] ?? '');
        const message = existing(found?.ephemeral ? undefined : found);
        if (call.method === 'DELETE') return void message.delete();
        editMessage(platform, message, call);
        return messageJson(message, bot);
      },
    },
  ];
}

function visibleChannel(platform: Platform, id = ''): Channel {
  const channel = platform.channels.get(id);
  if (!channel) throw new ApiError('unknownChannel', { excused: platform.deletedChannels.has(id) });
  if (!channel.botCanView || channel.guild?.hasBot === false) throw new ApiError('noAccess', { excused: true });
  return channel;
}

function refuseUnwelcome({ recipient, botCanSend }: Channel): void {
  if (!botCanSend) throw new ApiError('noPermission', { excused: true });
  if (!recipient) return;
  // The bot is told who is a bot, whereas nothing tells it in advance whose inbox is closed.
  if (recipient.bot) throw new ApiError('dmsClosed');
  if (recipient.dmRefusal === 50007) throw new ApiError('dmsClosed', { excused: true });
  if (recipient.dmRefusal === 50278 || ![...recipient.memberships.keys()].some((guild) => guild.hasBot)) {
    throw new ApiError('noSharedGuild', { excused: true });
  }
}
