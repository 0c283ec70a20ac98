import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Player } from '../engine/hero/player.js';
import type { Database } from './database.js';
import { equipment, inventory, quests, spellbook } from './schema/heroes.js';
import { params, prepared } from './statements.js';

/** The parts of a hero's sheet that have tables of their own. */
export type Belongings = Pick<
  Player,
  'inventory' | 'equipment' | 'spellbook' | 'quests' | 'completedQuests' | 'rewardedQuests'
>;

const { heroId, key, value, kills } = params('heroId', 'key', 'value', 'kills');

const nextIn = (table: typeof spellbook | typeof quests): SQL =>
  sql`(select coalesce(max(position), 0) + 1 from ${table} where hero_id = ${heroId})`;

const queries = prepared((db) => ({
  items: {
    read: db
      .select({ item: inventory.item, count: inventory.count })
      .from(inventory)
      .where(eq(inventory.heroId, heroId))
      .prepare(),
    put: db
      .insert(inventory)
      .values({ heroId, item: key, count: value })
      .onConflictDoUpdate({ target: [inventory.heroId, inventory.item], set: { count: value } })
      .prepare(),
    remove: db
      .delete(inventory)
      .where(and(eq(inventory.heroId, heroId), eq(inventory.item, key)))
      .prepare(),
  },
  worn: {
    read: db
      .select({ slot: equipment.slot, item: equipment.item })
      .from(equipment)
      .where(eq(equipment.heroId, heroId))
      .prepare(),
    put: db
      .insert(equipment)
      .values({ heroId, slot: key, item: value })
      .onConflictDoUpdate({ target: [equipment.heroId, equipment.slot], set: { item: value } })
      .prepare(),
    remove: db
      .delete(equipment)
      .where(and(eq(equipment.heroId, heroId), eq(equipment.slot, key)))
      .prepare(),
  },
  spells: {
    read: db
      .select({ spell: spellbook.spell })
      .from(spellbook)
      .where(eq(spellbook.heroId, heroId))
      .orderBy(spellbook.position)
      .prepare(),
    put: db
      .insert(spellbook)
      .values({ heroId, spell: key, position: nextIn(spellbook) })
      .prepare(),
    remove: db
      .delete(spellbook)
      .where(and(eq(spellbook.heroId, heroId), eq(spellbook.spell, key)))
      .prepare(),
  },
  journal: {
    read: db
      .select({ quest: quests.quest, status: quests.status, kills: quests.kills })
      .from(quests)
      .where(eq(quests.heroId, heroId))
      .orderBy(quests.position)
      .prepare(),
    put: db
      .insert(quests)
      .values({ heroId, quest: key, status: value, kills, position: nextIn(quests) })
      .onConflictDoUpdate({ target: [quests.heroId, quests.quest], set: { status: value, kills } })
      .prepare(),
    remove: db
      .delete(quests)
      .where(and(eq(quests.heroId, heroId), eq(quests.quest, key)))
      .prepare(),
  },
}));

/** Rows are read as lists, since a finished hero has a hundred, and drizzle takes longer to name their cells than to read them. */
export function loadBelongings(db: Database, id: number): Belongings {
  const { items, worn, spells, journal } = queries(db);
  const hero = { heroId: id };
  const taken = journal.read.values(hero) as [quest: string, status: string, kills: number][];
  const begun = taken.filter(([, status]) => status === 'begun');
  return {
    inventory: Object.fromEntries(items.read.values(hero)),
    equipment: Object.fromEntries(worn.read.values(hero)),
    spellbook: spells.read.values(hero).flat() as string[],
    quests: Object.fromEntries(begun.map(([quest, , kills]) => [quest, kills])),
    completedQuests: taken.filter(([, status]) => status !== 'begun').map(([quest]) => quest),
    rewardedQuests: taken.filter(([, status]) => status === 'rewarded').map(([quest]) => quest),
  };
}

type Rows = Readonly<Record<string, string | number>>;

interface Table {
  readonly put: { run(values: Record<string, unknown>): unknown };
  readonly remove: { run(values: Record<string, unknown>): unknown };
}

function saveChanges(
  table: Table,
  id: number,
  before: Rows,
  after: Rows,
  columns = (cell: string | number): object => ({ value: cell }),
): void {
  for (const name in before) if (!(name in after)) table.remove.run({ heroId: id, key: name });
  for (const name in after) {
    const cell = after[name] as string | number;
    if (before[name] !== cell) table.put.run({ heroId: id, key: name, ...columns(cell) });
  }
}

function spellRows(known: readonly string[]): Rows {
  return Object.fromEntries(known.map((spell) => [spell, 1]));
}

/** A quest's kills while it is under way, and its status afterwards. */
function questRows(player: Belongings): Rows {
  const rows: Record<string, string | number> = { ...player.quests };
  for (const quest of player.completedQuests) rows[quest] = 'completed';
  for (const quest of player.rewardedQuests) rows[quest] = 'rewarded';
  return rows;
}

/** Writes only the rows that differ. */
export function saveBelongings(db: Database, id: number, before: Belongings, after: Belongings): void {
  const { items, worn, spells, journal } = queries(db);
  saveChanges(items, id, before.inventory, after.inventory);
  saveChanges(worn, id, before.equipment, after.equipment);
  // Spells keep their order, so those after the first difference are written again.
  const differs = before.spellbook.findIndex((spell, index) => spell !== after.spellbook[index]);
  const kept = differs < 0 ? before.spellbook.length : differs;
  saveChanges(spells, id, spellRows(before.spellbook.slice(kept)), {});
  saveChanges(spells, id, {}, spellRows(after.spellbook.slice(kept)));
  saveChanges(journal, id, questRows(before), questRows(after), (cell) =>
    typeof cell === 'number' ? { value: 'begun', kills: cell } : { value: cell, kills: 0 },
  );
}
