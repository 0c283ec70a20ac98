import { readdirSync, readFileSync } from 'node:fs';
import { IN_MEMORY } from '../db/database.js';
import { FEATURES } from '../features/list.js';
import { Game } from '../game/game.js';
import { errorsOnly } from '../game/log.js';
import type { Arguments, Reply } from '../game/request.js';
import { openDatabase } from '../upgrades/index.js';
import { BUNDLED, bundledBase } from '../world/bundled.js';

/** A short game that meets every kind of screen and picture. */
const STEPS: readonly (readonly [string, Arguments?])[] = [
  ['look'],
  ['hero create', { race: 'human' }],
  ['talk', { npc: 'warden-maren' }],
  ['shop'],
  ['inventory'],
  ['hero show'],
  ['today'],
  ['war'],
  ['relic reliquary'],
  ['market browse'],
  ['go', { to: 'burnt-mill' }],
  ['map'],
  ['engarde'],
  ['attack', { target: 'fallen-shaman' }],
  ['nim start', { rules: 'nim' }],
  ['help'],
  ['admin setup'],
  ['admin stats'],
  ['privacy export'],
];

export interface Sample {
  readonly name: string;
  readonly reply: Reply;
}

/** Screens from a game of their own, in memory, so that they hold nothing of any member's. */
export async function sampleScreens(locale: string): Promise<Sample[]> {
  const db = openDatabase(IN_MEMORY);
  const game = new Game({ features: FEATURES, db, log: errorsOnly, frontEnd: 'discord' });
  const sender = { server: { id: '0', name: 'Arcanum' }, user: { id: '0', name: 'Ann', handle: 'ann' }, admin: true };
  const samples: Sample[] = [];
  for (const [command, args = {}] of STEPS) {
    const reply = await game.respond({ ...sender, locale, command, args });
    // Nobody has this id, so a press in the moment before a message is deleted does nothing.
    if (reply) samples.push({ name: `/${command}`, reply: { ...reply, owner: '0' } });
  }
  db.$client.close();
  return samples;
}

const QUOTED_EMOJI =
  /(?<=["'])(?:\p{Extended_Pictographic}|[\d#*]\uFE0F?\u20E3)(?:\uFE0F|\u200D\p{Extended_Pictographic})*(?=["'])/gu;

/** Every emoji that stands alone in the program or a bundled world, and so all that a button can have. */
export function sampleEmoji(): string[] {
  const program = new URL('../', import.meta.url);
  const code = readdirSync(program, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.[jt]s$/.test(file))
    .map((file) => readFileSync(new URL(file, program), 'utf8'));
  const worlds = [...BUNDLED.keys()].map((id) => bundledBase(id).data);
  return [...new Set([...code, ...worlds].flatMap((text) => text.match(QUOTED_EMOJI) ?? []))];
}
