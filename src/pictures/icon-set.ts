import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

interface IconSet {
  width: number;
  icons: Record<string, { body: string }>;
}

let set: IconSet | undefined;

/** The icons of game-icons.net. They take six megabytes, so they are read only when needed. */
export function iconSet(): IconSet {
  const file = '@iconify-json/game-icons/icons.json';
  const loaded: IconSet = set ?? JSON.parse(readFileSync(createRequire(import.meta.url).resolve(file), 'utf8'));
  set = loaded;
  return loaded;
}

export function isIcon(name: string): boolean {
  return Object.hasOwn(iconSet().icons, name);
}
