import { setTimeout as sleep } from 'node:timers/promises';
import picocolors from 'picocolors';
import { heroIn } from '../engine/battle/fighter.js';
import { carefulAction } from '../engine/battle/tactics.js';
import type { Game } from '../game/game.js';
import { Drawing } from './drawing.js';
import { outputSurface } from './play.js';
import { Table } from './table.js';

const PAUSE_MS = 1100;

/** The story: catalogue keys for the narrator, and the lines that the players type. A fight plays itself out. */
const STORY: readonly (readonly [scene: string, ...lines: string[]])[] = [
  ['demo-heroes', 'as Bob', 'hero create orc', 'as Ann', 'hero create human'],
  ['demo-quest', 'quest begin smoke over the mill', 'buy iron sword', 'equip iron sword'],
  ['demo-fight', 'go burnt mill', 'engarde', 'attack fallen shaman'],
  ['demo-reward', 'go hearthford', 'quest reward smoke over the mill', 'shop', 'buy healing potion 2'],
  ['demo-gift', 'give Bob healing potion', 'ledger'],
];

/** The line that a careful player would type next, while there is a fight. */
function nextBlow(table: Table): string | undefined {
  const action = table.game.peek(table.request('look'), ({ world, state: { fight } }) =>
    fight ? carefulAction(world, fight.battle, heroIn(fight.battle)) : undefined,
  );
  if (action?.kind === 'attack') return action.spell ? `attack spell:${action.spell}` : 'attack';
  return action && (action.kind === 'heal' ? 'heal' : 'engarde');
}

/** Plays a short story through the same commands as any player. */
export async function playDemo(game: Game, language: string | undefined): Promise<void> {
  const table = new Table(game, { as: 'Bob', language });
  const surface = outputSurface();
  const paint = picocolors.createColors(surface.colour);
  const type = async (line: string): Promise<void> => {
    const prompt = paint.bold(`${table.user.name} › `) + paint.cyan(line);
    const reply = await table.enter(line);
    if (reply.refusal) throw new Error(`The demo's "${line}" was refused: ${reply.refusal}`);
    if (line.startsWith('as ')) return;
    // The first hero is only there to receive the gift, so the opening is shown once.
    const screen = table.user.name === 'Bob' ? { note: reply.screen.note } : reply.screen;
    console.log(`${prompt}\n${new Drawing(table.t, surface, game.clock()).screen(screen)}\n`);
    if (process.stdout.isTTY) await sleep(PAUSE_MS);
  };
  for (const [scene, ...lines] of STORY) {
    console.log(`${paint.bold(paint.magenta(`── ${table.t(scene)}`))}\n`);
    for (const line of lines) {
      await type(line);
      for (let blow = nextBlow(table); blow; blow = nextBlow(table)) await type(blow);
    }
  }
  console.log(table.t('demo-end'));
}
