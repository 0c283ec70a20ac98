import { COMMANDS } from '../features/list.js';
import type { ButtonOrigin } from '../game/request.js';
import type { Control } from '../screens/screen.js';

export const ID_LENGTH = 100;

/**
 * A component's id is `serial|owner|stamp|command|argument|…`, and so needs no memory to be understood.
 * The serial keeps ids unique within a message. A menu's id stops after the stamp, and each value has the rest.
 * Arguments go in the order of the command's options, so a new option belongs at the end of them.
 */
export function encodeOrigin(serial: number, { owner, stamp }: ButtonOrigin): string {
  return `${serial}|${owner ?? ''}|${stamp}`;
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

export interface Click extends ButtonOrigin {
  readonly command: string;
  readonly args: Record<string, string>;
}

export function decodeClick(id: string): Click {
  const [, owner, stamp = '', command = '', ...values] = id.split('|');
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
