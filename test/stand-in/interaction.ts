import type { InteractionType } from 'discord.js';
import type { Channel } from './channel.js';
import type { Clock } from './clock.js';
import { Unanswered } from './errors.js';
import type { Session } from './gateway/session.js';
import type { Message } from './message.js';
import type { Modal } from './modal.js';
import { snowflake } from './snowflake.js';
import type { User } from './user.js';

export const TOKEN_LIFE_MS = 15 * 60_000;

export interface Choice {
  name: string;
  value: string | number;
}

export type Answer = Message | Modal;

/** Who acted, where, and on which message if a component was involved. */
export interface Origin {
  user: User;
  channel: Channel;
  message?: Message;
}

export interface Input extends Origin {
  type: InteractionType;
  data: unknown;
  /** How errors name it, such as `/buy`. */
  label: string;
  focusedType?: number;
}

export class Interaction {
  readonly id: string;
  readonly token: string;
  readonly answer: Promise<Answer | Choice[]>;
  /** The type of the accepted callback. */
  callback?: number;
  original?: Message;
  /** The first message that answered, which collects the follow-ups. */
  shown?: Message;
  readonly followUps = new Map<string, Message>();
  deliveredTo: Session[] = [];
  settled = false;
  expired = false;
  /** A fault touched it, so a late or repeated callback is not held against the bot. */
  disturbed = false;
  readonly #clock: Clock;
  readonly #bornAt: number;
  readonly #skippedAtBirth: number;
  #resolve!: (answer: Answer | Choice[]) => void;
  #reject!: (error: Error) => void;

  constructor(
    readonly input: Input,
    clock: Clock,
  ) {
    this.id = snowflake(clock.date());
    this.token = `token-${this.id}`;
    this.#clock = clock;
    this.#bornAt = clock.now();
    this.#skippedAtBirth = clock.skipped;
    this.answer = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  get age(): number {
    return this.#clock.now() - this.#bornAt;
  }

  /** The age without the time that a test skipped. */
  get realAge(): number {
    return this.age - (this.#clock.skipped - this.#skippedAtBirth);
  }

  get latenessExcused(): boolean {
    return this.expired || this.disturbed || this.#clock.skipped !== this.#skippedAtBirth;
  }

  resolve(answer: Answer | Choice[]): void {
    if (!Array.isArray(answer) && answer.kind === 'message') this.shown ??= answer;
    this.settled = true;
    this.#resolve(answer);
  }

  fail(reason: string): void {
    if (this.settled) return;
    this.settled = true;
    this.#reject(new Unanswered(`${this.input.user.name}'s ${this.input.label} got no answer: ${reason}`));
  }
}
