import { InteractionResponseType } from 'discord.js';
import { ApiError } from '../errors.js';
import { type Interaction, TOKEN_LIFE_MS } from '../interaction.js';
import type { Message } from '../message.js';
import type { Platform } from '../platform.js';
import { messageJson } from '../wire.js';
import type { Call, Route } from './route.js';
import { createMessage, editMessage, existing, isMenuReset } from './writing.js';

export function webhookRoutes(platform: Platform): Route[] {
  return [
    {
      pattern: /^POST \/webhooks\/(\d+)\/[^/]+$/,
      viaToken: true,
      handle(call) {
        const interaction = acknowledged(platform, call);
        const message = followUp(platform, interaction, call);
        interaction.resolve(message);
        return messageJson(message, platform.bot);
      },
    },
    {
      pattern: /^(?:GET|PATCH|DELETE) \/webhooks\/(\d+)\/[^/]+\/messages\/(@original|\d+)$/,
      viaToken: true,
      handle(call) {
        const interaction = acknowledged(platform, call);
        const { original, followUps } = interaction;
        const id = call.params[1] ?? '';
        const message = existing(id === '@original' || id === original?.id ? original : followUps.get(id));
        if (call.method === 'DELETE') {
          message.deleted = true;
          message.deletedByBot = !interaction.disturbed;
          return undefined;
        }
        if (call.method === 'PATCH') {
          editMessage(platform, message, call);
          if (!isMenuReset(call)) interaction.resolve(message);
        }
        return messageJson(message, platform.bot);
      },
    },
  ];
}

function acknowledged(platform: Platform, { interaction, params: [applicationId] }: Call): Interaction {
  if (!interaction || applicationId !== platform.bot.id) throw new ApiError('unknownWebhook');
  const { callback, expired, age, latenessExcused } = interaction;
  if (callback === undefined || callback === InteractionResponseType.ApplicationCommandAutocompleteResult) {
    throw new ApiError('unknownWebhook', { excused: latenessExcused });
  }
  if (expired || age > TOKEN_LIFE_MS) {
    interaction.fail('its token had expired');
    throw new ApiError('tokenExpired', { excused: latenessExcused });
  }
  return interaction;
}

/** A follow-up to a deferred reply takes that reply's place, and with it its visibility. */
function followUp(platform: Platform, interaction: Interaction, call: Call): Message {
  const { original, input } = interaction;
  if (original?.loading && !original.deleted) {
    editMessage(platform, original, call);
    return original;
  }
  const message = createMessage(platform, input.channel, call, input.user);
  interaction.followUps.set(message.id, message);
  if (platform.settings.history) interaction.shown?.followUps.push(message);
  return message;
}
