import type { Database } from '../db/database.js';
import { storedWorld, worldRevisions } from '../db/worlds.js';
import type { World } from '../engine/world.js';
import { BUNDLED, bundledWorld } from '../world/bundled.js';
import { readStored } from '../world/check.js';

const MOST_CACHED = 50;

/** The worlds that a server can play: the bundled ones, its own uploads, and any given on the command line. */
export class Library {
  /** By revision, least recently used first. */
  private readonly uploads = new Map<number, World>();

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
    const world = this.uploads.get(revision) ?? readStored(storedWorld(this.db, revision)?.data ?? '{}');
    this.uploads.delete(revision);
    if (world) this.uploads.set(revision, world);
    for (const oldest of this.uploads.keys()) if (this.uploads.size > MOST_CACHED) this.uploads.delete(oldest);
    return world;
  }
}
