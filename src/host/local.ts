import { existsSync } from 'node:fs';
import { IN_MEMORY } from '../db/database.js';
import { refuse } from '../engine/refusal.js';
import type { World } from '../engine/world.js';
import { FEATURES } from '../features/list.js';
import { Game } from '../game/game.js';
import { errorsOnly } from '../game/log.js';
import { languageOf } from '../i18n/catalogue.js';
import { closestLanguage } from '../i18n/languages.js';
import { playDemo } from '../terminal/demo.js';
import { TERMINAL_SERVER } from '../terminal/people.js';
import { playInteractive, playPiped } from '../terminal/play.js';
import { Table } from '../terminal/table.js';
import { openDatabase } from '../upgrades/index.js';
import { BUNDLED } from '../world/bundled.js';
import { loadWorld } from '../world/load.js';
import { databaseFile } from './database-path.js';
import { finishErasuresNow, repeatErasures } from './erasing.js';
import type { Settings } from './settings.js';
import { stopSignal } from './signals.js';

export interface PlayOptions {
  readonly world?: string;
  readonly as?: string;
  readonly language?: string;
  readonly db?: string;
}

/** A world's own language serves where it has no text in the system's. */
function localeFor(world: World | undefined, system: string | undefined): string | undefined {
  return !world || closestLanguage(languageOf(system) ?? '', world.languages) ? system : world.languages[0];
}

export async function playLocally(settings: Settings, options: PlayOptions, systemLocale?: string): Promise<void> {
  const isInteractive = process.stdin.isTTY === true;
  const named = options.world;
  const worlds = named !== undefined && !BUNDLED.has(named) && existsSync(named) ? [loadWorld(named)] : [];
  const db = openDatabase(options.db ? databaseFile(options.db) : isInteractive ? settings.DATABASE_PATH : IN_MEMORY);
  try {
    const game = new Game({ features: FEATURES, db, log: errorsOnly, frontEnd: 'terminal', worlds });
    const world =
      named === undefined ? undefined : (worlds[0] ?? game.services.library.find(TERMINAL_SERVER.id, named));
    if (named !== undefined && !world)
      refuse('world-not-found', { name: named, known: [...BUNDLED.keys()].join(', ') });
    const locale = localeFor(world, systemLocale);
    const table = new Table(game, { as: options.as ?? 'Player', world: world?.id, language: options.language, locale });
    repeatErasures(game);
    // A closed terminal or a signal ends the process wherever it is, between two moves.
    process.once('exit', () => db.$client.close());
    void stopSignal().then(() => process.exit());
    await (isInteractive ? playInteractive : playPiped)(table, () => finishErasuresNow(game));
  } finally {
    db.$client.close();
  }
}

export function showDemo(language: string | undefined): Promise<void> {
  return playDemo(
    new Game({ features: FEATURES, db: openDatabase(IN_MEMORY), log: errorsOnly, frontEnd: 'terminal' }),
    language,
  );
}
