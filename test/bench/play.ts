import type { Button, Message } from '../stand-in/index.js';
import type { Hero } from './population.js';

export type Move = (hero: Hero) => Promise<unknown>;

const POTION = { item: 'healing-potion' };
export const typed =
  (command: string, options = {}): Move =>
  ({ member }) =>
    member.command(command, options);

export const buy = typed('buy', POTION);
export const attack = typed('attack');

/** The first button that can be pressed, of those whose command and arguments match. */
export function buttonFor(screen: Message, call: RegExp): Button | undefined {
  return screen.buttons.find(({ custom_id, disabled }) => !disabled && call.test(custom_id));
}

/** One fight after another with ordinary monsters, in one message. Only a hero's first command is typed. */
export const clickInFight: Move = async (hero) => {
  const { member, screen } = hero;
  hero.screen = await (screen
    ? member.unchecked.click(screen, buttonFor(screen, /fight act|attack\|(?!the-war)/) ?? { custom_id: 'attack' })
    : member.command('attack'));
  return hero.screen;
};

const give: Move = ({ member, friend }) => member.command('give', { player: friend, gold: 1 });

const look: Move = async (hero) => {
  hero.screen = await hero.member.command('look');
  return hero.screen;
};

/** The floor's messages have no buttons, so it is sent a click on one that is not there. */
const clickShop: Move = (hero) => {
  const { member, screen } = hero;
  if (!screen) return member.command('shop');
  hero.screen = undefined;
  return member.unchecked.click(screen, screen.buttons.find(({ label }) => label === 'Shop') ?? { custom_id: 'shop' });
};

const IN_TOWN: Move[] = [
  look,
  clickShop,
  ({ member }) => member.autocomplete('buy', 'item', 'hea'),
  buy,
  typed('inventory'),
  give,
  typed('sell', POTION),
  typed('quest list'),
  typed('market browse'),
  typed('top'),
];
const flee = typed('flee');
const AT_THE_MILL: Move[] = [attack, attack, attack, flee, typed('look'), typed('inventory')];

/** Each hero goes round their own list. They start at different places in it, so that the mix is always even. */
export const mixed: Move = (hero) => {
  const moves = hero.fights ? AT_THE_MILL : IN_TOWN;
  const turn = hero.turn++;
  const move = moves[(turn + Math.floor(hero.index / 3)) % moves.length];
  return turn === 0 && move === flee ? typed('look')(hero) : move(hero);
};
