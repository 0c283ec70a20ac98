import { nearMatches, possibleSlips } from '../engine/names.js';

/** What authors who know other games write, and what it may be called here. */
const USUAL_WORDS: Readonly<Record<string, readonly string[]>> = {
  places: ['rooms', 'locations'],
  people: ['npcs', 'npc', 'characters'],
  monsters: ['enemies', 'mobs'],
  name: ['title'],
  look: ['description', 'desc', 'text'],
  text: ['description', 'desc', 'look'],
  description: ['text', 'look'],
  say: ['text', 'answer', 'message'],
  when: ['if', 'condition', 'requires'],
  kind: ['type'],
  price: ['cost', 'value'],
  health: ['hp'],
  offence: ['attack', 'power', 'damage'],
  experience: ['xp', 'exp'],
};

const MOST_COMPARISONS = 50_000;
const LONGEST_WORD = 60;

/** Guesses what was meant. It tires, because a file can have thousands of slips and thousands of ids. */
export class Speller {
  private comparisons = 0;

  closest(typed: string, known: readonly string[]): string | undefined {
    if (typed.length > LONGEST_WORD || this.comparisons > MOST_COMPARISONS) return undefined;
    this.comparisons += known.length;
    const candidates = known.filter((id) => id.length <= LONGEST_WORD).map((id) => ({ id, names: [] }));
    return nearMatches(candidates, typed, possibleSlips)[0]?.id;
  }

  closestKey(typed: string, known: readonly string[]): string | undefined {
    return known.find((key) => USUAL_WORDS[key]?.includes(typed)) ?? this.closest(typed, known);
  }
}
