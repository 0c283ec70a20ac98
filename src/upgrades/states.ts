import type SQLite from 'better-sqlite3';
import type { Packed } from '../db/packing.js';
import { pack, unpack } from '../db/packing.js';
import type { GameState } from '../engine/game-state.js';
import { Refusal } from '../engine/refusal.js';
import type { OldFight } from './battles.js';
import { fightFrom } from './battles.js';
import type { Row } from './format-one.js';
import { chainStart, stateFromChain, unpackFormatOne } from './format-one.js';

interface OldState {
  readonly progress: object;
  readonly fight: OldFight | null;
}

interface OldContent {
  readonly state: OldState;
  readonly events?: readonly { readonly type: string; readonly ended?: OldFight }[];
}

type OldRow = Row & { readonly id: number; readonly format: number; readonly step: number };

/** What format 1 lacked. */
const LATER_PROGRESS = { opened: [], worn: [], counters: {}, ending: null };

function converted({ state, events }: OldContent): Packed {
  const content = {
    state: {
      ...state,
      progress: { ...LATER_PROGRESS, ...state.progress },
      fight: state.fight && fightFrom(state.fight),
    },
    events: events?.map((event) => (event.ended ? { ...event, ended: fightFrom(event.ended) } : event)),
  };
  return pack(content as unknown as { state: GameState });
}

function saveIn(row: OldRow): OldContent {
  return row.format === 1 ? unpackFormatOne(row) : (unpack(row, '') as OldContent);
}

/** In format 1, a snapshot holds a patch to the one before it. */
function snapshotIn(row: OldRow, all: readonly OldRow[]): OldContent {
  if (row.format !== 1) return saveIn(row);
  const chain = all.filter(({ step }) => step >= chainStart(row.step) && step <= row.step);
  return { ...saveIn(row), state: stateFromChain(row.step, chain) as OldState };
}

/** Brings every hero, snapshot and save to one format. One that is damaged stays as it is, and is refused when read. */
export function convertStates(client: SQLite.Database): void {
  type HeroCells = { id: number; progress: string; fight: string | null };
  const saveHero = client.prepare('update heroes set progress = ?, fight = ? where id = ?');
  const tables = (['snapshots', 'saves'] as const).map((table) => ({
    read: client.prepare<[number], OldRow>(`select rowid as id, * from ${table} where hero_id = ? order by 2, 3`),
    write: client.prepare(`update ${table} set checksum = @checksum, body = @body where rowid = @id`),
    contentOf: table === 'snapshots' ? snapshotIn : saveIn,
  }));
  for (const { id, progress, fight } of client.prepare<[], HeroCells>('select id, progress, fight from heroes').all()) {
    const filled = { ...LATER_PROGRESS, ...JSON.parse(progress) };
    saveHero.run(JSON.stringify(filled), fight && JSON.stringify(fightFrom(JSON.parse(fight))), id);
    for (const { read, write, contentOf } of tables) {
      const rows = read.all(id);
      for (const row of rows) {
        try {
          write.run({ id: row.id, ...converted(contentOf(row, rows)) });
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
    }
  }
}
