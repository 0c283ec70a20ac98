// Kills the bot under load, 100 times unless told otherwise, and fails if an acknowledged move is lost or repeated.
import { killUnderLoad } from '../test/host/kills.js';

const kills = Number(process.argv[2] ?? 100);
if (!Number.isInteger(kills) || kills < 1) throw new Error('Usage: npm run soak -- [KILLS]');
const tally = await killUnderLoad(kills, (sofar) =>
  console.log(`Kill ${sofar.kills}: ${sofar.acknowledged} moves kept`),
);
console.log(`Passed: ${tally.kills} kills in play and ${tally.killsAtStart} during a start.`);
console.log(`All ${tally.acknowledged} acknowledged moves were kept, as were ${tally.keptUnacknowledged} unanswered.`);
for (const [what, count] of Object.entries(tally.covered)) console.log(`${count} ${what}`);
