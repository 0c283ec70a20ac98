import { LRUCache } from 'lru-cache';
import type { Database } from '../db/database.js';
import { storedWorld, worldRevisions } from '../db/worlds.js';
import type { World } from '../engine/world.js';
import { BUNDLED, bundledWorld } from '../world/bundled.js';
import { readStored } from '../world/check.js';

/** Worlds differ in size a thousandfold, so the cache is bounded by the length of their stored JSON. */
const MOST_CACHED_CHARACTERS = 32_000_000;

/** The worlds that a server can play: the bundled ones, its own uploads, and any given on the command line. */
export class Library {
  /** By revision. */
  private readonly uploads = new LRUCache<number, World>({ max: 1000, maxSize: MOST_CACHED_CHARACTERS });

  constructor(
    private readonly db: Database,
    private readonly local: readonly World[] = [],
  ) {}

  find(serverId: string, id: string): World | undefined {
    return this.local.find((world) => world.id === id) ?? bundledWorld(id) ?? this.upload(serverId, id);
  }

  all(serverId: string): World[] {
    const others = [...this.local, ...worldRevisions(this.db, serverId)].map(({ id }) => id);
    return [...new Set([...BUNDLED.keys(), ...others])].flatMap((id) => this.find(serverId, id) ?? []);
  }

  private upload(serverId: string, id: string): World | undefined {
    const revision = worldRevisions(this.db, serverId).find((stored) => stored.id === id)?.revision;
    if (revision === undefined) return undefined;
    const cached = this.uploads.get(revision);
    if (cached) return cached;
    const json = storedWorld(this.db, revision)?.data ?? '{}';
    const world = readStored(json);
    if (world) this.uploads.set(revision, world, { size: json.length });
    return world;
  }
}
