import { execFileSync } from 'node:child_process';
import { relative } from 'node:path';
import type { TestProject } from 'vitest/node';

/** Only the tests in these folders may start the built program. The path is from the repository's root. */
export function mayRunBuild(path: string): boolean {
  return /^test[\\/](e2e|host|terminal)[\\/]/.test(path);
}

/** Renews an outdated build before each run that needs it, in watch mode too. */
export function setup(project: TestProject) {
  const buildFor = (paths: string[]) => {
    if (paths.some((path) => mayRunBuild(relative(project.config.root, path))))
      execFileSync(process.execPath, ['scripts/ready.mjs', '--no-install'], { stdio: 'inherit' });
  };
  buildFor(project.vitest.state.getPaths());
  project.onTestsRerun((files) => buildFor(files.map(({ moduleId }) => moduleId)));
}
