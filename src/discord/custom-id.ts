import { crc32 } from 'node:zlib';
import { COMMANDS } from '../features/list.js';
import { MANIFEST } from '../game/manifest.js';
import type { ButtonOrigin, Request } from '../game/request.js';
import type { Control } from '../screens/screen.js';

export const ID_LENGTH = 100;

/** Marks the ids that this release makes. What another release's say is never acted on, so commands can change freely. */
const RELEASE = `${(crc32(MANIFEST.version) % 36 ** 2).toString(36)}.`;

/** The one exception: the command behind the buttons of a Play message. */
const LASTING = 'door';

/**
 * A component's id is `release.serial|owner|stamp|command|argument|…`, and so needs no memory to be understood.
 * The serial keeps ids unique within a message. A menu's id stops after the stamp, and each value has the rest.
 * Arguments go in the order of the command's options.
 */
export function encodeOrigin(serial: number, { owner, stamp }: ButtonOrigin): string {
  return `${RELEASE}${serial}|${owner ?? ''}|${stamp}`;
}

function optionNames(command: string): string[] {
  return Object.keys(COMMANDS.get(command)?.options ?? {});
}

export function encodeControl({ command, args }: Control): string {
  const values = optionNames(command).map((name) =>
    String(args?.[name] ?? '')
      .replaceAll('%', '%p')
      .replaceAll('|', '%b'),
  );
  return [command, ...values].join('|').replace(/\|+$/, '');
}

interface Click extends NonNullable<Request['click']> {
  readonly command: string;
  readonly args: Record<string, string>;
}

export function decodeClick(id: string): Click {
  const [, owner, stamp = '', command = '', ...values] = id.split('|');
  if (!id.startsWith(RELEASE) && command !== LASTING)
    return { owner: null, stamp, command: 'look', args: {}, isOutdated: true };
  const args: Record<string, string> = {};
  for (const [index, name] of optionNames(command).entries()) {
    const value = values[index];
    if (value) args[name] = value.replace(/%[pb]/g, (sign) => (sign === '%p' ? '%' : '|'));
  }
  return { owner: owner || null, stamp, command, args };
}

/** A DM belongs to no server, so its buttons carry the server in place of a stamp. */
export function dmOrigin(userId: string, serverId: string): ButtonOrigin {
  return { owner: userId, stamp: serverId };
}
