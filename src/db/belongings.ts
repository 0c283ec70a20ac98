import { and, eq, type SQL, sql } from 'drizzle-orm';
import { isEqual } from '../engine/game-state.js';
import type { Player } from '../engine/player.js';
import type { Database } from './database.js';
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
type Gathered = [Counts, Player['equipment'], spells: string[], begun: Counts, completed: string[], unpaid: string[]];

/** One row of JSON is read several times sooner than a late hero's hundred. */
const everythingOf = prepared((db) =>
  db.$client
    .prepare<{ heroId: number }, string[]>(`select
      (select json_group_object(item, count) from inventory where hero_id = :heroId),
      (select json_group_object(slot, item) from equipment where hero_id = :heroId),
      (select json_group_array(spell) from (select spell from spellbook where hero_id = :heroId order by position)),
      json_group_object(quest, kills) filter (where status = 'begun'),
      json_group_array(quest) filter (where status <> 'begun'),
      json_group_array(quest) filter (where status = 'completed')
      from (select quest, status, kills from quests where hero_id = :heroId order by position)`)
    .raw(),
);

export function loadBelongings(db: Database, id: number): Belongings {
  const cells = everythingOf(db).get({ heroId: id }) ?? [];
  const [items, worn, spells, begun, completed, unpaid] = cells.map((json): unknown => JSON.parse(json)) as Gathered;
  return {
    inventory: items,
    equipment: worn,
    spellbook: spells,
    quests: begun,
    completedQuests: completed,
    rewardedQuests: completed.filter((quest) => !unpaid.includes(quest)),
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

export function saveBelongings(db: Database, id: number, before: Belongings, after: Belongings): void {
  const { items, worn, spells, quests: journal } = queries(db);
  const isKept = (part: keyof Belongings): boolean => isEqual(before[part], after[part]);
  saveChanges(items, id, before.inventory, after.inventory);
  saveChanges(worn, id, before.equipment, after.equipment);
  if (!isKept('spellbook')) saveChanges(spells, id, spellRows(before), spellRows(after));
  if (isKept('quests') && isKept('completedQuests') && isKept('rewardedQuests')) return;
  saveChanges(journal, id, questRows(before), questRows(after), (cell) =>
    typeof cell === 'number' ? { value: 'begun', kills: cell } : { value: cell, kills: 0 },
  );
}
