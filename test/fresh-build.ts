import { execFileSync } from 'node:child_process';

/** The tests run the build, so it must never be older than the source. */
export function setup() {
  execFileSync(process.execPath, ['scripts/ready.mjs', '--no-install'], { stdio: 'inherit' });
}
