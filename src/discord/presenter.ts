import { InteractionResponseType, MessageFlags, PermissionFlagsBits, type REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Reply, Request } from '../game/request.js';
import { translator } from '../i18n/catalogue.js';
import type { Painter } from '../workers/painter.js';
import type { Answer, Target } from './answer.js';
import {
  keepingPortrait,
  type Message,
  messageOf,
  pictureOf,
  plainly,
  withoutEmoji,
  withoutUpload,
} from './attachments.js';
import { modalOf } from './components.js';
import { faultsInMessage } from './failures.js';
import { LiveMessages } from './live-messages.js';
import { updatesInPlace } from './placement.js';
import { UpdateOrder } from './update-order.js';

/** Puts a reply before the player: in the right message, with its picture, and in plainer form if Discord refuses it. */
export class Presenter {
  private readonly updates = new UpdateOrder();
  /** What was lately put under each message. A click carries the controls that it was made on, which may be older. */
  private readonly controls = new LRUCache<string, object[]>({ max: 500, ttl: 15_000 });

  private readonly live: LiveMessages;

  constructor(
    rest: REST,
    private readonly painter: Painter,
  ) {
    this.live = new LiveMessages(rest);
  }

  async present(answer: Answer, request: Request, reply: Reply): Promise<void> {
    const { source, promised } = answer;
    const { screen, language } = reply;
    if (screen.form) {
      const apology = { ...reply, screen: { note: translator(language)('form-failed') } };
      // A form has to be the first answer.
      if (promised) return this.show(answer, 'private', apology);
      return answer
        .callback(InteractionResponseType.Modal, modalOf(screen.form, reply))
        .catch((error) => showPlainer(answer, 'private', apology, error));
    }
    if (await this.showFromAside(answer, reply)) return;
    const updated = source && updatesInPlace(source.flags.has(MessageFlags.Ephemeral), request, reply) ? source : null;
    const shown = updated
      ? this.updates.send(updated.id, (isLate) =>
          this.show(answer, 'in-place', reply, isLate ? undefined : updated.embeds[0]?.thumbnail?.url),
        )
      : this.showAnew(answer, reply);
    await Promise.all([shown, this.live.follow(answer, reply, updated?.id, shown)]);
  }

  /** A pick from a private menu moves the shared message on where it stands. Tells whether it could. */
  private async showFromAside(answer: Answer, reply: Reply): Promise<boolean> {
    const { live } = reply.screen;
    const shared = live && this.live.editable(live.key);
    if (!live?.picked || !shared || reply.refusal || !answer.source?.flags.has(MessageFlags.Ephemeral)) return false;
    const [isEdited] = await Promise.all([
      this.updates
        .send(shared.messageId, () => this.show(shared.answer, 'in-place', reply))
        .then(
          () => true,
          () => false,
        ),
      this.show(answer, 'in-place', { ...reply, screen: live.picked }),
    ]);
    return isEdited;
  }

  private async showAnew(answer: Answer, reply: Reply): Promise<void> {
    const { screen } = reply;
    // A private promise is kept as it was made, unless the screen is for others too.
    const isPrivate = screen.private ?? (answer.promised === 'private' && !screen.shared && !screen.ping);
    const target = isPrivate ? 'private' : 'public';
    await this.resetMenu(answer).catch((error) => showPlainer(answer, target, reply, error));
    await this.show(answer, target, reply);
  }

  /** A menu goes on showing its pick until its message is edited, and the same pick again then sends nothing. */
  private async resetMenu(answer: Answer): Promise<void> {
    if (!answer.interaction.isAnySelectMenu()) return;
    const { id, components } = answer.interaction.message;
    await this.updates.send(id, () =>
      answer.send('in-place', { body: { components: this.controls.get(id) ?? components }, files: [] }),
    );
  }

  private async show(answer: Answer, target: Target, reply: Reply, thumbnailUrl?: string): Promise<void> {
    const { screen } = reply;
    const kept = keepingPortrait(reply, thumbnailUrl);
    const canAttach = answer.interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
    const picture = canAttach && !kept ? pictureOf(screen) : undefined;
    let png: Buffer | null | undefined = picture && this.painter.ready(picture.subject);
    try {
      // Drawing and uploading could outlast Discord's three seconds, so the answer is promised first. A portrait that is
      // ready is small, and goes with the answer: discord.js would hold the edits that follow promises to 50 a second.
      if (!png && (picture || screen.file))
        [png] = await Promise.all([picture && this.painter.paint(picture.subject), answer.defer(target)]);
      const message = kept ? { body: kept, files: [] } : messageOf(reply, png);
      await answer.send(target, message);
      if (target === 'in-place' && answer.source) this.controls.set(answer.source.id, message.body.components);
    } catch (error) {
      await showPlainer(answer, target, reply, error, png);
    }
  }
}

/** Tries once more, without whatever Discord may have minded. Either way it throws the first failure, for the log. */
async function showPlainer(
  answer: Answer,
  target: Target,
  reply: Reply,
  error: unknown,
  png?: Buffer | null,
): Promise<never> {
  const faults = faultsInMessage(error);
  const hadUpload = answer.promised ? png || reply.screen.file : png && !faults;
  const tryWith = (message: Message, where = target): Promise<void> =>
    answer.send(where, message).catch(() => undefined);
  if (faults?.includes('emoji')) await tryWith(withoutEmoji(messageOf(reply, png)));
  else if (hadUpload) await tryWith(withoutUpload(reply));
  else if (faults) await tryWith(plainly(reply), target === 'in-place' ? 'private' : target);
  throw error;
}
