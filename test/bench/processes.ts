import { readFileSync } from 'node:fs';

/** Linux counts CPU in hundredths of a second. */
const TICK_MICROSECONDS = 10_000;

/** A process may end between being listed and being read. */
function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The numbers of a process's `stat`, from its third field on. */
const statOf = (pid: number): number[] => read(pid, 'stat').split(') ')[1]?.split(' ').map(Number) ?? [];

const childrenOf = (pid: number): number[] => read(pid, `task/${pid}/children`).match(/\d+/g)?.map(Number) ?? [];

/** The CPU of a process's children in microseconds, whether they have ended or not. */
export function childrenCpu(pid: number): number {
  const ticks = [...statOf(pid).slice(13, 15), ...childrenOf(pid).flatMap((child) => statOf(child).slice(11, 13))];
  return ticks.reduce((sum, each) => sum + each * TICK_MICROSECONDS, 0);
}

/** The proportional set size of a process and then of each of its children, in bytes. */
export function memoryOf(pid: number): number[] {
  return [pid, ...childrenOf(pid)].map(
    (each) => 1024 * Number(/^Pss: +(\d+)/m.exec(read(each, 'smaps_rollup'))?.[1] ?? 0),
  );
}
