import { hash } from 'node:crypto';
import type { Picture } from './picture.js';

/** As a PNG, a large map has four times the bytes and takes five times as long. The others have clear corners. */
export function formatOf({ kind }: Picture): 'jpeg' | 'png' {
  return kind === 'map' ? 'jpeg' : 'png';
}

/** A portrait is named for what it shows, so that a message tells which one it has. */
export function fileNameOf(picture: Picture): string {
  return `${picture.kind === 'portrait' ? hash('sha1', JSON.stringify(picture)) : picture.kind}.${formatOf(picture)}`;
}

/** Where the build leaves a portrait of a bundled world. Running from source, there are none. */
export function drawnAhead(fileName: string): URL {
  return new URL(`../portraits/${fileName}`, import.meta.url);
}
