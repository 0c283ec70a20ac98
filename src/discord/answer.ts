import {
  type APIMessage,
  type ChatInputCommandInteraction,
  type Message as DiscordMessage,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  type RawFile,
  type REST,
  Routes,
  type UserContextMenuCommandInteraction,
} from 'discord.js';
import type { OutgoingMessage } from './attachments.js';
import { CALLBACK_MS, type Callbacks } from './callbacks.js';

export type Answerable =
  | ChatInputCommandInteraction
  | MessageComponentInteraction
  | ModalSubmitInteraction
  | UserContextMenuCommandInteraction;

/** Where an answer goes: into the clicked message, or into a new one. */
export type Target = 'in-place' | 'private' | 'public';

type Outgoing = Pick<OutgoingMessage, 'files'> & { readonly body: object };

const flagsFor = (target: Target): number | undefined => (target === 'private' ? MessageFlags.Ephemeral : undefined);

/** One interaction's answer. It knows what has been promised so far, and so by which route the rest has to go. */
export class Answer {
  /** The message that was clicked. */
  readonly source: DiscordMessage | null;
  private readonly deadline = performance.now() + CALLBACK_MS;
  /** What the interaction's one callback was spent on. */
  promised?: Target;
  /** The message that holds the answer. */
  private shownIn?: string;
  /** A deferral's "thinking" message stands where the answer is to be. */
  private isThinking = false;
  private deferral?: Promise<void>;

  constructor(
    private readonly rest: REST,
    private readonly callbacks: Callbacks,
    readonly interaction: Answerable,
  ) {
    this.source = 'message' in interaction ? interaction.message : null;
  }

  /** Promises an answer. Until it is known what that is, the promise is one that shows nothing to others. */
  async defer(target: Target = this.source ? 'in-place' : 'private'): Promise<void> {
    if (this.promised) return;
    this.deferral ??= this.promise(target).finally(() => {
      this.deferral = undefined;
    });
    await this.deferral;
  }

  private async promise(target: Target): Promise<void> {
    if (target === 'in-place') await this.callback(InteractionResponseType.DeferredMessageUpdate);
    else await this.callback(InteractionResponseType.DeferredChannelMessageWithSource, { flags: flagsFor(target) });
    this.promised = target;
    this.isThinking = target !== 'in-place';
  }

  async send(target: Target, { body, files }: Outgoing): Promise<void> {
    const { applicationId, token } = this.interaction;
    const flags = flagsFor(target);
    if (!this.promised) {
      const { UpdateMessage, ChannelMessageWithSource } = InteractionResponseType;
      await this.callback(target === 'in-place' ? UpdateMessage : ChannelMessageWithSource, { ...body, flags }, files);
      this.promised = target;
    } else if (this.promised === target) {
      await this.edit({ body, files });
    } else {
      // A follow-up would take the place of a "thinking" message, and its visibility too.
      if (this.isThinking) await this.rest.delete(this.route, { auth: false });
      this.isThinking = false;
      const sent = await this.rest.post(Routes.webhook(applicationId, token), {
        body: { ...body, flags },
        files,
        auth: false,
      });
      this.shownIn = (sent as { id: string }).id;
    }
  }

  /** Changes the answer that was given. */
  async edit(message: Outgoing): Promise<APIMessage> {
    return (await this.rest.patch(this.route, { ...message, auth: false })) as APIMessage;
  }

  /** Discord does not tell the id of a message that a callback made, unless it is asked. */
  async messageId(): Promise<string> {
    const known = this.shownIn ?? (this.promised === 'in-place' ? this.source?.id : undefined);
    return known ?? ((await this.rest.get(this.route, { auth: false })) as { id: string }).id;
  }

  /** Where the answer's message is read and changed. */
  private get route(): `/${string}` {
    return Routes.webhookMessage(this.interaction.applicationId, this.interaction.token, this.shownIn);
  }

  /** Payloads are already in Discord's own form, so they skip discord.js's builders. */
  callback(type: InteractionResponseType, data?: object, files?: RawFile[]): Promise<void> {
    return this.callbacks.send(this.interaction, { type, data }, this.deadline, files);
  }
}
