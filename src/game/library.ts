import { LRUCache } from 'lru-cache';
import type { Database } from '../db/database.js';
import { revisionsWithoutHeading, storedData, storedHeadings, storeHeading, worldRevisions } from '../db/worlds.js';
import type { World, WorldHeading } from '../engine/world.js';
import { pool } from '../workers/pool.js';
import { BUNDLED, bundledWorld } from '../world/bundled.js';
import { type PackedWorld, pack, packedSize, unpack } from '../world/packing.js';
import { readHeading, readStored } from '../world/stored.js';
import { Postponed } from './heavy-work.js';

/** Worlds differ in size a thousandfold, so the cache is bounded by their packed length. They take about seven times that. */
const MOST_CACHED_BYTES = 24_000_000;

/** An upload that this version cannot read is remembered too, as no world. */
interface Loaded {
  readonly world: World | undefined;
}

/** The worlds that a server can play: the bundled ones, its own uploads, and any given on the command line. */
export class Library {
  /** Where others would be held up, an upload that is not in memory is loaded on the pool, and `find` is `Postponed`. */
  isShared = false;
  /** These three go by revision. */
  private readonly cached = new LRUCache<number, Loaded>({ max: 1000, maxSize: MOST_CACHED_BYTES });
  private readonly loading = new Map<number, Promise<Loaded>>();
  /** A postponed request holds on to what was loaded for it, so that it ends even if the cache cannot hold it all. */
  private readonly held = new LRUCache<number, WeakRef<Loaded>>({ max: 1000 });

  constructor(
    private readonly db: Database,
    readonly local: readonly World[] = [],
  ) {}

  find(serverId: string, id: string): World | undefined {
    return this.local.find((world) => world.id === id) ?? bundledWorld(id) ?? this.upload(serverId, id);
  }

  /** Lists a server's worlds, and reads none of its uploads. */
  list(serverId: string): WorldHeading[] {
    const bundled = [...BUNDLED.keys()].flatMap((id) => this.find(serverId, id) ?? []);
    const all = [...bundled, ...this.local, ...storedHeadings(this.db, serverId)];
    return all.filter(({ id }, index) => all.findIndex((world) => world.id === id) === index);
  }

  /** Notes the names of uploads that release 0.1.0 stored, which kept them only inside the world. */
  catalogue(): void {
    for (const revision of revisionsWithoutHeading(this.db))
      storeHeading(this.db, revision, readHeading(this.dataOf(revision)));
  }

  private upload(serverId: string, id: string): World | undefined {
    const revision = worldRevisions(this.db, serverId).find((stored) => stored.id === id)?.revision;
    if (revision === undefined) return undefined;
    const loaded = this.cached.get(revision) ?? this.held.get(revision)?.deref();
    if (loaded) return loaded.world;
    if (this.isShared) throw new Postponed(() => this.load(revision), true);
    const world = readStored(this.dataOf(revision));
    return this.keep(revision, world, world && pack(world)).world;
  }

  private load(revision: number): Promise<Loaded> {
    const loading =
      this.loading.get(revision) ??
      pool
        .run('world', () => this.dataOf(revision))
        .then(async (packed) => this.keep(revision, packed && (await unpack(packed)), packed))
        .finally(() => this.loading.delete(revision));
    this.loading.set(revision, loading);
    return loading;
  }

  private dataOf(revision: number): string {
    return storedData(this.db, revision) ?? '{}';
  }

  private keep(revision: number, world: World | undefined, packed: PackedWorld | undefined): Loaded {
    const loaded = { world };
    this.cached.set(revision, loaded, { size: packed ? packedSize(packed) : 1 });
    this.held.set(revision, new WeakRef(loaded));
    return loaded;
  }
}
