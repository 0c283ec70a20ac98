import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';

const FILES = {
  title: 'DejaVuSerifCondensed-Bold',
  bold: 'DejaVuSansCondensed-Bold',
  plain: 'DejaVuSansCondensed',
} as const;

export type Face = keyof typeof FILES;

function pathOf(file: string): string {
  return createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`);
}

for (const [face, file] of Object.entries(FILES)) GlobalFonts.registerFromPath(pathOf(file), `arcanum-${face}`);

/** The plain face has the most glyphs, so it stands behind the others. The host's own fonts stand behind it. */
export function font(face: Face, size: number): string {
  return `${size}px "arcanum-${face}", "arcanum-plain"`;
}

const PROOF_SIZE = 24;
const proof = createCanvas(PROOF_SIZE, PROOF_SIZE).getContext('2d');
proof.font = font('plain', 16);

function pixelsOf(character: string): Buffer {
  proof.clearRect(0, 0, PROOF_SIZE, PROOF_SIZE);
  proof.fillText(character, 4, 18);
  return Buffer.from(proof.getImageData(0, 0, PROOF_SIZE, PROOF_SIZE).data);
}

/** The canvas cannot say whether any font has a character, but it draws all that none has as the same box. */
const BOX = pixelsOf('\u0378');
const known = new Map<string, boolean>();

function hasGlyph(character: string): boolean {
  const isKnown = known.get(character) ?? !pixelsOf(character).equals(BOX);
  known.set(character, isKnown);
  return isKnown;
}

/** Ornate letters turn plain, and symbols that no font has go. */
function substitute(character: string): string {
  if (hasGlyph(character)) return character;
  return /[\p{L}\p{N}]/u.test(character) ? character.normalize('NFKC') : '';
}

/** The letters and digits of a text that no font here has. */
export function missingLetters(text: string): string[] {
  const letters = [...new Set(text.match(/[\p{L}\p{N}]/gu))];
  return letters.filter((letter) => ![...substitute(letter)].every(hasGlyph));
}

/** Text as it can be drawn. It throws if a letter would be lost, since words serve better than such a picture. */
export function drawable(text: string): string {
  const tame = text
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(/[\p{C}\p{Variation_Selector}]/gu, '')
    .replace(/(\p{M})\p{M}+/gu, '$1');
  if (missingLetters(tame).length > 0) throw new Error('No font has the letters of a picture; see `arcanum doctor`');
  const drawn = [...tame].map(substitute).join('').replace(/ +/g, ' ').trim();
  return drawn === '' && tame.trim() !== '' ? '◇' : drawn;
}
