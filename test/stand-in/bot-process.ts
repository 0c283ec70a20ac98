import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { StandIn } from './stand-in.js';
import { until } from './until.js';

export interface BotOptions {
  entry?: string;
  args?: string[];
  /** Arguments for Node itself, such as `--cpu-prof`. */
  nodeArgs?: string[];
  /** By default a new file in the process's temporary folder. */
  databasePath?: string;
  /** Laid over the four settings that are always given; `undefined` takes one away. */
  env?: Record<string, string | undefined>;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

const BUILT_BOT = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
/** The rest of the environment stays out, so that a developer's real token or settings never reach a test. */
const INHERITED = ['PATH', 'HOME', 'TMPDIR', 'TEMP', 'SystemRoot'];

const running = new Set<ChildProcess>();
process.once('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

export function startBot(discord: StandIn, options: BotOptions = {}): BotProcess {
  return new BotProcess(discord, options);
}

/** The bot as a child process. It keeps its folder and database over restarts, until it is disposed of. */
export class BotProcess {
  readonly cwd = mkdtempSync(join(tmpdir(), 'arcanum-bot-'));
  readonly databasePath: string;
  /** These four describe the latest run. */
  stdout = '';
  stderr = '';
  exit?: Exit;
  exited!: Promise<Exit>;
  #child!: ChildProcess;
  readonly #discord: StandIn;
  readonly #options: BotOptions;

  constructor(discord: StandIn, options: BotOptions) {
    this.#discord = discord;
    this.#options = options;
    this.databasePath = options.databasePath ?? join(this.cwd, 'arcanum.db');
    this.#spawn();
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** Like the stand-in's own `ready`, but it gives up as soon as the process ends, and shows what it printed. */
  async ready(shards?: number[]): Promise<void> {
    const settled = await until(() => this.exit !== undefined || this.#discord.isReady(shards), 30_000).catch(
      () => false,
    );
    if (settled && !this.exit) return;
    const what = this.exit ? `ended with ${this.exit.signal ?? this.exit.code}` : 'was not ready in time';
    throw new Error(
      `The bot ${what}. Refusals: ${JSON.stringify(this.#discord.refusals)}\n${this.stdout}${this.stderr}`,
    );
  }

  kill(signal: 'SIGKILL' | 'SIGTERM' | 'SIGINT' | 'SIGHUP' = 'SIGTERM'): Promise<Exit> {
    this.#child.kill(signal);
    return this.exited;
  }

  /** Whatever it prints from now on fails, as when its terminal has closed. */
  closeOutput(): void {
    for (const stream of ['stdout', 'stderr'] as const) this.#child[stream]?.destroy();
  }

  /** Kills the process if it still runs, starts another on the same database, and waits until that is ready. */
  async restart(): Promise<void> {
    await this.kill('SIGKILL');
    this.#spawn();
    await this.ready();
  }

  async dispose(): Promise<void> {
    await this.kill('SIGKILL');
    rmSync(this.cwd, { recursive: true, force: true });
  }

  #spawn(): void {
    const { entry = BUILT_BOT, args = ['start'], nodeArgs = [] } = this.#options;
    const env = {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      DISCORD_TOKEN: this.#discord.token,
      DISCORD_API_URL: this.#discord.apiUrl,
      DATABASE_PATH: this.databasePath,
      BACKUPS_KEPT: '0',
      ...this.#options.env,
    };
    const command = [...nodeArgs, resolve(entry), ...args];
    const child = spawn(process.execPath, command, { cwd: this.cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child = child;
    this.exit = undefined;
    running.add(child);
    for (const stream of ['stdout', 'stderr'] as const) {
      this[stream] = '';
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        this[stream] += text;
      });
    }
    this.exited = new Promise((noteExit) => {
      child.once('close', (code, signal) => {
        running.delete(child);
        this.exit = { code, signal };
        noteExit(this.exit);
      });
    });
  }
}
