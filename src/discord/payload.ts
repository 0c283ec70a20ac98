import type { APIAllowedMentions, APIEmbed, APIEmbedField } from 'discord.js';
import type { ButtonOrigin } from '../game/request.js';
import type { Field, Screen } from '../screens/screen.js';
import { componentsOf } from './components.js';
import { fitted, plain, toMarkdown } from './markdown.js';

const MOST = {
  content: 2000,
  title: 256,
  description: 4096,
  fieldName: 256,
  fieldValue: 1024,
  fields: 25,
  footer: 300,
  embed: 6000,
};

/** A description keeps at least this much when fields compete with it for room. */
const LEAST_DESCRIPTION = 1500;

export interface Payload {
  readonly content: string;
  readonly embeds: APIEmbed[];
  readonly components: ReturnType<typeof componentsOf>;
  readonly allowed_mentions: APIAllowedMentions;
}

/** Discord refuses a blank heading or message, but takes this. */
const BLANK = '\u200b';

/** A field that is too long runs on, line by line, under blank headings. */
function splitField({ name, text, inline }: Field): APIEmbedField[] {
  const whole = toMarkdown(text);
  const values = whole.length <= MOST.fieldValue ? [whole] : [];
  if (values.length === 0) {
    for (const line of text.split('\n').map((part) => fitted(part, MOST.fieldValue))) {
      const last = values.at(-1);
      if (last !== undefined && last.length + line.length < MOST.fieldValue)
        values[values.length - 1] = `${last}\n${line}`;
      else values.push(line);
    }
  }
  return values
    .filter((value) => value.trim() !== '')
    .map((value, index) => ({
      name: (index === 0 && fitted(name, MOST.fieldName).trim()) || BLANK,
      value,
      inline: inline || undefined,
    }));
}

function embedOf({ title = '', text = '', fields = [], footer = '', colour }: Screen): APIEmbed | undefined {
  const heading = fitted(title, MOST.title).trim();
  const footnote = plain(footer, MOST.footer);
  const whole = fitted(text, MOST.description);
  const reserved = Math.min(LEAST_DESCRIPTION, whole.length);
  let room = MOST.embed - heading.length - footnote.length;
  const kept: APIEmbedField[] = [];
  for (const field of fields.flatMap(splitField).slice(0, MOST.fields)) {
    const size = field.name.length + field.value.length;
    if (size > room - reserved) break;
    kept.push(field);
    room -= size;
  }
  const description = whole.length <= room ? whole : fitted(text, room);
  const embed: APIEmbed = { color: colour };
  if (heading) embed.title = heading;
  if (description.trim()) embed.description = description;
  if (kept.length > 0) embed.fields = kept;
  if (footnote) embed.footer = { text: footnote };
  return embed.title || embed.description || embed.fields ? embed : undefined;
}

/** A screen as a message: escaped, within Discord's limits, and able to notify only the one user that it names. */
export function payloadOf(screen: Screen, origin: ButtonOrigin): Payload {
  const mention = screen.ping ? `<@${screen.ping}> ` : '';
  const embed = embedOf(screen);
  const content = screen.note ? mention + fitted(screen.note, MOST.content - mention.length) : mention;
  return {
    content: embed || content.trim() ? content : BLANK,
    embeds: embed ? [embed] : [],
    components: componentsOf(screen.rows ?? [], origin),
    allowed_mentions: screen.ping ? { parse: [], users: [screen.ping] } : { parse: [] },
  };
}
