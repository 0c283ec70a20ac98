// Writes the pack of libraries that src/host/library-pack.ts opens.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

/** The folders of the packages that a build took files from. */
export function packagesIn({ inputs }) {
  return [...new Set(Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []))];
}

/** `reader` is the module that will open the pack. Returns the folders of the packages in it. */
export async function writePack(reader, { root, folder, names }) {
  const { PACK_FILES, THIS_NODE, runPack } = reader;
  const path = (file) => resolve(root, folder, PACK_FILES[file]);
  const loaders = names.map((name) => `'${name}': () => require('${name}')`);
  const { metafile } = await build({
    stdin: { contents: `module.exports = { ${loaders.join(', ')} };`, resolveDir: root },
    absWorkingDir: root,
    outfile: path('source'),
    bundle: true,
    format: 'iife',
    globalName: 'packages',
    platform: 'node',
    // Native helpers that discord.js uses if a host has added them.
    external: ['zlib-sync', 'bufferutil', 'utf-8-validate'],
    // discord.js finds the limit of each cache by the name of its class.
    keepNames: true,
    // A script has no `import()`.
    supported: { 'dynamic-import': false },
    // Without comments it is all ASCII, and so takes half the memory.
    legalComments: 'external',
    minifyWhitespace: true,
    lineLimit: 200,
    metafile: true,
    banner: { js: '(function (require, __dirname) {' },
    footer: { js: 'return packages; })' },
  });

  // V8 compiles a function when it is first called, so the packages are loaded before their code is taken.
  const { script, load } = runPack(resolve(root, folder));
  for (const name of names) load(name);
  writeFileSync(path('compiled'), script.createCachedData());

  const packages = packagesIn(metafile);
  const versions = packages.map((each) => [
    each.replace(/^.*?node_modules\//, ''),
    JSON.parse(readFileSync(join(root, each, 'package.json'), 'utf8')).version,
  ]);
  writeFileSync(
    path('label'),
    JSON.stringify({ names, versions: Object.fromEntries(versions), compiledFor: THIS_NODE }),
  );
  return packages;
}
