import { InteractionResponseType, MessageFlags, PermissionFlagsBits } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Reply, Request } from '../game/request.js';
import { translator } from '../i18n/catalogue.js';
import type { Painter } from '../workers/painter.js';
import type { Answer, Target } from './answer.js';
import {
  keepingPortrait,
  messageOf,
  type OutgoingMessage,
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
  private readonly live = new LiveMessages(this.updates);

  constructor(private readonly painter: Painter) {}

  async present(answer: Answer, request: Request, reply: Reply): Promise<void> {
    const { source, promised } = answer;
    const { screen, language } = reply;
    if (screen.form) {
      const apology = { ...reply, screen: { note: translator(language)('form-failed'), private: true } };
      // A form has to be the first answer.
      if (promised) return this.showAnew(answer, apology);
      return answer
        .callback(InteractionResponseType.Modal, modalOf(screen.form, reply))
        .catch((error) => showPlainer(answer, 'private', apology, error));
    }
    if (await this.showFromAside(answer, reply)) return;
    const updated = source && updatesInPlace(source.flags.has(MessageFlags.Ephemeral), request, reply) ? source : null;
    const shown = updated
      ? this.update(updated.id, answer, reply, updated.embeds[0]?.thumbnail?.url)
      : this.showAnew(answer, reply);
    await Promise.all([shown, this.live.follow(answer, reply, updated?.id, shown)]);
  }

  /** Puts another screen in the place of an answer that was given. */
  async replace(answer: Answer, reply: Reply): Promise<void> {
    await this.updates.send(await answer.messageId(), answer, async () => void (await answer.edit(messageOf(reply))));
  }

  private update(messageId: string, answer: Answer, reply: Reply, seen?: string): Promise<void> {
    return this.updates.send(messageId, answer, (thumbnail = seen) => this.show(answer, 'in-place', reply, thumbnail));
  }

  /** A pick from a private menu moves the shared message on where it stands. Tells whether it could. */
  private async showFromAside(answer: Answer, reply: Reply): Promise<boolean> {
    const { live } = reply.screen;
    const shared = live && this.live.editable(live.key);
    if (!live?.picked || !shared || reply.refusal || !answer.source?.flags.has(MessageFlags.Ephemeral)) return false;
    const [isEdited] = await Promise.all([
      this.update(shared.messageId, shared.answer, reply).then(
        () => true,
        () => false,
      ),
      this.update(answer.source.id, answer, { ...reply, screen: live.picked }),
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
    await this.updates.send(id, answer, () =>
      answer.send('in-place', { body: { components: this.controls.get(id) ?? components }, files: [] }),
    );
  }

  /** Returns the address of the thumbnail that the message then has. */
  private async show(answer: Answer, target: Target, reply: Reply, thumbnailUrl?: string): Promise<string | undefined> {
    const { screen } = reply;
    const kept = keepingPortrait(reply, thumbnailUrl);
    const canAttach = answer.interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
    const isSpared = screen.portrait?.isFamiliar && target !== 'in-place';
    const picture = canAttach && !kept && !isSpared ? pictureOf(screen) : undefined;
    let image: Buffer | null | undefined = picture && this.painter.ready(picture.subject);
    try {
      // Drawing and uploading could outlast Discord's three seconds, so the answer is promised first. A portrait that is
      // ready is small, and goes with the answer: discord.js would hold the edits that follow promises to 50 a second.
      if (!image && (picture || screen.file)) {
        // The edit that keeps a public promise notifies nobody. After any other promise, a ping is a message of its own.
        const promise = answer.defer(screen.ping ? undefined : target);
        [image] = await Promise.all([picture && this.painter.paint(picture.subject), promise]);
      }
      const message = kept ? { body: kept, files: [] } : messageOf(reply, image);
      await answer.send(target, message);
      if (target === 'in-place' && answer.source) this.controls.set(answer.source.id, message.body.components);
      return message.body.embeds[0]?.thumbnail?.url;
    } catch (error) {
      return showPlainer(answer, target, reply, error, image);
    }
  }
}

/** Tries once more, without whatever Discord may have minded. Either way it throws the first failure, for the log. */
async function showPlainer(
  answer: Answer,
  target: Target,
  reply: Reply,
  error: unknown,
  image?: Buffer | null,
): Promise<never> {
  const faults = faultsInMessage(error);
  const hadUpload = answer.promised ? image || reply.screen.file : image && !faults;
  const tryWith = (message: OutgoingMessage, where = target): Promise<void> =>
    answer.send(where, message).catch(() => undefined);
  if (faults?.includes('emoji')) await tryWith(withoutEmoji(messageOf(reply, image)));
  else if (hadUpload) await tryWith(withoutUpload(reply));
  else if (faults) await tryWith(plainly(reply), target === 'in-place' ? 'private' : target);
  throw error;
}
