// Node takes about a millisecond to load each ES module, and the game with its libraries has some 500. Joined into a
// few files, they load several times faster. The separate modules stay in dist/ as well, for the worker threads.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, sep } from 'node:path';
import { build } from 'esbuild';
import { packagesIn, writePack } from './pack.mjs';

const FOLDER = join('dist', 'bundle');

/** What is native or talks to the network stays in node_modules, where `npm update` reaches it. */
const NATIVE = ['better-sqlite3', 'lz4-napi', '@napi-rs/canvas'];
const PACKED = ['discord.js', 'undici', 'pino'];
const INSTALLED = new RegExp(`^(${[...NATIVE, ...PACKED].join('|')})$`);

const PACK_OPENER = `
  import { fileURLToPath } from 'node:url';
  import { openPack } from './dist/host/library-pack.js';
  export default openPack(fileURLToPath(new URL('.', import.meta.url)));`;

/** An ES module in front of an installed package. Left to itself, esbuild copies every export for each importer. */
function facadeOf(name) {
  const names = Object.keys(createRequire(import.meta.url)(name)).filter((key) => key !== 'default');
  return [
    PACKED.includes(name)
      ? `import load from 'the-pack';\nconst installed = load('${name}');`
      : `const installed = require('${name}');`,
    'const take = (key) => installed[key];',
    'export default installed;',
    ...names.map((key) => `export const ${key} = /* @__PURE__ */ take('${key}');`),
  ].join('\n');
}

const plugin = {
  name: 'arcanum',
  setup({ onLoad, onResolve }) {
    // Files such as worlds and catalogues are found from a module's own address, so each keeps the one that it had.
    onLoad({ filter: /\.js$/, namespace: 'file' }, ({ path }) => {
      if (relative('dist', path).startsWith('..')) return undefined;
      const address = `new URL('${relative(FOLDER, path).replaceAll(sep, '/')}', import.meta.url).href`;
      return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', address) };
    });
    // These are CommonJS, which `require` loads without first scanning it for exports as `import` does.
    onResolve({ filter: INSTALLED }, ({ path, namespace }) =>
      namespace === 'installed' ? { path, external: true } : { path, namespace: 'installed' },
    );
    onLoad({ filter: /./, namespace: 'installed' }, ({ path }) => ({ contents: facadeOf(path) }));
    onResolve({ filter: /^the-pack$/ }, ({ path }) => ({ path, namespace: 'pack' }));
    onLoad({ filter: /./, namespace: 'pack' }, () => ({ contents: PACK_OPENER, resolveDir: '.' }));
  },
};

function licencesOf(packages) {
  return packages.map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
}

export async function bundle() {
  const { metafile } = await build({
    entryPoints: ['dist/cli.js'],
    outdir: FOLDER,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    metafile: true,
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
    plugins: [plugin],
  });
  for (const name of readdirSync(FOLDER))
    if (!metafile.outputs[`dist/bundle/${name}`]) rmSync(join(FOLDER, name), { force: true });
  const reader = await import('../dist/host/library-pack.js');
  const packed = await writePack(reader, { root: process.cwd(), folder: FOLDER, names: PACKED });
  writeFileSync(join(FOLDER, 'LICENCES.txt'), licencesOf([...packagesIn(metafile), ...packed]).join('\n\n'));
  writeFileSync('dist/cli.js', "#!/usr/bin/env node\nimport './bundle/cli.js';\n");
}
