// Loaded into a measured process, which then reports on its main thread since the last signal, in milliseconds.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();
let before = performance.eventLoopUtilization();

process.on('SIGUSR2', () => {
  const busy = performance.eventLoopUtilization(before).active;
  // A gap between two turns of the loop is no stall if the thread was idle in it, as when the system ran something else.
  const longest = Math.min(busy, delays.max / 1e6);
  console.error(`probe ${JSON.stringify({ busy, longest, heap: process.memoryUsage().heapUsed })}`);
  delays.reset();
  before = performance.eventLoopUtilization();
});
