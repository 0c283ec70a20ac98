// Loaded into a measured process, which then reports on its main thread since the last report, in milliseconds of CPU.
import { readFileSync } from 'node:fs';

const cpu = () => Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8'), 10) / 1e6;
let reported = cpu();
let turned = reported;
let longest = 0;

function noteTurn() {
  const now = cpu();
  longest = Math.max(longest, now - turned);
  turned = now;
}

// Watching each turn of the event loop has a cost of its own, so it starts only when asked.
process.once('SIGWINCH', () => setInterval(noteTurn, 1).unref());

process.on('SIGUSR2', () => {
  noteTurn();
  console.error(`probe ${JSON.stringify({ busy: turned - reported, longest, heap: process.memoryUsage().heapUsed })}`);
  reported = turned;
  longest = 0;
});
