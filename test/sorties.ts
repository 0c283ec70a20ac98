import { clickIds } from './players.js';

/** Opens sorties to a hero, as a first quest does. */
export function enlist(player) {
  const { custody, hero, world } = player.context();
  const [quest] = world.quests.keys();
  if (quest && hero.state.player.completedQuests.length === 0)
    custody.move(hero, 'action', ({ state }) => state.player.completedQuests.push(quest));
  return player;
}

export const pressable = (reply, command: RegExp) => clickIds(reply.payload).filter(({ id }) => command.test(id));

/** Presses a sortie's first button, which is a plain blow if there can be one, for some rounds or to its end. */
export function fightOn(player, from, rounds = Number.POSITIVE_INFINITY) {
  let reply = from;
  for (let left = rounds; left > 0; left--) {
    const [first] = pressable(reply, /sortie act/);
    if (!first) break;
    reply = player.press(first.id);
  }
  return reply;
}

/** A whole sortie, by default against the first hold that is open, and its last screen. */
export function sally(player, hold = enlist(player).suggest('sortie', 'hold')[0]?.value) {
  return fightOn(player, enlist(player).do('sortie', { hold }));
}

/** The same, leaving the first gift if it can. */
export function sallyAndLeave(player, hold?: string) {
  const end = sally(player, hold);
  const [gift] = pressable(end, /sortie leave/);
  return gift ? player.press(gift.id) : end;
}

/** On Discord: the first quest of Arcanum, which opens sorties. */
export async function finishFirstQuest(member) {
  await member.command('quest begin', { quest: 'smoke-over-the-mill' });
  await member.command('buy', { item: 'iron-sword', equip: true });
  await member.command('engarde');
  await member.command('go', { to: 'burnt-mill' });
  await member.command('attack', { auto: true });
  await member.command('go', { to: 'hearthford' });
  await member.command('quest reward', { quest: 'smoke-over-the-mill' });
}

/** On Discord: from `/war`, the first button each time until a gift is left or the hero has fallen. Returns the clicks. */
export async function sallyByButtons(member) {
  const screen = await member.command('war');
  const next = () =>
    screen.buttons.find(
      ({ custom_id: id, disabled }) => !disabled && /\|(war hold|sortie|sortie act|sortie leave)\|./.test(id),
    );
  let clicks = 0;
  for (; next(); clicks++) await member.click(screen, next());
  return clicks;
}
