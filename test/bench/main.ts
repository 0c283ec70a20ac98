// Usage: npm run bench -- [PART…]. docs/measurements.md has the figures.
//
// Each bot is a child process whose discord.js client talks to the stand-in over loopback. The benchmark needs Linux.
// It fails if more than one command in 1,000 is refused, if the stand-in rejects a payload, or if the bot logs a
// warning. The floor runs with V8's defaults.
//
// - The evening is five finished heroes in three languages, who play at once for about a minute: cards, maps,
//   reliquaries, the Descent, fights, shopping, the heap game and an export each. The figure is the largest sum of the
//   processes' PSS, read every 20 ms. Node's own pages are shared with the load generator, so a bot that is alone on
//   its host shows somewhat more.
// - CPU is user and system time for each command, over all of a bot's processes. Flat out, 16 are in flight, and the
//   bots take turns at rounds of 300: 12 to warm up, and 8 measured. Arcanum lets commands that arrive together share
//   a commit; the floor does not. At 20 a second, both are warmed flat out and then measured over the same 30 seconds.
// - Heroes are made by real commands, 200 to a server. There are 1,000 new ones, or 200 who have finished the campaign
//   and fight ordinary monsters.
// - 500 against 50 is one server of each size, in rounds of 100. Every hero has five offers on the market, and played
//   the Descent and the daily puzzle yesterday. Most of `/news` there is its search of the empty days before.
// - The map is the largest of three languages, and its CPU the mean of 20 after the first.
// - Memory under load is the largest resident size in 15 seconds of mixed play at up to 500 commands a second, after
//   25 of warming up. Mixed play has shopping, gifts, boards, clicks and fights, but no DMs.
// - Ten times the heroes compares the CPU of mixed play with 10,000 heroes and with 1,000.
// - History is the rows of 50 moves and 10 saves, by SQLite's `dbstat`.
//
// `worst` gives every typed command and autocomplete its longest text, a near miss and its largest number, and takes
// the main thread's longest stretch of CPU. The hero has a full bag and 400,000 ledger rows, and plays Arcanum, a room
// of 1,000 things in 40 languages, and a world of 95,000 items, which is stored directly since its upload is refused.
// Buttons are not pressed. In `shelves`, twenty servers each list ten such worlds and enter one, all at once.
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
