import { setTimeout as sleep } from 'node:timers/promises';
import { type Move, mixed } from './play.js';
import type { Rig } from './rig.js';

/** Takes the same figure from two running bots, and divides the first by the second. */
export type Comparison = (rigs: Rig[]) => Promise<{ ours: string; against: string; result: number }>;

/** Many short rounds, because a shared machine changes speed every few seconds. */
const ROUNDS = { warming: 12, measured: 8, commands: 300 };
const QUIET = { perSecond: 20, seconds: 30 };
const LOAD = { perSecond: 500, warmingSeconds: 25, measuredSeconds: 15 };

function compared([ours, against]: number[], unit: string) {
  return { ours: `${Math.round(ours)} ${unit}`, against: `${Math.round(against)} ${unit}`, result: ours / against };
}

/** The bots take turns, so that a change in the machine's speed falls on both. */
export function cpuFlatOut(move: Move, commands = ROUNDS.commands): Comparison {
  return async (rigs) => {
    const cpuAfter = async (rounds: number): Promise<number[]> => {
      for (let round = 0; round < rounds; round++) for (const rig of rigs) await rig.play(move, commands);
      return Promise.all(rigs.map(async (rig) => (await rig.usage()).cpu));
    };
    const before = await cpuAfter(ROUNDS.warming);
    const after = await cpuAfter(ROUNDS.measured);
    return compared(
      after.map((cpu, index) => (cpu - before[index]) / (ROUNDS.measured * commands)),
      'µs',
    );
  };
}

/** Both bots are warmed flat out, and then get their few commands in turn, over the same half minute. */
export function cpuWhenQuiet(move: Move): Comparison {
  const count = QUIET.perSecond * QUIET.seconds;
  return async (rigs) => {
    for (const rig of rigs) await rig.play(move, ROUNDS.warming * ROUNDS.commands);
    const each = rigs.map(async (rig, index) => {
      await sleep((index * 1000) / QUIET.perSecond / rigs.length);
      const { cpu } = await rig.usage();
      await rig.trickle(move, count, QUIET.perSecond);
      return ((await rig.usage()).cpu - cpu) / count;
    });
    return compared(await Promise.all(each), 'µs');
  };
}

/** The largest resident size at the end of any second, once V8 has settled on a size for its heap. */
export const memoryUnderLoad: Comparison = async (rigs) => {
  const { perSecond, warmingSeconds, measuredSeconds } = LOAD;
  const each = rigs.map(async (rig) => {
    await rig.play(mixed, perSecond * warmingSeconds, perSecond);
    let largest = 0;
    for (let second = 0; second < measuredSeconds; second++) {
      await rig.play(mixed, perSecond, perSecond);
      largest = Math.max(largest, (await rig.usage()).rss);
    }
    return largest / 2 ** 20;
  });
  return compared(await Promise.all(each), 'MiB');
};
