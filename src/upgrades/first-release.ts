import type SQLite from 'better-sqlite3';
import { eq } from 'drizzle-orm';
import type { Database } from '../db/database.js';
import { databaseOver } from '../db/database.js';
import type { Hero } from '../db/heroes.js';
import { heroes, ledger } from '../db/schema/heroes.js';
import { killed } from '../engine/achievements/career.js';
import type { TallyName } from '../engine/achievements/tallies.js';
import { careerOf, review } from '../features/achievements/earning.js';
import { grantBossFinds } from '../features/relics/finds.js';
import { talliesOf } from '../game/members/tallies.js';
import { only } from '../screens/screen.js';
import { readHeading } from '../world/stored.js';
import { contextsOver } from './contexts.js';

// What 0.1.0 did not keep, and 0.2.0 made up for only when it came across it.

/** An upload's name was only inside the world. */
export function noteHeadings(client: SQLite.Database): void {
  const bare = 'select revision from worlds where revision not in (select revision from world_headings)';
  const read = client.prepare<[number], string>('select data from worlds where revision = ?').pluck();
  const write = client.prepare('insert into world_headings (revision, name, description) values (?, ?, ?)');
  for (const revision of client.prepare<[], number>(bare).pluck().all()) {
    const { name, description } = readHeading(read.get(revision) ?? '{}');
    write.run(revision, JSON.stringify(name), JSON.stringify(description));
  }
}

/** What a ledger proves of the time before tallies, by its reasons. */
const PROOFS: Readonly<Record<string, TallyName>> = {
  give: 'gave',
  trade: 'traded',
  'market-sale': 'market-deals',
  'duel-won': 'duels-won',
  'raid-won': 'raids-won',
};

function provenBy(db: Database, hero: Hero): TallyName[] {
  const reasons = db.selectDistinct({ reason: ledger.reason }).from(ledger).where(eq(ledger.heroId, hero.id)).all();
  return only(...reasons.map(({ reason }) => PROOFS[reason]), talliesOf(db, hero).get('heap-games-won') && 'heap-wins');
}

/** Heroes get the finds for the bosses that they had beaten, and the achievements that their past proves. */
export function rewardEarlierDeeds(client: SQLite.Database): void {
  const db = databaseOver(client);
  const contextOn = contextsOver(db);
  for (const { id, serverId } of db.select({ id: heroes.id, serverId: heroes.serverId }).from(heroes).all()) {
    const context = contextOn(serverId);
    const hero = context.heroWithId(id);
    const world = context.findWorld(hero.world);
    if (!world) continue;
    grantBossFinds(context, hero.playerId, world, killed(hero.state));
    const career = careerOf(context, hero.playerId, world);
    const proven = career.tallies.has('achievements') ? [] : provenBy(db, hero);
    const tallies = new Map([...proven.map((name): [string, number] => [name, 1]), ...career.tallies]);
    review(context, hero.playerId, { ...career, tallies }, world.achievements.values());
  }
}
