// Compiles the source, then stores the bundled worlds ready parsed, because their YAML would slow every start.
import { execSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';

// tsc leaves behind the output of a module that has been deleted or moved.
rmSync('dist', { recursive: true, force: true });
execSync('tsc', { stdio: 'inherit' });
chmodSync('dist/cli.js', 0o755);
const { writeParsedWorlds } = await import('../dist/world/bundled.js');
writeParsedWorlds();
