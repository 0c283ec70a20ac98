// Compiles the source, then stores the bundled worlds ready parsed, because their YAML would slow every start.
// It checks no types, so that it needs no development tools: hosts install without them.
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

// An unpacked package is built already, and has no source.
if (existsSync('src')) {
  rmSync('dist', { recursive: true, force: true });
  await build({ entryPoints: ['src/**/*.ts'], outdir: 'dist', format: 'esm', target: 'node20', charset: 'utf8' });
  chmodSync('dist/cli.js', 0o755);
  const { writeParsedWorlds } = await import('../dist/world/bundled.js');
  writeParsedWorlds();
}
