import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureServer } from '../../src/db/players.js';
import { storeWorld } from '../../src/db/worlds.js';
import { verdictOnUpload } from '../../src/world/verdict.js';
import { Player, Server } from '../players.js';
import { type BotProcess, type StandIn, startBot, startStandIn } from '../stand-in/index.js';
import { LARGE_WORLDS } from './large-worlds.js';
import { askProbe } from './rig.js';

export const HEAP_MB = 512;

/** A bot whose main thread is watched, and a second way into its database for setting the scene. */
export class Stage {
  readonly server: Server;
  private readonly folder = mkdtempSync(join(tmpdir(), 'arcanum-bench-'));
  private readonly path = join(this.folder, 'bench.db');
  private readonly guild;
  private readonly checked = new Map<string, object>();
  private bot?: BotProcess;

  private constructor(readonly discord: StandIn) {
    this.guild = discord.addGuild('Tavern');
    this.server = Object.assign(new Server({ path: this.path }), { id: this.guild.id, now: Date.now() });
  }

  static async create(): Promise<Stage> {
    return new Stage(await startStandIn({ callbackMs: 60_000, deferredMs: 300_000 }));
  }

  /** Makes a stored player an admin on Discord too. */
  seat({ id, name }: Player) {
    const member = this.guild.addMember(name, { admin: true });
    this.server.db.$client.prepare('update players set user_id = ? where user_id = ?').run(member.id, id);
    return { member, player: new Player(this.server, name, member.id) };
  }

  storeLarge(serverId: string, kind: string, id: string): void {
    const { db } = this.server;
    if (!this.checked.has(kind)) {
      const verdict = verdictOnUpload({ file: 'world.yml', bytes: Buffer.from(LARGE_WORLDS[kind](kind)) });
      if ('faults' in verdict) throw new Error(JSON.stringify(verdict.faults[0]));
      this.checked.set(kind, JSON.parse(verdict.data));
    }
    const data = JSON.stringify({ ...this.checked.get(kind), id });
    ensureServer(db, serverId);
    storeWorld(db, { serverId, id, data, source: Buffer.from(data) }, { id, name: { en: id }, description: {} });
  }

  async start(): Promise<void> {
    const probe = fileURLToPath(new URL('stall-probe.mjs', import.meta.url));
    this.bot = startBot(this.discord, {
      nodeArgs: [`--max-old-space-size=${HEAP_MB}`, '--import', probe],
      databasePath: this.path,
      env: { COMMANDS_PER_MINUTE: '1000000' },
    });
    await this.bot.ready();
  }

  watchTurns(): void {
    process.kill(this.bot.pid, 'SIGWINCH');
  }

  probe(): Promise<{ busy: number; longest: number; heap: number }> {
    return askProbe(this.discord, this.bot);
  }

  /** Fails if a command did. */
  async close(): Promise<void> {
    const failure = /.*"level":50.*/.exec(this.bot?.stdout ?? '');
    await this.bot?.dispose();
    await this.discord.close();
    this.server.db.$client.close();
    rmSync(this.folder, { recursive: true, force: true });
    if (failure) throw new Error(failure[0]);
  }
}
