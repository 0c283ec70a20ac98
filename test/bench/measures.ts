import { statSync } from 'node:fs';
import { attack, buy, give, type Move, mixed } from './play.js';
import { Rig } from './rig.js';

const HEROES = 10_000;
const RATE = 500;
const STARTS = 5;
/** Many short rounds, because a shared machine changes speed every few seconds. */
const ROUNDS = 25;
const MOVES = Object.entries({ buy, attack, give });

export const FULL = {
  heroes: HEROES,
  veterans: 4000,
  many: 100_000,
  batch: 400,
  warmUp: 30,
  slice: 60,
  slices: 10,
  baselineSlices: 2,
};
export const QUICK = {
  heroes: 5000,
  veterans: 1500,
  many: 0,
  batch: 160,
  warmUp: 10,
  slice: 5,
  slices: 2,
  baselineSlices: 2,
};
type Plan = typeof FULL;

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
const median = (values: number[]) => percentile(values, 0.5);
const megabytes = (bytes: number) => Math.round(bytes / 2 ** 20);

function report(measure: string, figure: string, against: string, result: string, target = '', isMet?: boolean) {
  const verdict = isMet === undefined ? '' : isMet ? 'met' : 'MISSED';
  console.log(`| ${[measure, figure, against, result, target, verdict].join(' | ')} |`);
}

async function withRigs(wanted: [Rig['kind'], number][], measure: (rigs: Rig[]) => Promise<void>) {
  const rigs: Rig[] = [];
  try {
    for (const [kind, size] of wanted) rigs.push(await Rig.create(kind, size));
    await measure(rigs);
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
}

const withBaseline = ({ heroes }: Plan, measure: (rigs: Rig[]) => Promise<void>) =>
  withRigs(
    [
      ['arcanum', heroes],
      ['baseline', heroes],
    ],
    measure,
  );

/** The rigs take turns, so that a change in the machine's mood falls on both. A fifth as many rounds again warm them up. */
async function inTurns<T>(rigs: Rig[], round: (rig: Rig) => Promise<T>, count = ROUNDS): Promise<T[][]> {
  const results = rigs.map((): T[] => []);
  for (let turn = 0; turn < count + count / 5; turn++)
    for (const [index, rig] of rigs.entries()) results[index].push(await round(rig));
  return results.map((rounds) => rounds.slice(-count));
}

const cpuOf = (rounds: { cpu: number }[]) => rounds.reduce((sum, { cpu }) => sum + cpu, 0) / rounds.length;
const micros = (value: number) => `${Math.round(value)} µs`;
const times = (ratio: number) => `${ratio.toFixed(2)}×`;

const start = (plan: Plan) =>
  withBaseline(plan, async (rigs) => {
    const [ours, base] = (await inTurns(rigs, (rig) => rig.start(), STARTS)).map((rounds) =>
      Math.round(median(rounds)),
    );
    report('Start to ready', `${ours} ms`, `${base} ms`, times(ours / base), '1,000 ms', ours <= 1000);
  });

const playersOf = (rig: Rig, move: Move) => (move === attack ? rig.fighters : rig.townsfolk);

async function compareCpu(label: string, rigs: Rig[], move: Move, count: number, inFlight?: number) {
  const rounds = await inTurns(rigs, (rig) => rig.flatOut(move, count, playersOf(rig, move), inFlight));
  const [ours, base] = rounds.map(cpuOf);
  report(`CPU per ${label}`, micros(ours), micros(base), times(ours / base), '2.5×', ours / base <= 2.5);
}

async function warmUp(rigs: Rig[], { batch }: Plan) {
  for (const rig of rigs) {
    await rig.start();
    await rig.flatOut(buy, 10 * batch, rig.townsfolk);
  }
}

const cpu = (plan: Plan) =>
  withBaseline(plan, async (rigs) => {
    await warmUp(rigs, plan);
    for (const [name, move] of MOVES) await compareCpu(`/${name}`, rigs, move, plan.batch);
    // Alone, a command shares neither its commit nor the waking of the process.
    for (const [name, move] of MOVES) await compareCpu(`/${name}, one at a time`, rigs, move, plan.batch / 4, 1);
  });

const veterans = (plan: Plan) =>
  withRigs(
    [
      ['veterans', plan.veterans],
      ['baseline', plan.veterans],
    ],
    async (rigs) => {
      await warmUp(rigs, plan);
      for (const [name, move] of MOVES) {
        // Whole fights run through much more code than a purchase, and V8 takes this long to finish compiling it.
        for (const rig of rigs) await rig.flatOut(move, 25 * plan.batch, playersOf(rig, move));
        await compareCpu(`/${name}, after the ending`, rigs, move, plan.batch);
      }
    },
  );

async function underLoad(rig: Rig, plan: Plan, slices: number) {
  await rig.start();
  await rig.paced(mixed, RATE, plan.warmUp);
  const before = await rig.usage();
  const replies: number[][] = [];
  const memory: number[] = [];
  for (let slice = 0; slice < slices; slice++) {
    // The generator's heap would grow to gigabytes, and its own collections would then be timed as the bot's replies.
    globalThis.gc();
    replies.push(await rig.paced(mixed, RATE, plan.slice));
    memory.push(megabytes((await rig.usage()).rss));
  }
  const all = replies.flat();
  const cpu = ((await rig.usage()).cpu - before.cpu) / all.length;
  await rig.stop();
  return { p50: percentile(all, 0.5), p99: percentile(all, 0.99), worst: percentile(all, 1), memory, cpu };
}

const load = (plan: Plan) =>
  withBaseline(plan, async ([arcanum, baseline]) => {
    const base = await underLoad(baseline, plan, plan.baselineSlices);
    const size = statSync(arcanum.path).size;
    const ours = await underLoad(arcanum, plan, plan.slices);
    const both = (key: string) => [ours, base].map((each) => `${each[key].toFixed(1)} ms`) as [string, string];
    report(`Reply time at ${RATE} a second, median`, ...both('p50'), '');
    report('The same, p99', ...both('p99'), '', '10 ms', ours.p99 <= 10);
    report('The same, worst', ...both('worst'), '');
    report('CPU per command under that load', micros(ours.cpu), micros(base.cpu), times(ours.cpu / base.cpu));
    const [peak, basePeak] = [ours, base].map(({ memory }) => Math.max(...memory));
    report(
      'Memory under that load',
      `${peak} MiB`,
      `${basePeak} MiB`,
      times(peak / basePeak),
      '1.5×',
      peak <= 1.5 * basePeak,
    );
    const half = ours.memory.length / 2;
    const drift = median(ours.memory.slice(half)) / median(ours.memory.slice(0, half));
    report(
      `Memory every ${plan.slice} s`,
      ours.memory.join(' '),
      base.memory.join(' '),
      times(drift),
      'flat (1.05×)',
      drift <= 1.05,
    );
    const growth = (statSync(arcanum.path).size - size) / arcanum.tally.sent;
    report('Disk per command, before any history is full', `${Math.round(growth)} bytes`, '', '');
  });

const scale = async ({ heroes, many, batch }: Plan) =>
  many &&
  withRigs(
    [
      ['arcanum', many],
      ['arcanum', heroes],
    ],
    async (rigs) => {
      const [largeFile, smallFile] = rigs.map(({ path }) => `${Math.round(statSync(path).size / 1e6)} MB`);
      report('Database before play', largeFile, smallFile, '');
      for (const rig of rigs) await rig.start();
      const label = `${many.toLocaleString('en')} heroes against ${heroes.toLocaleString('en')}`;
      const views = ['top', 'market browse'].map((name) => [`/${name}`, ({ member }) => member.command(name)]);
      for (const [name, move] of [['mixed play', mixed], ...views]) {
        const rounds = await inTurns(rigs, (rig) => rig.flatOut(move, move === mixed ? 2 * batch : batch / 2));
        const [large, small] = rounds.map(cpuOf);
        report(`${label}, ${name}`, micros(large), micros(small), times(large / small), '1.2×', large / small <= 1.2);
        const rates = rounds.map((each) => `${Math.round(median(each.map(({ perSecond }) => perSecond)))}/s`);
        if (move === mixed) report('The same, flat out', rates[0], rates[1], '');
      }
    },
  );

export const MEASURES = { start, cpu, veterans, scale, load };
