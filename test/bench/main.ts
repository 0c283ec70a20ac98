// Usage: npm run bench -- [--quick] [start] [cpu] [veterans] [scale] [load]. docs/performance.md explains the method.
import { cpus, loadavg, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { FULL, MEASURES, QUICK } from './measures.js';

const { values, positionals } = parseArgs({ options: { quick: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !(name in MEASURES));
if (unknown) throw new Error(`There is no measure "${unknown}". There are: ${Object.keys(MEASURES).join(', ')}`);

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`Node ${process.versions.node} on ${machine}; load average ${loadavg()[0].toFixed(2)}\n`);
console.log('| Measure | Arcanum | Against | Ratio | Target | |\n|---|---|---|---|---|---|');
for (const [name, measure] of Object.entries(MEASURES))
  if (positionals.length === 0 || positionals.includes(name)) await measure(values.quick ? QUICK : FULL);
