import {
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
} from 'discord.js';
import { ApiError, invalidField, refuseProblems } from '../errors.js';
import type { Choice, Input, Interaction } from '../interaction.js';
import { Message } from '../message.js';
import { Modal } from '../modal.js';
import type { Platform } from '../platform.js';
import { checkChoices } from '../rules/choices.js';
import { checkModal } from '../rules/modal.js';
import { messageJson } from '../wire.js';
import type { Body } from './body.js';
import type { Route } from './route.js';
import { createMessage, editMessage, existing, fieldsOf, isMenuReset } from './writing.js';

/** A busy machine can hold up an acknowledgement for this long, and a bot cannot tell that from a lost one. */
const SLOW_MS = 1000;

export function callbackRoute(platform: Platform): Route {
  return {
    pattern: /^POST \/interactions\/(\d+)\/[^/]+\/callback$/,
    viaToken: true,
    handle({ params: [id], interaction, json, uploads, query }) {
      if (!interaction || interaction.id !== id) throw new ApiError('unknownInteraction');
      if (interaction.callback !== undefined) {
        const isRetry = interaction.realAge > SLOW_MS && fieldsOf(json).type === interaction.callback;
        throw new ApiError('acknowledged', { excused: interaction.disturbed || isRetry });
      }
      if (interaction.expired || interaction.age > platform.settings.callbackMs) {
        interaction.fail('its time was up when the callback came');
        throw new ApiError('unknownInteraction', { excused: interaction.latenessExcused });
      }
      const { type, data } = fieldsOf(json);
      const callback = allowedCallbacks(interaction.input).find((allowed) => allowed === type);
      if (!callback) throw invalidField('type', `${type} cannot answer a ${InteractionType[interaction.input.type]}`);
      carryOut(platform, interaction, callback, { json: data ?? {}, uploads });
      interaction.callback = callback;
      return query.get('with_response') === 'true' ? responseJson(platform, interaction) : undefined;
    },
  };
}

function allowedCallbacks({ type, message }: Input): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Callback.ApplicationCommandAutocompleteResult];
  const allowed = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
  if (type !== InteractionType.ApplicationCommand) allowed.push(Callback.DeferredMessageUpdate);
  if (type !== InteractionType.ModalSubmit) allowed.push(Callback.Modal);
  if (message) allowed.push(Callback.UpdateMessage);
  return allowed;
}

function carryOut(platform: Platform, interaction: Interaction, callback: Callback, body: Body): void {
  const { user, channel, message, focusedType } = interaction.input;
  const data = fieldsOf(body.json);
  switch (callback) {
    case Callback.ChannelMessageWithSource:
      interaction.original = createMessage(platform, channel, body, user);
      interaction.resolve(interaction.original);
      break;
    case Callback.DeferredChannelMessageWithSource: {
      const flags = Number(data.flags ?? 0);
      if (flags & ~MessageFlags.Ephemeral) throw invalidField('flags', 'may only be ephemeral on a deferred reply');
      interaction.original = new Message(channel, user);
      interaction.original.flags = flags | MessageFlags.Loading;
      channel.add(interaction.original);
      break;
    }
    case Callback.DeferredMessageUpdate:
      interaction.original = message;
      break;
    case Callback.UpdateMessage:
      interaction.original = existing(message);
      editMessage(platform, interaction.original, body);
      if (!isMenuReset(body)) interaction.resolve(interaction.original);
      break;
    case Callback.ApplicationCommandAutocompleteResult:
      refuseProblems(checkChoices(data.choices, focusedType));
      interaction.resolve(data.choices as Choice[]);
      break;
    default:
      refuseProblems(checkModal(data));
      interaction.resolve(new Modal(body.json as APIModalInteractionResponseCallbackData, { user, channel, message }));
  }
}

function responseJson({ bot }: Platform, { id, input, original, callback }: Interaction) {
  return {
    interaction: {
      id,
      type: input.type,
      response_message_id: original?.id,
      response_message_loading: original?.loading,
      response_message_ephemeral: original?.ephemeral,
    },
    resource: { type: callback, message: original && messageJson(original, bot) },
  };
}
