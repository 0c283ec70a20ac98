import { InteractionContextType } from 'discord.js';
import { Unanswered } from './errors.js';
import { type Input, Interaction, TOKEN_LIFE_MS } from './interaction.js';
import type { Platform } from './platform.js';
import { botPermissionsIn, channelJson, memberJson, messageJson, userJson } from './wire.js';

const SWEEP_MS = 25;
/** A dying bot's last callback travels on another socket, and may arrive after the gateway has closed. */
const LAST_WORDS_MS = 100;
const KEPT_WITHOUT_HISTORY_MS = 10_000;

/** Sends interactions to the bot, and gives up on those that it leaves unanswered. */
export class Interactions {
  duplicateNext = 0;
  expireNext = 0;
  /** What the next event waits for on its way. */
  delay?: Promise<void>;
  last?: Interaction;
  readonly #byToken = new Map<string, Interaction>();
  readonly #waiting = new Set<Interaction>();
  // One timer serves them all, since a timer each would weigh on a benchmark.
  readonly #sweeper = setInterval(() => this.#sweep(), SWEEP_MS);

  constructor(private readonly platform: Platform) {}

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  send(input: Input): Interaction['answer'] {
    const interaction = new Interaction(input, this.platform.clock);
    this.deliver(interaction);
    this.#byToken.set(interaction.token, interaction);
    this.#waiting.add(interaction);
    this.last = interaction;
    if (this.expireNext > 0) {
      this.expireNext -= 1;
      interaction.expired = true;
    }
    if (this.duplicateNext > 0) {
      this.duplicateNext -= 1;
      this.deliver(interaction);
    }
    return interaction.answer;
  }

  deliver(interaction: Interaction): void {
    const { user, label, channel } = interaction.input;
    const sessions = this.platform.sessionsFor(channel.guild?.id).filter((session) => session.lostAt === undefined);
    if (sessions.length === 0) throw new Unanswered(`${user.name}'s ${label} got no answer: no bot is on its shard`);
    const event = eventJson(this.platform, interaction);
    const dispatch = () => {
      for (const session of sessions) session.dispatch('INTERACTION_CREATE', event);
    };
    if (this.delay) void this.delay.then(dispatch);
    else dispatch();
    this.delay = undefined;
    interaction.deliveredTo.push(...sessions);
    interaction.disturbed ||= interaction.deliveredTo.length > 1 || sessions.some((session) => !session.connected);
  }

  close(): void {
    clearInterval(this.#sweeper);
    for (const interaction of this.#waiting) interaction.fail('the stand-in was closed');
  }

  #sweep(): void {
    for (const interaction of this.#waiting) {
      const reason = interaction.settled ? undefined : this.#reasonToGiveUp(interaction);
      if (reason) interaction.fail(reason);
      if (interaction.settled) this.#waiting.delete(interaction);
    }
    if (this.platform.settings.history) return;
    for (const [token, interaction] of this.#byToken) {
      if (!interaction.settled || interaction.realAge < KEPT_WITHOUT_HISTORY_MS) break;
      this.#byToken.delete(token);
    }
  }

  #reasonToGiveUp({ deliveredTo, callback, age, realAge }: Interaction): string | undefined {
    const { callbackMs, deferredMs } = this.platform.settings;
    const now = performance.now();
    if (deliveredTo.every(({ lostAt = now }) => now - lostAt > LAST_WORDS_MS)) return "the bot's socket closed";
    if (callback === undefined) return age > callbackMs ? `no callback came within ${callbackMs} ms` : undefined;
    return realAge > deferredMs || age > TOKEN_LIFE_MS ? 'it was deferred, and nothing followed' : undefined;
  }
}

function eventJson({ bot, settings }: Platform, { id, token, input }: Interaction) {
  const { type, data, user, channel, message } = input;
  const { guild } = channel;
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: bot.id,
    channel_id: channel.id,
    channel: channelJson(channel),
    message: message && messageJson(message, bot),
    locale: user.locale,
    entitlements: [],
    app_permissions: String(botPermissionsIn(channel)),
    attachment_size_limit: settings.fileBytes,
    authorizing_integration_owners: { 0: guild?.id ?? '0' },
    context: guild ? InteractionContextType.Guild : InteractionContextType.BotDM,
    user: guild ? undefined : userJson(user),
    member: guild && { ...memberJson(user, guild), user: userJson(user) },
    guild: guild && { id: guild.id, locale: guild.locale, features: [] },
    guild_id: guild?.id,
    guild_locale: guild?.locale,
  };
}
