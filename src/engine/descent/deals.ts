import { usesLeft } from '../battle/actions.js';
import type { Trait } from '../battle/powers.js';
import { asFighter, withCompanion } from '../battle/setup.js';
import { tally } from '../game-state.js';
import { percentOf } from '../numbers.js';
import { find, type World } from '../world.js';
import { type Deal, type Delver, descentOf } from './state.js';

/** The health that a deal gives or takes. It never kills, and heals only what is missing. */
export function healthChange({ health, healthLeft }: Delver, { terms }: Deal): number {
  return Math.min(health - healthLeft, Math.max(1 - healthLeft, percentOf(terms.health, health)));
}

/** The relic that a forfeit would take. */
export function newestRelic({ sheet }: Delver): string | undefined {
  return sheet.items?.at(-1);
}

export function canAfford(hero: Delver, { terms }: Deal): boolean {
  return (
    hero.obols + terms.obols >= 0 &&
    hero.healthLeft + percentOf(terms.health, hero.health) > 0 &&
    (!terms.forfeit || newestRelic(hero) !== undefined)
  );
}

export function learn(world: World, hero: Delver, spells: readonly string[]): Delver {
  const more = descentOf(world).extraUses;
  const fresh = spells.filter((id) => !hero.sheet.spellbook.includes(id));
  const uses = more > 0 ? spells.map((of): Trait => ({ kind: 'uses', of, more })) : [];
  return {
    ...hero,
    sheet: { ...hero.sheet, spellbook: [...hero.sheet.spellbook, ...fresh] },
    traits: [...hero.traits, ...uses],
  };
}

export function withPotion(hero: Delver, item: string, count: number): Delver {
  const pouch = { ...hero.pouch };
  tally(pouch, item, count);
  return { ...hero, pouch };
}

/** A deal, and after it the side of its gamble that came up. */
export function outcomesOf(deal: Deal): Deal[] {
  const { gamble } = deal;
  return [deal, ...(gamble ? outcomesOf(gamble.isWon ? gamble.win : gamble.lose) : [])];
}

/** One deal, leaving aside its gamble and its fight. */
export function accept(world: World, hero: Delver, deal: Deal): Delver {
  const { terms, relic, spell, skill } = deal;
  const { sheet } = hero;
  const health = Math.max(1, hero.health + terms.stats.health);
  const healthLeft = hero.healthLeft + healthChange(hero, deal) + Math.max(0, terms.stats.health);
  const kept = (sheet.items ?? []).slice(0, terms.forfeit ? -1 : undefined);
  const changed: Delver = {
    ...withCompanion(terms.item ? withPotion(hero, terms.item, 1) : hero, deal.companion),
    sheet: {
      ...sheet,
      items: relic ? [...kept, relic] : kept,
      skills: skill ? [...sheet.skills, skill] : sheet.skills,
    },
    health,
    healthLeft: Math.min(health, healthLeft),
    offence: Math.max(1, hero.offence + terms.stats.offence),
    defence: Math.max(0, hero.defence + terms.stats.defence),
    traits: [...hero.traits, ...terms.traits],
    spent: terms.uses === 'restore' ? {} : terms.uses === 'spend' ? allSpent(world, hero) : hero.spent,
    obols: Math.max(0, hero.obols + terms.obols),
  };
  return learn(world, changed, [...(spell ? [spell] : []), ...(skill ? find(world.skills, skill).spells : [])]);
}

function allSpent(world: World, hero: Delver): Delver['spent'] {
  const spent = { ...hero.spent };
  const fighter = asFighter(world, hero);
  for (const id of hero.sheet.spellbook) tally(spent, id, usesLeft(world, fighter, id));
  return spent;
}

/** Whether a deal would take its price and change nothing else, as soup does for a hero who is unhurt. */
export function isUseless(world: World, hero: Delver, deal: Deal): boolean {
  const essence = ({ sheet, ...rest }: Delver): string =>
    JSON.stringify([{ ...rest, obols: 0 }, sheet.items ?? [], sheet.skills, sheet.spellbook]);
  const { obols, fight } = deal.terms;
  return !deal.gamble && !fight && obols <= 0 && essence(accept(world, hero, deal)) === essence(hero);
}
