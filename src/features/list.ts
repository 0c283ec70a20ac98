import type { Command } from '../game/command.js';
import { adminCommands } from './admin/commands.js';
import { arenaCommands } from './arena/commands.js';
import { bagCommands } from './bag/commands.js';
import { duelCommands } from './duel/commands.js';
import { exploreCommands } from './explore/commands.js';
import { verbCommands } from './explore/verbs.js';
import { fightCommands } from './fight/commands.js';
import { giveCommand } from './give/commands.js';
import { nimCommands } from './heap/commands.js';
import { helpCommands } from './help/commands.js';
import { heroCommands } from './hero/commands.js';
import { historyCommands } from './history/commands.js';
import { replayCommand } from './history/replay.js';
import { ledgerCommand } from './ledger/commands.js';
import { mailCommands } from './mail/commands.js';
import { marketCommands } from './market/commands.js';
import { privacyCommands } from './privacy/commands.js';
import { questCommands } from './quests/commands.js';
import { raidCommands } from './raid/commands.js';
import { settingsCommand } from './settings/commands.js';
import { shopCommands } from './shop/commands.js';
import { powerCommands } from './skills/commands.js';
import { topCommand } from './top/commands.js';
import { tradeCommands } from './trade/commands.js';
import { tradePickerCommands } from './trade/picker.js';
import { worldCommands } from './worlds/commands.js';
import { adminWorldCommands } from './worlds/uploads.js';

/** Every command, under its topic in `/help`. */
export const TOPICS: Readonly<Record<string, readonly Command[]>> = {
  hero: [...heroCommands, ...bagCommands, ...powerCommands],
  explore: [...exploreCommands, ...verbCommands, ...worldCommands],
  fight: [...fightCommands, ...arenaCommands],
  town: [...shopCommands, ...questCommands],
  goods: [giveCommand, ...tradeCommands, ...tradePickerCommands, ...marketCommands, ledgerCommand],
  together: [...mailCommands, ...duelCommands, ...raidCommands, topCommand],
  history: [...historyCommands, replayCommand],
  heap: nimCommands,
  self: [...helpCommands, settingsCommand, ...privacyCommands],
  admin: [...adminCommands, ...adminWorldCommands],
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.values(TOPICS)
    .flat()
    .map((definition) => [definition.name, definition]),
);

/** The commands that players can type. */
export const OFFERED: readonly Command[] = [...COMMANDS.values()].filter(({ hidden }) => !hidden);
