// Loaded into a measured process, which then reports its own use of the machine whenever it is signalled.
import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

/** On Linux, `maxRSS` starts at the size of the parent process, which here is the larger. */
function peakKibibytes() {
  return existsSync(STATUS)
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1])
    : process.resourceUsage().maxRSS;
}

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  console.error(`probe ${JSON.stringify({ cpu: user + system, peakKibibytes: peakKibibytes() })}`);
});
