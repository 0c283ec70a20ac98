import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const DIST = fileURLToPath(new URL('dist/', import.meta.url));

export default defineConfig({
  // Tests name the source and run its build, as a host does: vitest's own loader slows every call between modules, and
  // from source each thread of the pool compiles its code and parses the bundled worlds anew.
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\//, replacement: DIST }] },
  test: {
    server: { deps: { external: [/\/dist\//] } },
    globalSetup: 'test/fresh-build.ts',
    include: ['test/**/*.test.ts'],
    // Importing discord.js and reading the campaign once for each worker, not for each file, halves the run.
    isolate: false,
    maxWorkers: 2,
    // Generous, because these limits only catch a hang: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
