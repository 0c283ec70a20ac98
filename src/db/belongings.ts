import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Player } from '../engine/hero/player.js';
import type { Database } from './database.js';
import type { Edits } from './patches.js';
import { equipment, inventory, quests, spellbook } from './schema/heroes.js';
import { params, prepared } from './statements.js';

/** The parts of a hero's sheet that have tables of their own. */
type Belongings = Pick<
  Player,
  'inventory' | 'equipment' | 'spellbook' | 'quests' | 'completedQuests' | 'rewardedQuests'
>;

const { heroId, key, value, kills } = params('heroId', 'key', 'value', 'kills');

const nextIn = (table: typeof spellbook | typeof quests): SQL =>
  sql`(select coalesce(max(position), 0) + 1 from ${table} where hero_id = ${heroId})`;

const queries = prepared((db) => ({
  items: {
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
    put: db
      .insert(spellbook)
      .values({ heroId, spell: key, position: nextIn(spellbook) })
      .prepare(),
    remove: db
      .delete(spellbook)
      .where(and(eq(spellbook.heroId, heroId), eq(spellbook.spell, key)))
      .prepare(),
  },
  quests: {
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

type Counts = Record<string, number>;
/** The kills of each quest under way, and null for one whose reward is waiting. */
type Unpaid = Record<string, number | null>;
type Gathered = [Counts, Player['equipment'], spells: string[], quests: string[], Unpaid];

/**
 * One row of JSON is read several times sooner than a late hero's hundred. Spells and quests come in the order of
 * their primary key, which the range of positions makes SQLite use; an `order by` would double their cost.
 */
const everythingOf = prepared((db) =>
  db.$client
    .prepare<{ heroId: number }, string[]>(`select
      (select json_group_object(item, count) from inventory where hero_id = :heroId),
      (select json_group_object(slot, item) from equipment where hero_id = :heroId),
      (select json_group_array(spell) from spellbook where hero_id = :heroId and position > 0),
      json_group_array(quest),
      json_group_object(quest, iif(status = 'begun', kills, null)) filter (where status <> 'rewarded')
      from quests where hero_id = :heroId and position > 0`)
    .raw(),
);

export function loadBelongings(db: Database, id: number): Belongings {
  const cells = everythingOf(db).get({ heroId: id }) ?? [];
  const [items, worn, spells, taken, unpaid] = cells.map((json): unknown => JSON.parse(json)) as Gathered;
  const begun: Counts = {};
  for (const [quest, count] of Object.entries(unpaid)) if (count !== null) begun[quest] = count;
  const takenBut = (others: object): string[] => {
    const ids = Object.keys(others);
    return taken.filter((quest) => !ids.includes(quest));
  };
  return {
    inventory: items,
    equipment: worn,
    spellbook: spells,
    quests: begun,
    completedQuests: takenBut(begun),
    rewardedQuests: takenBut(unpaid),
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

function spellRows({ spellbook: known }: Belongings): Rows {
  return Object.fromEntries(known.map((spell) => [spell, 1]));
}

/** A quest's kills while it is under way, and its status afterwards. */
function questRows(player: Belongings): Rows {
  const rows: Record<string, string | number> = { ...player.quests };
  for (const quest of player.completedQuests) rows[quest] = 'completed';
  for (const quest of player.rewardedQuests) rows[quest] = 'rewarded';
  return rows;
}

export function saveBelongings(db: Database, id: number, before: Belongings, after: Belongings, edits: Edits): void {
  const { items, worn, spells, quests: journal } = queries(db);
  if (edits.inventory) saveChanges(items, id, before.inventory, after.inventory);
  if (edits.equipment) saveChanges(worn, id, before.equipment, after.equipment);
  if (edits.spellbook) saveChanges(spells, id, spellRows(before), spellRows(after));
  if (!edits.quests && !edits.completedQuests && !edits.rewardedQuests) return;
  saveChanges(journal, id, questRows(before), questRows(after), (cell) =>
    typeof cell === 'number' ? { value: 'begun', kills: cell } : { value: cell, kills: 0 },
  );
}
