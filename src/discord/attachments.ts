import type { RawFile } from 'discord.js';
import type { Reply } from '../game/request.js';
import { translator } from '../i18n/catalogue.js';
import { block } from '../i18n/markup.js';
import { fileNameOf, formatOf } from '../pictures/files.js';
import type { Picture } from '../pictures/picture.js';
import { textMap } from '../pictures/text-map.js';
import { lines, paragraphs, type Screen } from '../screens/screen.js';
import { plain } from './markdown.js';
import { type Payload, payloadOf } from './payload.js';

/** A whole message. An update keeps the old picture unless it gives a list of attachments. */
export interface OutgoingMessage {
  readonly body: Payload & { readonly attachments?: { id: string; filename: string; description?: string }[] };
  readonly files: RawFile[];
}

const ALT_LENGTH = 1024;

/** A card's facts are in its screen's words already, but a map's paths are not. */
function inWords(screen: Screen): Screen {
  const subject = screen.picture?.subject;
  if (subject?.kind !== 'map') return screen;
  return { ...screen, text: paragraphs(screen.text, block(textMap(subject).join('\n'))) };
}

/** A message has one upload, so a picture takes a portrait's place. */
export function pictureOf({ picture, portrait }: Screen): Screen['picture'] {
  return picture ?? portrait;
}

function illustrated(reply: Reply, subject: Picture): Payload {
  const payload = payloadOf({ ...reply.screen, ...reply.screen.picture?.beside }, reply);
  const slot = {
    [subject.kind === 'portrait' ? 'thumbnail' : 'image']: { url: `attachment://${fileNameOf(subject)}` },
  };
  return { ...payload, embeds: payload.embeds.map((embed) => ({ ...embed, ...slot })) };
}

/** The update for a message that already shows the reply's portrait. It lists no attachments, and so keeps them. */
export function keepingPortrait(reply: Reply, thumbnailUrl = ''): Payload | undefined {
  const subject = pictureOf(reply.screen)?.subject;
  const isShown = subject?.kind === 'portrait' && thumbnailUrl.includes(fileNameOf(subject));
  return isShown ? illustrated(reply, subject) : undefined;
}

export function messageOf(reply: Reply, image: Buffer | null = null): OutgoingMessage {
  const { file } = reply.screen;
  const picture = pictureOf(reply.screen);
  if (picture && image) {
    const name = fileNameOf(picture.subject);
    const attachments = [{ id: '0', filename: name, description: plain(picture.alt, ALT_LENGTH) }];
    return {
      body: { ...illustrated(reply, picture.subject), attachments },
      files: [{ name, data: image, contentType: `image/${formatOf(picture.subject)}` }],
    };
  }
  const attachments = file ? [{ id: '0', filename: file.name }] : [];
  return {
    body: { attachments, ...payloadOf(inWords(reply.screen), reply) },
    files: file ? [{ name: file.name, data: file.bytes }] : [],
  };
}

/** What to say when Discord did not take the upload. A file has no other form, unless the screen has words of its own. */
export function withoutUpload(reply: Reply): OutgoingMessage {
  const { screen, language } = reply;
  const isLost = screen.file && !screen.text;
  return messageOf({
    ...reply,
    screen: isLost ? { note: translator(language)('upload-failed') } : { ...screen, file: undefined },
  });
}

/** The same message, for when Discord does not know an emoji on one of its controls. */
export function withoutEmoji({ body, files }: OutgoingMessage): OutgoingMessage {
  const components = JSON.parse(JSON.stringify(body.components, (key, value) => (key === 'emoji' ? undefined : value)));
  return { body: { ...body, components }, files };
}

/** A screen as nothing but words, for when Discord has refused it for a reason that cannot be mended here. */
export function plainly(reply: Reply): OutgoingMessage {
  const { note, title, text, fields = [], ping } = reply.screen;
  const parts = [note, title, text, ...fields.map((field) => lines(field.name, field.text))];
  return messageOf({
    ...reply,
    screen: { note: paragraphs(translator(reply.language)('shown-plainly'), ...parts), ping },
  });
}
