import { type APIMessage, RESTJSONErrorCodes as Codes, REST, Routes, version } from 'discord.js';
import { messageOf, type OutgoingMessage, pictureOf } from '../discord/attachments.js';
import { restOptions } from '../discord/client.js';
import { faultsInMessage } from '../discord/failures.js';
import { causeOf, showsUpload } from '../discord/self-check/evidence.js';
import { chunks } from '../engine/numbers.js';
import { MANIFEST } from '../game/manifest.js';
import type { Translator } from '../i18n/catalogue.js';
import { control } from '../screens/controls.js';
import type { Screen } from '../screens/screen.js';
import { Painter } from '../workers/painter.js';
import { sampleEmoji, sampleScreens } from './samples.js';
import { type Settings, tokenOf } from './settings.js';

const BUTTONS_A_MESSAGE = 25;

type Step = 'send' | 'edit' | 'delete';
type Remedy = 'channel' | 'access' | 'rights' | 'automod' | 'large' | 'bug' | 'later';

const REMEDIES = new Map<unknown, Remedy>([
  [Codes.UnknownChannel, 'channel'],
  [Codes.CannotSendMessagesInNonTextChannel, 'channel'],
  [Codes.MissingAccess, 'access'],
  [Codes.MissingPermissions, 'rights'],
  [Codes.MessageWasBlockedByAutomaticModeration, 'automod'],
  [Codes.RequestEntityTooLarge, 'large'],
]);

interface Failure {
  readonly step: Step;
  readonly error: unknown;
}

/** Sends a message, edits it and deletes it. What is sent is always deleted, if Discord allows it. */
async function roundTrip(rest: REST, channel: string, message: OutgoingMessage): Promise<Failure | APIMessage> {
  const attempt = (step: Step, request: Promise<unknown>): Promise<Failure | APIMessage> =>
    request.then(
      (answer) => answer as APIMessage,
      (error) => ({ step, error }),
    );
  const sent = await attempt('send', rest.post(Routes.channelMessages(channel), message));
  if ('step' in sent) return sent;
  const route = Routes.channelMessage(channel, sent.id);
  const edited = await attempt('edit', rest.patch(route, message));
  return attempt(
    'delete',
    rest.delete(route).then(() => edited),
  );
}

/** Tries the bot's real messages in a channel, prints a line for each, and gives the number that failed. */
export async function liveCheck(t: Translator, settings: Settings, channel: string): Promise<number> {
  const rest = new REST({ retries: 0, ...restOptions(settings.DISCORD_API_URL) }).setToken(tokenOf(settings));
  const plainly = (screen: Screen): OutgoingMessage =>
    messageOf({ screen, language: t.language, owner: '0', stamp: '' });
  let faults = 0;
  const complain = (text: string): false => {
    console.log(`✗ ${text}`);
    faults += 1;
    return false;
  };
  const report = (name: string, { step, error }: Failure): false => {
    const remedy = REMEDIES.get(Object(error).code) ?? (faultsInMessage(error) ? 'bug' : 'later');
    return complain(`${t(`live-${step}-refused`, { name, cause: causeOf(error) })} ${t(`live-remedy-${remedy}`)}`);
  };
  const tryOut = async (name: string, message: OutgoingMessage): Promise<boolean> => {
    const outcome = await roundTrip(rest, channel, message);
    if ('step' in outcome) return report(name, outcome);
    if (outcome.embeds.length < message.body.embeds.length) return complain(t('live-no-embed', { name }));
    if (message.files.length > 0 && !showsUpload(outcome)) return complain(t('live-no-file', { name }));
    console.log(`✓ ${name}`);
    return true;
  };
  /** Halves a refused set until the emoji at fault stands alone. */
  const tryEmoji = async (some: readonly string[]): Promise<void> => {
    const buttons = some.map((emoji) => ({ ...control('help', '·'), emoji, disabled: true }));
    const outcome = await roundTrip(rest, channel, plainly({ note: t('live-emoji'), rows: [buttons] }));
    const points =
      some.length === 1
        ? [...some.join('')].map((sign) => ` U+${sign.codePointAt(0)?.toString(16).toUpperCase()}`)
        : [];
    if (!('step' in outcome)) console.log(`✓ ${some.join(' ')}`);
    else if (some.length === 1 || !faultsInMessage(outcome.error)?.includes('emoji'))
      report(some.join(' ') + points.join(''), outcome);
    else for (const half of chunks(some, Math.ceil(some.length / 2))) await tryEmoji(half);
  };

  console.log(
    t('live-heading', { version: MANIFEST.version, library: version, system: `${process.platform} ${process.arch}` }),
  );
  // What keeps a line of text or a bare embed out would keep everything out.
  if (!(await tryOut(t('live-text'), plainly({ note: t('live-text') })))) return faults;
  if (!(await tryOut(t('live-embed'), plainly({ text: t('live-embed') })))) return faults;
  const painter = new Painter(() => {}, { portrait: 30_000, other: 30_000 });
  for (const { name, reply } of await sampleScreens(t.language)) {
    const subject = pictureOf(reply.screen)?.subject;
    const image = subject && (await painter.paint(subject));
    if (image === null) complain(t('live-undrawn', { name }));
    else await tryOut(subject ? `${name} (${subject.kind})` : name, messageOf(reply, image));
  }
  for (const some of chunks(sampleEmoji(), BUTTONS_A_MESSAGE)) await tryEmoji(some);
  return faults;
}
