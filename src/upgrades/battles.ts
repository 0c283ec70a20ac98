// Battles as 0.1.0 and 0.2.0 stored them: a hero's key was their seat, and their sheet held their name.

interface OldFighter {
  readonly key: number;
  readonly hero?: object;
  readonly summoned?: { readonly master: number; readonly rounds?: number };
}

export interface OldBattle {
  readonly fighters: readonly OldFighter[];
}

export interface OldFight {
  readonly battle: OldBattle;
  readonly hurts?: object;
}

/** The limit of rounds in a duel, a raid and a run. */
export const LAST_ROUND = 50;

export function nameless({ name: _, ...rest }: { readonly name?: string }): object {
  return rest;
}

function fighterFrom({ summoned, ...fighter }: OldFighter): object {
  if (fighter.hero) return { ...fighter, role: 'hero', seat: fighter.key, hero: nameless(fighter.hero) };
  if (!summoned) return { ...fighter, role: 'monster' };
  return { ...fighter, role: 'servant', master: summoned.master, term: summoned.rounds };
}

/** `kept` is what its kind of fight kept beside it. */
export function battleFrom(old: OldBattle, terms: object = {}, kept: object = {}): object {
  return {
    ...old,
    terms: { first: 0, bans: [], patience: null, lastRound: null, ...terms },
    fighters: old.fighters.map(fighterFrom),
    ...{ turn: 0, chosen: {}, hurts: {}, ...kept },
  };
}

export function fightFrom({ hurts = {}, ...fight }: OldFight): object {
  return { ...fight, battle: battleFrom(fight.battle, {}, { hurts }) };
}
