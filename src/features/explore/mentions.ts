import { eq } from 'drizzle-orm';
import type { Database } from '../../db/database.js';
import type { Hero } from '../../db/heroes.js';
import { UNSEEN } from '../../engine/places/actions.js';
import { mentions } from './tables.js';

const MOST_KEPT = 3;

export function mentioned(db: Database, hero: Hero): string[] {
  return db.select().from(mentions).where(eq(mentions.heroId, hero.id)).get()?.things ?? [];
}

export function mention(db: Database, hero: Hero, ids: readonly string[]): void {
  if (ids.length === 0 || ids.includes(UNSEEN)) return;
  const earlier = mentioned(db, hero);
  const things = [...new Set([...ids, ...earlier])].slice(0, MOST_KEPT);
  if (things.join() === earlier.join()) return;
  db.insert(mentions)
    .values({ heroId: hero.id, things })
    .onConflictDoUpdate({ target: mentions.heroId, set: { things } })
    .run();
}
