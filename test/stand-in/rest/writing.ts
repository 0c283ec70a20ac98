import { type APIAllowedMentions, MessageFlags } from 'discord.js';
import type { Channel } from '../channel.js';
import { ApiError, invalidField, refuseProblems } from '../errors.js';
import { Message, type StoredFile } from '../message.js';
import type { Platform } from '../platform.js';
import { type Fields, inspect, isFields } from '../rules/inspection.js';
import { findPings } from '../rules/mentions.js';
import { checkMessage, EMPTY_MESSAGE } from '../rules/message.js';
import type { User } from '../user.js';
import type { Body } from './body.js';

const { Ephemeral, IsComponentsV2, Loading } = MessageFlags;

type PlannedFile = Pick<StoredFile, 'name' | 'bytes' | 'description'>;

export function fieldsOf(json: unknown): Fields {
  if (isFields(json)) return json;
  throw invalidField('', 'must be an object');
}

/** Only a message that answers someone's interaction has an invoker, and only such a one can be ephemeral. */
export function createMessage(platform: Platform, channel: Channel, body: Body, invoker?: User): Message {
  const message = new Message(channel, invoker);
  message.flags = Number(fieldsOf(body.json).flags) & Ephemeral;
  if (message.ephemeral && !invoker) throw invalidField('flags', 'cannot make a channel message ephemeral');
  write(platform, message, body);
  const allowed = fieldsOf(body.json).allowed_mentions as APIAllowedMentions | undefined;
  message.pings = findPings(message.content, allowed, invoker !== undefined);
  channel.add(message);
  return message;
}

/** An edit notifies nobody, and neither does the one that fills in a deferred reply. */
export function editMessage(platform: Platform, message: Message, body: Body): void {
  const { loading } = message;
  write(platform, message, body);
  message.pings = [];
  message.picks.clear();
  if (!loading && !isMenuReset(body)) message.edits += 1;
}

/** An edit that holds only the controls clears a menu's pick. It is no answer, and is not counted as an edit. */
export function isMenuReset({ json }: Body): boolean {
  return Object.keys(fieldsOf(json)).join() === 'components';
}

export function existing(message: Message | undefined): Message {
  if (message && !message.deleted) return message;
  throw new ApiError('unknownMessage', { excused: message !== undefined && !message.deletedByBot });
}

/** Lays the body over what the message holds, judges the result, and changes nothing unless it passes. */
function write(platform: Platform, message: Message, body: Body): void {
  const patch = fieldsOf(body.json);
  const files = planFiles(message, patch.attachments, body);
  const { content, embeds, components } = message;
  const merged = { content, embeds, components, ...patch, flags: patch.flags ?? message.flags & ~Loading };
  const flags = Number(merged.flags);
  if (message.flags & IsComponentsV2 & ~flags) throw invalidField('flags', 'cannot take the V2 flag away');
  const names = files.map(({ name }) => name);
  const problems = checkMessage(merged, names);
  if (
    [...platform.unknownEmoji].some((name) =>
      JSON.stringify(merged.components ?? []).includes(JSON.stringify({ name })),
    )
  )
    problems.push({ path: 'components.emoji', message: 'Invalid emoji' });
  if (problems[0]?.message === EMPTY_MESSAGE) throw new ApiError('emptyMessage');
  refuseProblems(problems);

  message.content = (merged.content ?? '').trim();
  message.embeds = merged.embeds ?? [];
  message.components = merged.components ?? [];
  message.flags = (flags & ~Ephemeral) | (message.flags & Ephemeral);
  message.files = files.map((file) =>
    'id' in file ? file : platform.storeFile(file.name, file.bytes, file.description),
  );
}

/** A given `attachments` list names every old file that stays; without one they all do. */
function planFiles(message: Message, attachments: unknown, { uploads }: Body): (StoredFile | PlannedFile)[] {
  if (attachments === undefined) return [...message.files, ...uploads];
  const kept: StoredFile[] = [];
  const added = new Map<string, PlannedFile>(uploads.map((upload) => [upload.slot, upload]));
  const problems = inspect((check) => {
    const ids = new Set<unknown>();
    for (const [index, value] of check.list('attachments', attachments, 0, 10).entries()) {
      const path = `attachments.${index}`;
      const entry = check.object(path, value);
      const id = String(entry.id);
      const description = check.text(`${path}.description`, entry.description, 0, 1024) || undefined;
      const [upload, old] = [added.get(id), message.files.find((file) => file.id === id)];
      if (typeof entry.id !== 'string') check.fail(`${path}.id`, 'must be a string');
      check.unique(`${path}.id`, id, ids);
      if (upload) added.set(id, { name: String(entry.filename ?? upload.name), bytes: upload.bytes, description });
      else if (old) kept.push(old);
      else check.fail(`${path}.id`, 'matches no file');
    }
  });
  refuseProblems(problems);
  return [...kept, ...added.values()];
}
