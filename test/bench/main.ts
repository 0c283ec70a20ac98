// Usage: npm run bench -- [PART…]. docs/performance.md explains the method.
import { cpus, loadavg, totalmem } from 'node:os';
import { PARTS } from './measures.js';

const parts = Object.keys(PARTS);
const asked = process.argv.length > 2 ? process.argv.slice(2) : parts;
const unknown = asked.find((name) => !parts.includes(name));
if (unknown) throw new Error(`There is no part "${unknown}". There are: ${parts.join(', ')}`);

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`Node ${process.versions.node} on ${machine}; load average ${loadavg()[0].toFixed(2)}\n`);
console.log('| Measure | Arcanum | Against | Result | At most | |\n|---|---|---|---|---|---|');
for (const name of asked) {
  for (const { label, most, unit, ours, against, result } of await PARTS[name]()) {
    const verdict = result <= most ? 'met' : 'missed';
    const shown = result.toFixed(unit === '×' ? 2 : 0);
    console.log(`| ${[label, ours, against, shown + unit, most + unit, verdict].join(' | ')} |`);
  }
}
console.log(`\nIt took ${Math.round(process.uptime())} s.`);
