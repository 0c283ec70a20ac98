import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Each of these keeps a core busy for long, and would run on alone if it began late. */
const LONGEST = /\/(world\/war|world\/companions|add-ons|random-clicker|even-duels|conservation|snapshots)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONGEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    globalSetup: 'test/fresh-build.ts',
    include: ['test/**/*.test.ts'],
    // Importing discord.js and reading the campaign once for each worker, not for each file, halves the run.
    isolate: false,
    // One more than a small machine has cores, because a test of a whole bot spends much of its time waiting.
    maxWorkers: 3,
    // Simulations make much short-lived garbage, which a larger young generation collects far less often.
    execArgv: ['--max-semi-space-size=64'],
    // Kept in the checkout, because several checkouts may share one node_modules.
    experimental: { fsModuleCache: true, fsModuleCachePath: '.vitest-cache' },
    sequence: { sequencer: LongestFirst },
    // Generous, because these limits only catch a hang: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
