import { execFileSync } from 'node:child_process';
import type { TestProject } from 'vitest/node';

const renew = () => void execFileSync(process.execPath, ['scripts/ready.mjs', '--no-install'], { stdio: 'inherit' });

/** Renews an outdated build before each run, in watch mode too. The host's tests and the pool's workers start it. */
export function setup(project: TestProject) {
  renew();
  project.onTestsRerun(renew);
}
