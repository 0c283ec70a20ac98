import { and, eq } from 'drizzle-orm';
import type { Hero } from '../../db/heroes.js';
import type { Collected } from '../../engine/achievements/career.js';
import type { GameState } from '../../engine/game-state.js';
import { enshrine, familiesOf } from '../../engine/goods/reliquary.js';
import type { Family, Relic } from '../../engine/world.js';
import type { Context } from '../../game/context.js';
import { type Owner, raiseTally } from '../../game/members/tallies.js';
import { grantTitle, titlesOf } from '../../game/members/titles.js';
import type { ServerContext } from '../../game/server-context.js';
import type { CardFrame } from '../../pictures/picture.js';
import { enshrined } from './tables.js';

/** One family in a player's reliquary. */
export interface Shrine {
  readonly family: Family;
  readonly relics: readonly Relic[];
  readonly missing: readonly Relic[];
}

export interface Collection {
  readonly pieces: ReadonlySet<string>;
  readonly shrines: readonly Shrine[];
}

export function collectionOf(context: ServerContext, { playerId, world }: Required<Owner>): Collection {
  const rows = context.db
    .select({ relic: enshrined.relic })
    .from(enshrined)
    .where(and(eq(enshrined.playerId, playerId), eq(enshrined.world, world)))
    .all();
  const pieces = new Set(rows.map(({ relic }) => relic));
  const shrines = familiesOf(context.worldWithId(world)).map((shrine) => ({
    ...shrine,
    missing: shrine.relics.filter(({ id }) => !pieces.has(id)),
  }));
  return { pieces, shrines };
}

export function missingFrom({ shrines }: Collection): string[] {
  return shrines.flatMap(({ missing }) => missing.map(({ id }) => id));
}

function finishedIn({ shrines }: Collection): Shrine[] {
  return shrines.filter(({ missing }) => missing.length === 0);
}

export function collected(context: ServerContext, owner: Required<Owner>): Collected {
  const collection = collectionOf(context, owner);
  return { relics: [...collection.pieces], families: finishedIn(collection).map(({ family }) => family.id) };
}

/** The first grades in the bag that the reliquary lacks. A higher one is given up only by its own name. */
export function readyToEnshrine(collection: Collection, { player }: GameState): string[] {
  return missingFrom(collection).filter((id) => id in player.inventory);
}

/** Enshrines the items, and returns the families that they finish. */
export function addToReliquary(context: Context, items: readonly string[]): Family[] {
  const { db, server, hero, now } = context;
  const { pieces, shrines } = collectionOf(context, hero);
  let relics: string[] = [];
  context.custody.move(hero, 'enshrine', (turn) => {
    relics = enshrine(turn, pieces, items);
  });
  const owner = { playerId: hero.playerId, serverId: server.id, world: hero.world };
  for (const relic of relics)
    db.insert(enshrined)
      .values({ ...owner, relic, at: now })
      .run();
  raiseTally(context, hero, 'enshrined', relics.length);
  const finished = shrines.filter(
    ({ missing }) => missing.length > 0 && missing.every(({ id }) => relics.includes(id)),
  );
  for (const { family } of finished) {
    if (family.title) grantTitle(context, hero, family.title);
    raiseTally(context, hero, 'families');
  }
  return finished.map(({ family }) => family);
}

/** The frame of the finished family whose title the player wears, or else of the last in the world's order. */
export function cardFrame(context: ServerContext, hero: Hero): CardFrame | undefined {
  const finished = finishedIn(collectionOf(context, hero));
  const worn = titlesOf(context.db, hero.playerId).find((row) => row.worn)?.title;
  const shrine = finished.find(({ family }) => family.title === worn) ?? finished.at(-1);
  if (!shrine) return undefined;
  const icons = shrine.relics.map(iconOf);
  return { colour: shrine.family.colour, icons, gems: finished.map(({ family }) => family.colour) };
}

export function iconOf({ icon }: Relic): string {
  return icon ?? 'cut-diamond';
}

/** The relics that the player's reliquary still lacks. */
export function uncollected(context: Context): string[] {
  return context.world.relics.size > 0 ? missingFrom(collectionOf(context, context.hero)) : [];
}
