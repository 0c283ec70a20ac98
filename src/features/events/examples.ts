import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { WorldHeading } from '../../engine/world.js';
import type { AddOnFile } from '../../world/add-ons/join.js';

const FOLDER = new URL('../../../events/', import.meta.url);

type Example = AddOnFile & WorldHeading & { readonly world: string };

let examples: Example[] | undefined;

/** The events that ship with the game. */
export function exampleEvents(): Example[] {
  examples ??= readdirSync(FOLDER).map((file) => {
    const bytes = readFileSync(new URL(file, FOLDER));
    const { id, name, description, extends: world } = parse(bytes.toString());
    return { id, name, description, world, file, bytes };
  });
  return examples;
}
