import { LRUCache } from 'lru-cache';
import { addOnsTo, addOnVersions, baseData, restOn } from '../db/add-ons.js';
import type { Database } from '../db/database.js';
import { storedData, storedHeadings, worldRevisions } from '../db/worlds.js';
import type { World, WorldHeading } from '../engine/world.js';
import { pool } from '../workers/pool.js';
import { type Base, BUNDLED, bundledDigest, bundledWorld } from '../world/bundled.js';
import { withDifference } from '../world/difference.js';
import type { Fault } from '../world/fault.js';
import { type Packed, packStored, type Stored } from '../world/stored.js';
import { Postponed } from './heavy-work.js';

/** Worlds differ in size a thousandfold, so the cache is bounded by their packed length. They take about seven times that. */
const MOST_CACHED_BYTES = 24_000_000;

/** An upload that this version cannot read is remembered too, as no world. */
interface Loaded {
  readonly world: World | undefined;
  readonly faults?: readonly Fault[];
}

/** The worlds that a server can play: the bundled ones and its own uploads, with its add-ons, and any given on the command line. */
export class Library {
  /** Where others would be held up, a server's own world that is not in memory is loaded on the pool, and `find` is `Postponed`. */
  isShared = false;
  /** These three go by the version of a world and the checksums of its add-ons. */
  private readonly cached = new LRUCache<string, Loaded>({ max: 5000, maxSize: MOST_CACHED_BYTES });
  private readonly loading = new Map<string, Promise<Loaded>>();
  /** A postponed request holds on to what was loaded for it, so that it ends even if the cache cannot hold it all. */
  private readonly held = new LRUCache<string, WeakRef<Loaded>>({ max: 1000 });
  /** The newest version of each bundled world that some server's add-ons were found to fit. */
  private readonly upgrades = new Map<string, Base>();

  constructor(
    private readonly db: Database,
    readonly local: readonly World[] = [],
  ) {}

  find(serverId: string, id: string, isViewing = true): World | undefined {
    return this.local.find((world) => world.id === id) ?? this.own(serverId, id, isViewing)?.world ?? bundledWorld(id);
  }

  /** Lists a server's worlds, and reads none of its uploads. */
  list(serverId: string): WorldHeading[] {
    const bundled = [...BUNDLED.keys()].flatMap((id) => bundledWorld(id) ?? []);
    const all = [...bundled, ...this.local, ...storedHeadings(this.db, serverId)];
    return all.filter(({ id }, index) => all.findIndex((world) => world.id === id) === index);
  }

  /** What keeps a server on an older version of a bundled world: the faults of its add-ons in the newest. */
  holdingBack(serverId: string): { world: string; faults: readonly Fault[] }[] {
    const behind = addOnVersions(this.db, serverId).filter(
      ({ world, digest }) => digest && BUNDLED.has(world) && digest !== bundledDigest(world),
    );
    return [...new Set(behind.map(({ world }) => world))].flatMap((world) => {
      const faults = this.own(serverId, world)?.faults;
      return faults ? [{ world, faults }] : [];
    });
  }

  /** A world as far as it is the server's own: an upload, or any world with add-ons. */
  private own(serverId: string, id: string, isViewing = true): Loaded | undefined {
    const { db } = this;
    const addOns = addOnVersions(db, serverId).filter(({ world }) => world === id);
    const digest = addOns[0]?.digest ?? undefined;
    const revision = BUNDLED.has(id)
      ? undefined
      : worldRevisions(db, serverId).find((stored) => stored.id === id)?.revision;
    if (revision === undefined && (digest === undefined || !BUNDLED.has(id))) return undefined;
    const key = [id, digest ?? `${serverId} ${revision}`, ...addOns.map(({ checksum }) => checksum)].join(' ');
    const loaded =
      this.cached.get(key) ??
      this.held.get(key)?.deref() ??
      this.load(key, { id, digest, addOns: addOnsTo(db, serverId, id) }, () =>
        revision === undefined ? baseData(db, digest ?? '') : this.dataOf(revision),
      );
    // This is written with the first move in the new version, so that no later release can take a hero back past it.
    const upgrade = loaded.faults ? undefined : this.upgrades.get(id);
    if (upgrade && upgrade.digest !== digest && !isViewing && !db.$client.readonly) restOn(db, serverId, id, upgrade);
    return loaded;
  }

  /** The data is read only when its turn comes, since a queue of them could fill the heap. */
  private load(key: string, parts: Omit<Stored, 'data'>, readData: () => string | undefined): Loaded {
    const stored = (): Stored => ({ ...parts, data: readData() });
    if (this.isShared) throw new Postponed(() => this.loading.get(key) ?? this.loadOnPool(key, parts.id, stored), true);
    return this.keep(key, parts.id, packStored(stored()));
  }

  private loadOnPool(key: string, id: string, stored: () => Stored): Promise<Loaded> {
    const loading = pool
      .run('world', stored)
      .then((packed) => this.keep(key, id, packed))
      .finally(() => this.loading.delete(key));
    this.loading.set(key, loading);
    return loading;
  }

  private dataOf(revision: number): string {
    return storedData(this.db, revision) ?? '{}';
  }

  private keep(key: string, id: string, { world, difference, size, upgrade, faults }: Packed): Loaded {
    const base = difference && bundledWorld(id);
    const loaded: Loaded = { world: base ? withDifference(base, difference) : world, faults };
    if (upgrade) this.upgrades.set(id, upgrade);
    this.cached.set(key, loaded, { size });
    this.held.set(key, new WeakRef(loaded));
    return loaded;
  }
}
