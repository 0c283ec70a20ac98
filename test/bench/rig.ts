import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { slashCommands } from '../../src/discord/definitions.js';
import { type BotProcess, type StandIn, startBot, startStandIn } from '../stand-in/index.js';
import type { Move } from './play.js';
import { type Hero, type Kind, populate, store } from './population.js';
import { childrenCpu } from './processes.js';

const IN_FLIGHT = 16;
const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** The report of the probe that was loaded into a bot. */
export async function askProbe(discord: StandIn, bot: BotProcess) {
  bot.stderr = '';
  process.kill(bot.pid, 'SIGUSR2');
  return JSON.parse((await discord.until(() => /probe (.*)\n/.exec(bot.stderr), 30_000))[1]);
}

export interface Setup {
  readonly size: number;
  readonly kind: Kind;
  /** The floor gets the same players and commands, but stores no heroes. */
  readonly isFloor?: boolean;
  /** Laid over the benchmark's settings. */
  readonly env?: Record<string, string | undefined>;
}

/** One bot, with a Discord and a population of its own. */
export class Rig {
  private readonly folder = mkdtempSync(join(tmpdir(), 'arcanum-bench-'));
  private readonly path = join(this.folder, 'bench.db');
  readonly heroes: Hero[];
  private sent = 0;
  private refused = 0;
  private bot?: BotProcess;

  private constructor(
    private readonly setup: Setup,
    private readonly discord: StandIn,
  ) {
    this.heroes = populate(discord, setup.size, setup.kind);
    if (!setup.isFloor) store(this.path, this.heroes, setup.kind);
  }

  static async create(setup: Setup): Promise<Rig> {
    const discord = await startStandIn({ history: false, callbackMs: 60_000 });
    await fetch(`${discord.apiUrl}/v10/applications/${discord.bot.id}/commands`, {
      method: 'PUT',
      headers: { authorization: `Bot ${discord.token}`, 'content-type': 'application/json' },
      body: JSON.stringify(slashCommands()),
    });
    return new Rig(setup, discord);
  }

  get pid(): number {
    return this.bot.pid;
  }

  async start(): Promise<void> {
    const bot = startBot(this.discord, {
      ...(this.setup.isFloor && { entry: beside('floor.mjs') }),
      nodeArgs: ['--import', beside('probe.mjs')],
      databasePath: this.path,
      // The limit is counted as usual, but never reached.
      env: { COMMANDS_PER_MINUTE: '1000000', ...this.setup.env },
    });
    this.bot = bot;
    await this.discord.until(() => bot.exit || bot.stdout.includes('Ready'), 60_000);
    if (bot.exit) throw new Error(bot.stderr);
  }

  /** The CPU so far in microseconds, over all processes, threads and the kernel, and the main process's resident bytes. */
  async usage(): Promise<{ cpu: number; rss: number }> {
    const { cpu, rss } = await askProbe(this.discord, this.bot);
    return { cpu: cpu + childrenCpu(this.pid), rss };
  }

  /** Sends commands from each hero in turn, as fast as they are answered or else at about `perSecond`. */
  async play(move: Move, count: number, perSecond?: number): Promise<void> {
    const end = this.sent + count;
    const lane = async (): Promise<void> => {
      while (this.sent < end) {
        const pause = perSecond && sleep((1000 * IN_FLIGHT) / perSecond);
        const answer = await move(this.heroes[this.sent++ % this.heroes.length]);
        // Every move that is played here is public, and every refusal private.
        if (Object(answer).ephemeral) this.refused += 1;
        await pause;
      }
    };
    await Promise.all(Array.from({ length: IN_FLIGHT }, lane));
  }

  /** Sends commands one at a time, evenly, as players on a quiet bot do. */
  async trickle(move: Move, count: number, perSecond: number): Promise<void> {
    for (let left = count; left > 0; left--) await Promise.all([this.play(move, 1), sleep(1000 / perSecond)]);
  }

  /** Fails if the figures came from anything but sound play. */
  async close(): Promise<void> {
    await this.bot?.dispose();
    await this.discord.close();
    rmSync(this.folder, { recursive: true, force: true });
    const { sent, refused } = this;
    const trouble = /.*"level":[45]0.*/.exec(this.bot?.stdout ?? '');
    if (trouble) throw new Error(trouble[0]);
    if (refused > sent / 1000) throw new Error(`${refused} of ${sent} commands were refused`);
    if (this.discord.refusals.length > 0) throw new Error(JSON.stringify(this.discord.refusals[0]));
  }
}

/** Starts a bot for each setup, and closes them all whatever comes of the measuring. */
export async function withRigs<T>(setups: Setup[], take: (rigs: Rig[]) => Promise<T>): Promise<T> {
  const rigs: Rig[] = [];
  try {
    for (const setup of setups) rigs.push(await Rig.create(setup));
    for (const rig of rigs) await rig.start();
    return await take(rigs);
  } finally {
    await Promise.all(rigs.map((rig) => rig.close()));
  }
}
