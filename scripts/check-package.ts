// Proves that the game runs outside the checkout and without its development tools, however a host installs it.
// Usage: npm run check-package -- [tarball|git|panel|image]…
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type BotOptions, type BotProcess, startBot, startStandIn } from '../test/stand-in/index.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'arcanum-package-'));

function run(cwd: string, command: string, args: string[], env = {}): string {
  return execFileSync(command, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 2],
  });
}

/**
 * better-sqlite3's installer looks for a prebuilt binary before it compiles one. Offering it the checkout's lets
 * every install script run as it would for a user. For any other version it finds none, and goes its usual way.
 */
function offerSqlite(): Record<string, string> {
  const folder = join(root, 'node_modules', 'better-sqlite3');
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  run(folder, 'tar', ['-czf', join(scratch, name), 'build/Release/better_sqlite3.node']);
  return { npm_config_better_sqlite3_local_prebuilds: scratch };
}

function tarball(): string {
  return join(scratch, run(root, 'npm', ['pack', '--silent', '--pack-destination', scratch]).trim());
}

/** A repository of what git would commit now, so that uncommitted work is checked too. */
function gitUrl(): string {
  const repository = mkdtempSync(join(scratch, 'git-'));
  run(scratch, 'git', ['init', '--quiet', '--bare', repository]);
  const git = [
    '--git-dir',
    repository,
    '--work-tree',
    root,
    '-c',
    'user.name=Check',
    '-c',
    'user.email=check@localhost',
  ];
  run(root, 'git', [...git, 'add', '--all']);
  run(root, 'git', [...git, 'commit', '--quiet', '--no-gpg-sign', '--message', 'Check']);
  return `git+${pathToFileURL(repository)}`;
}

async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

const INSTALLING = { ...offerSqlite(), npm_config_prefer_offline: 'true', npm_config_loglevel: 'error' };

/** Installs programs that hosts have and the project does not, and gives the folder of their commands. */
function hostTools(...packages: string[]): string {
  const folder = join(scratch, packages.join().replace(/\W/g, '-'));
  if (!existsSync(folder)) run(scratch, 'npm', ['install', '--prefix', folder, ...packages], INSTALLING);
  return join(folder, 'node_modules', '.bin');
}

function withNpm(major: number): Record<string, string> {
  return { ...INSTALLING, PATH: `${hostTools(`npm@${major}`)}${delimiter}${process.env.PATH}` };
}

/** Pterodactyl starts even JavaScript with ts-node, which prefers the project's `typescript` to its own. */
function checkTsNode(folder: string, entry: string): void {
  const tsNode = join(hostTools('ts-node@10', 'typescript@5'), 'ts-node');
  assert.match(run(folder, tsNode, ['--esm', realpathSync(entry), '--help'], { NODE_NO_WARNINGS: '1' }), /doctor/);
}

interface Installed {
  /** The command line. */
  entry: string;
  start?: BotOptions;
  /** Throws if it finds the bot unwell. */
  checkHealth?(): void;
}

/** Takes the guide's own steps, with npm 12, which refuses the most. */
function asDependency(folder: string, source: string): Installed {
  for (const [step] of readFileSync(join(root, 'docs', 'hosting.md'), 'utf8').matchAll(/^npm .+/gm))
    run(folder, 'sh', ['-c', step.replace(/\S+\.tgz/, '"$SOURCE"')], { ...withNpm(12), SOURCE: source });
  for (const named of ['.env.example', 'docs/discord-setup.md', 'docs/world-reference.md'])
    assert(existsSync(join(folder, 'node_modules', 'arcanum', named)), `${named} is not shipped`);
  return { entry: join(folder, 'node_modules', '.bin', 'arcanum') };
}

/** Leaves SQLite as npm 12 does when it may not build it, and then does what the doctor says. */
function mendedByDoctor(folder: string, installed: Installed): Installed {
  run(folder, 'npm', ['pkg', 'delete', 'allowScripts']);
  rmSync(join(folder, 'node_modules', 'better-sqlite3', 'build'), { recursive: true });
  const { stdout } = spawnSync(process.execPath, [installed.entry, 'doctor'], {
    cwd: folder,
    env: {},
    encoding: 'utf8',
  });
  for (const [, step] of stdout.matchAll(/"(npm .+?)"/g)) run(folder, 'sh', ['-c', step], withNpm(12));
  return installed;
}

function asOnPanel(folder: string): Installed {
  run(folder, 'git', ['clone', '--quiet', gitUrl().replace('git+', ''), '.']);
  run(folder, 'npm', ['install', '--omit=dev'], withNpm(10));
  const start = { entry: process.env.npm_execpath, args: ['start', '--silent', '--prefix', folder] };
  return { entry: join(folder, 'dist', 'cli.js'), start };
}

/** Takes the Dockerfile's own steps, with a folder in place of `/app`. Its base image and fonts are not tried. */
async function asInImage(folder: string): Promise<Installed> {
  const found = (file: string, pattern: RegExp): string[] =>
    [...readFileSync(join(root, file), 'utf8').matchAll(pattern)].map(([, text]) => text.replace('/app', folder));
  for (const path of found('.dockerignore', /^!(.+)/gm))
    cpSync(join(root, path), join(folder, path), { recursive: true });
  run(folder, 'chmod', ['-R', 'go=', '.']);
  run(folder, 'sh', ['-c', ...found('Dockerfile', /^RUN (npm .+)/gm)], INSTALLING);
  assert.equal(run(folder, 'find', ['.', '!', '-perm', '-o=r']), '', "The image's user cannot read every file");
  const [[, ...probe], [, entry, ...args]] = found('Dockerfile', /CMD (\[.+)/g).map((list) => JSON.parse(list));
  const env = {
    ...Object.fromEntries(
      found('Dockerfile', /^ENV (.+)/gm)[0]
        .split(' ')
        .map((pair) => pair.split('=')),
    ),
    DATABASE_PATH: join(folder, 'volume', 'arcanum.db'),
    HEALTH_HOST: '127.0.0.1',
    HEALTH_PORT: await freePort(),
  };
  const checkHealth = (): void => void execFileSync(process.execPath, probe, { env, stdio: 'ignore' });
  assert.throws(checkHealth);
  return { entry, start: { args, env, databasePath: env.DATABASE_PATH }, checkHealth };
}

/** npm does not pass a signal on through every shell, so it goes to the process that the bot's log names. */
async function stop(bot: BotProcess): Promise<number | null> {
  const pid = /"pid":(\d+)/.exec(bot.stdout)?.[1];
  if (pid && !bot.exit) process.kill(Number(pid));
  return (await (pid ? bot.exited : bot.kill())).code;
}

async function play(folder: string, { entry, start, checkHealth }: Installed): Promise<void> {
  run(folder, entry, ['world', 'new', 'mine.yml']);
  run(folder, entry, ['world', 'check', 'mine.yml']);
  const discord = await startStandIn({ callbackMs: 15_000 });
  const guild = discord.addGuild('Tavern');
  const bot = startBot(discord, { entry, ...start, env: { ...start?.env, BACKUPS_KEPT: undefined } });
  try {
    await bot.ready();
    for (const [locale, shop] of [
      ['en-US', /Shop/],
      ['ru', /\p{sc=Cyrillic}/u],
      ['bg', /\p{sc=Cyrillic}/u],
      ['es-419', /Tienda/],
      ['pt-BR', /Loja/],
    ] as const) {
      const { buttons } = await guild.addMember(locale, { locale }).command('hero create', { race: 'human' });
      assert.match(buttons.map(({ label }) => label).join(), shop);
    }
    const ann = guild.addMember('Ann', { admin: true });
    await ann.command('hero create', { race: 'elf' });
    for (const [picture, start] of Object.entries({
      shop: '\x89PNG',
      'hero show': '\x89PNG',
      map: '\xff\xd8\xff\xe0',
    })) {
      const { files } = await ann.command(picture);
      assert.equal(files[0].bytes.toString('latin1', 0, 4), start);
    }
    await ann.command('admin world upload', {
      file: { name: 'mine.yml', bytes: readFileSync(join(folder, 'mine.yml')) },
    });
    assert.equal((await ann.command('world play', { world: 'student-flat' })).ephemeral, false);
    await discord.until(() => bot.stdout.includes('The daily backup is made'), 30_000);
    checkHealth?.();
    assert.deepEqual(discord.refusals, []);
    assert.doesNotMatch(bot.stdout, /"level":[456]0(?!.*A picture took more than)/);

    const doctor = startBot(discord, { entry, args: ['doctor'], databasePath: bot.databasePath });
    await doctor.exited;
    await doctor.dispose();
    assert.match(doctor.stdout, /Uploaded worlds: 1.*All is well/s);
    assert.equal(await stop(bot), 0);
  } finally {
    await stop(bot);
    await bot.dispose();
    await discord.close();
  }
}

const INSTALLS: Record<string, (folder: string) => Installed | Promise<Installed>> = {
  tarball: (folder) => mendedByDoctor(folder, asDependency(folder, tarball())),
  git: (folder) => asDependency(folder, gitUrl()),
  panel: asOnPanel,
  image: asInImage,
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(INSTALLS)) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    const installed = await INSTALLS[name](folder);
    await play(folder, installed);
    checkTsNode(folder, installed.entry);
    for (const tool of ['vitest', 'typescript', '@typescript/native', 'esbuild'])
      assert(!existsSync(join(folder, 'node_modules', tool)), `${tool} was installed`);
    console.log(`The game runs from the ${name} install.`);
  }
  checkTsNode(root, join(root, 'dist', 'cli.js'));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
