import { attack, buy, type Move, mixed } from './play.js';
import { historySize } from './population.js';
import { Rig, type Setup } from './rig.js';
import { HEAP_MB } from './stage.js';
import { crowdedShelves, worstInput } from './worst-input.js';

interface Figures {
  readonly ours: string;
  readonly against: string;
  readonly result: number;
}

interface Measure {
  readonly label: string;
  readonly most: number;
  readonly unit: string;
  take(): Promise<Figures> | Figures;
}

const HEROES = 1000;
const VETERANS = 200;
/** Many short rounds, because a shared machine changes speed every few seconds. */
const ROUNDS = { warming: 12, measured: 8, commands: 300 };
const LOAD = { perSecond: 500, warmingSeconds: 25, measuredSeconds: 15 };

/** Takes the same figure from two running bots, and divides the first by the second. */
async function compare(
  setups: [Setup, Setup],
  unit: string,
  take: (rigs: Rig[]) => Promise<number[]>,
): Promise<Figures> {
  const rigs: Rig[] = [];
  try {
    for (const setup of setups) rigs.push(await Rig.create(setup));
    for (const rig of rigs) await rig.start();
    const [ours, against] = await take(rigs);
    return { ours: `${Math.round(ours)} ${unit}`, against: `${Math.round(against)} ${unit}`, result: ours / against };
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
}

const withFloor = (setup: Setup): [Setup, Setup] => [setup, { ...setup, isFloor: true }];

/** The bots take turns, so that a change in the machine's speed falls on both. */
function cpuPerCommand(setups: [Setup, Setup], move: Move): Promise<Figures> {
  return compare(setups, 'µs', async (rigs) => {
    const cpuAfter = async (rounds: number): Promise<number[]> => {
      for (let round = 0; round < rounds; round++) for (const rig of rigs) await rig.play(move, ROUNDS.commands);
      return Promise.all(rigs.map(async (rig) => (await rig.usage()).cpu));
    };
    const before = await cpuAfter(ROUNDS.warming);
    const after = await cpuAfter(ROUNDS.measured);
    return after.map((cpu, index) => (cpu - before[index]) / (ROUNDS.measured * ROUNDS.commands));
  });
}

/** The largest resident size at the end of any second, once V8 has settled on a size for its heap. */
async function mebibytes(rig: Rig): Promise<number> {
  const { perSecond, warmingSeconds, measuredSeconds } = LOAD;
  await rig.play(mixed, perSecond * warmingSeconds, perSecond);
  let largest = 0;
  for (let second = 0; second < measuredSeconds; second++) {
    await rig.play(mixed, perSecond, perSecond);
    largest = Math.max(largest, (await rig.usage()).rss);
  }
  return largest / 2 ** 20;
}

export const MEASURES: Record<string, Measure> = {
  buy: {
    label: "CPU, a new hero's `/buy`",
    most: 1.6,
    unit: '×',
    take: () => cpuPerCommand(withFloor({ size: HEROES, kind: 'townsfolk' }), buy),
  },
  attack: {
    label: "CPU, a finished hero's `/attack`",
    most: 3,
    unit: '×',
    take: () => cpuPerCommand(withFloor({ size: VETERANS, kind: 'veterans' }), attack),
  },
  memory: {
    label: 'Memory under load',
    most: 1.3,
    unit: '×',
    take: () => compare(withFloor({ size: HEROES, kind: 'mixed' }), 'MiB', (rigs) => Promise.all(rigs.map(mebibytes))),
  },
  scale: {
    label: 'Cost with ten times the heroes',
    most: 1.2,
    unit: '×',
    take: () =>
      cpuPerCommand(
        [
          { size: 10 * HEROES, kind: 'mixed' },
          { size: HEROES, kind: 'mixed' },
        ],
        mixed,
      ),
  },
  worst: {
    label: 'Longest hold of the main thread, against `/look`',
    most: 100,
    unit: '×',
    async take() {
      const { worst, where, look } = await worstInput();
      return { ours: `${Math.round(worst)} ms (${where})`, against: `${look.toFixed(2)} ms`, result: worst / look };
    },
  },
  shelves: {
    label: 'Heap with 200 of the largest worlds',
    most: HEAP_MB,
    unit: ' MiB',
    take: async () => ({ ours: 'all 20 servers answered', against: '', result: await crowdedShelves() }),
  },
  history: {
    label: "A finished hero's whole history",
    most: 300,
    unit: ' KB',
    take: () => {
      const { rows, pages } = historySize();
      return { ours: `${Math.round(pages / 1000)} KB of pages`, against: '', result: rows / 1000 };
    },
  },
};
