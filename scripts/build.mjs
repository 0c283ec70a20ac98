// Compiles the source, then draws the bundled worlds' portraits and stores those worlds parsed, so that no bot has to.
// It checks no types, because hosts install without the development packages that declare them.
// `tsc` is TypeScript 7, as `@typescript/native`. The name `typescript` holds 6, because a hosting panel's ts-node needs that.
import { execSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

async function drawPortraits(worlds) {
  const { drawnAhead, fileNameOf } = await import('../dist/pictures/files.js');
  const { render } = await import('../dist/pictures/render.js');
  const { faceOf } = await import('../dist/screens/portraits.js');
  const { PUPILS } = await import('../dist/engine/heap/pupils.js');
  const { faceOfPupil } = await import('../dist/features/heap/pupils.js');
  const faces = worlds.flatMap((world) =>
    [...world.monsters.values(), ...world.people.values()].map((who) => faceOf(world, who)),
  );
  mkdirSync(drawnAhead(''));
  for (const face of [...faces, ...PUPILS.map(faceOfPupil)]) writeFileSync(drawnAhead(fileNameOf(face)), render(face));
}

// An unpacked package is built already, and has no source.
if (existsSync('src')) {
  const { version } = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages['node_modules/@typescript/native'];
  rmSync('dist', { recursive: true, force: true });
  // Where the development packages are left out, npx keeps the compiler in npm's cache, outside the install.
  execSync(`npx --yes --package typescript@${version} tsc --noCheck`, { stdio: 'inherit' });
  chmodSync('dist/cli.js', 0o755);
  const { BUNDLED, bundledWorld, writeParsedWorlds } = await import('../dist/world/bundled.js');
  await drawPortraits([...BUNDLED.keys()].map(bundledWorld));
  writeParsedWorlds();
  // This comes last, since it marks the build as whole.
  writeFileSync('dist/whole', '');
}
