// Compiles the source, then stores the bundled worlds ready parsed, because their YAML would slow every start.
// It checks no types, because hosts install without the development packages that declare them.
import { execSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';

// An unpacked package is built already, and has no source.
if (existsSync('src')) {
  const { version } = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages['node_modules/@typescript/native'];
  rmSync('dist', { recursive: true, force: true });
  // Where the development packages are left out, npx keeps the compiler in npm's cache, outside the install.
  execSync(`npx --yes --package typescript@${version} tsc --noCheck`, { stdio: 'inherit' });
  chmodSync('dist/cli.js', 0o755);
  const { writeParsedWorlds } = await import('../dist/world/bundled.js');
  writeParsedWorlds();
}
