import { type Comparison, cpuFlatOut, cpuWhenQuiet, memoryUnderLoad } from './comparisons.js';
import { evening, finishedMap } from './evening.js';
import { faultyWorld } from './large-worlds.js';
import { attack, buy, clickInFight, mixed, typed } from './play.js';
import { historySize } from './population.js';
import { type Setup, withRigs } from './rig.js';
import { HEAP_MB } from './stage.js';
import { crowdedShelves, worstInput } from './worst-input.js';

/** A line of the benchmark's table. */
export interface Row {
  readonly label: string;
  readonly most: number;
  readonly unit: string;
  readonly ours?: string;
  readonly against?: string;
  readonly result: number;
}

const TOWNSFOLK: Setup = { size: 1000, kind: 'townsfolk' };
const MIXED: Setup = { size: 1000, kind: 'mixed' };
const VETERANS: Setup = { size: 200, kind: 'veterans' };

const withFloor = (setup: Setup): [Setup, Setup] => [setup, { ...setup, isFloor: true }];

/** A part that takes one figure from two running bots. */
function ratio(label: string, most: number, setups: [Setup, Setup], take: Comparison): () => Promise<Row[]> {
  return () => withRigs(setups, async (rigs) => [{ label, most, unit: '×', ...(await take(rigs)) }]);
}

export const PARTS: Record<string, () => Promise<Row[]>> = {
  evening: async () => [
    { label: "Memory of all processes, over five players' evening", most: 200, unit: ' MB', ...(await evening()) },
  ],
  async upload() {
    const label = 'The same while a faulty 2 MB world is uploaded twice';
    return [{ label, most: 256, unit: ' MB', ...(await evening(faultyWorld())) }];
  },
  quiet: ratio('CPU of `/buy` at 20 commands a second', 1.6, withFloor(TOWNSFOLK), cpuWhenQuiet(buy)),
  buy: ratio('CPU of `/buy`, flat out', 2.5, withFloor(TOWNSFOLK), cpuFlatOut(buy)),
  click: ratio("CPU of a finished hero's click in a fight", 3.5, withFloor(VETERANS), cpuFlatOut(clickInFight)),
  attack: ratio("CPU of a finished hero's typed `/attack`", 3, withFloor(VETERANS), cpuFlatOut(attack)),
  crowd: () =>
    withRigs(
      [500, 50].map((size) => ({ size, kind: 'regulars' })),
      async (rigs) => {
        const rows: Row[] = [];
        for (const command of ['today', 'market browse', 'news']) {
          const label = `CPU of \`/${command}\`, 500 heroes against 50`;
          rows.push({ label, most: 1.5, unit: '×', ...(await cpuFlatOut(typed(command), 100)(rigs)) });
        }
        return rows;
      },
    ),
  async map() {
    const { bytes, first, later } = await finishedMap();
    const ours = `${Math.round(first)} ms for the first`;
    return [
      { label: "Size of a finished hero's `/map`", most: 250, unit: ' KB', result: bytes / 1000 },
      { label: 'CPU of that map', most: 150, unit: ' ms', ours, result: later },
    ];
  },
  memory: ratio('Memory of the main process under load', 1.3, withFloor(MIXED), memoryUnderLoad),
  scale: ratio('Cost with ten times the heroes', 1.2, [{ ...MIXED, size: 10 * MIXED.size }, MIXED], cpuFlatOut(mixed)),
  async worst() {
    const { worst, where, look } = await worstInput();
    const figures = {
      ours: `${Math.round(worst)} ms (${where})`,
      against: `${look.toFixed(2)} ms`,
      result: worst / look,
    };
    return [{ label: 'Longest hold of the main thread, against `/look`', most: 100, unit: '×', ...figures }];
  },
  shelves: async () => [
    { label: 'Heap with 200 of the largest worlds', most: HEAP_MB, unit: ' MiB', result: await crowdedShelves() },
  ],
  async history() {
    const { rows, pages } = historySize();
    const ours = `${Math.round(pages / 1000)} KB of pages`;
    return [{ label: "A finished hero's whole history", most: 300, unit: ' KB', ours, result: rows / 1000 }];
  },
};
