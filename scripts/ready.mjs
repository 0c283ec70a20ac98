// Makes a checkout ready to run: installs and builds, but only what is missing or out of date.
// An install without the development tools stays so, unless `--dev` asks for them. `--no-install` only builds.
// Its own output goes to standard error, so that piped play prints nothing but the game's answers.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function changedAt(path) {
  const full = join(root, path);
  if (!existsSync(full)) return 0;
  const inside = statSync(full).isDirectory() ? readdirSync(full, { recursive: true }) : [];
  return Math.max(...['', ...inside].map((name) => statSync(join(full, name)).mtimeMs));
}

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const installedAt = changedAt('node_modules/.package-lock.json');
const isProduction = installedAt > 0 && !existsSync(join(root, 'node_modules/vitest'));
const needsTools = process.argv.includes('--dev');
const isLacking = changedAt('package-lock.json') > installedAt || (isProduction && needsTools);
if (isLacking && !process.argv.includes('--no-install')) {
  console.error('Installing. If SQLite has to be compiled for this machine, that takes a few minutes.');
  npm(`ci ${needsTools ? '--include=dev' : isProduction ? '--omit=dev' : ''} --loglevel=error`);
}
const edited = Math.max(changedAt('src'), changedAt('worlds'), changedAt('package-lock.json'));
if (edited > changedAt('dist/whole')) npm('run --silent build');
