import type { World, WorldHeading } from '../../engine/world.js';
import { languagesOf, type WorldData } from '../check.js';
import { excerpt, type Fault, type Location, type Path, WorldError } from '../fault.js';
import { checkParsed, type Loaded, type Parsed, parseSources } from '../parse.js';
import { Reading, Spot } from '../schema/reading.js';
import { worldReader } from '../schema/world.js';
import type { Source } from '../sources.js';
import { Speller } from '../speller.js';
import { Graft, OWN_KEYS } from './graft.js';

/** An add-on as a server keeps it. */
export interface AddOnFile extends Source {
  readonly id: string;
}

export const parseAddOn = (addOn: AddOnFile): Parsed => parseSources([addOn], addOn.id);

export const isAddOn = ({ data }: Parsed): boolean => data.extends !== undefined;

export function baseNamedBy({ data, locate }: Parsed): { base: string; at: Location } {
  return { base: excerpt(data.extends), at: locate(['extends']) };
}

export function unknownBase(base: string, at: Location, known: readonly string[]): Fault {
  const facts = { id: base, known: known.join(', ') };
  return { ...at, code: 'fault-no-base', facts, suggestion: new Speller().closest(base, known) };
}

export function grafted(base: WorldData, addOns: readonly Parsed[]): Graft {
  const graft = new Graft(base);
  for (const addOn of addOns) graft.add(addOn);
  return graft;
}

/** An add-on's id, name and description are read as a world's would be, in the languages of the joined world. */
export function ownPartOf({ data, locate }: Parsed, joined: WorldData): { heading: WorldHeading; faults: Fault[] } {
  const reading = new Reading(languagesOf(joined));
  const own = Object.entries(data).filter(([key]) => OWN_KEYS.includes(key));
  const { id, name, description } = worldReader.read(Object.fromEntries(own), new Spot(reading));
  const findings = reading.findings.filter(({ path }) => OWN_KEYS.includes(String(path[0])));
  return {
    heading: { id, name, description },
    faults: findings.map(({ path, ...flaw }) => ({ ...locate(path), ...flaw })),
  };
}

/** A slip in a person's id, or a base that has dropped them, would otherwise make a new one whom nobody meets. */
function strangers({ places, people }: World, graft: Graft, locate: Parsed['locate']): Fault[] {
  const met = new Set([...places.values()].flatMap((place) => place.people.map(({ id }) => id)));
  return graft.additions.flatMap((path) => {
    const id = String(path[1]);
    if (path[0] !== 'people' || met.has(id)) return [];
    const suggestion = new Speller().closest(
      id,
      [...people.keys()].filter((other) => other !== id),
    );
    return [{ ...locate(path), code: 'fault-stranger', facts: { id }, suggestion }];
  });
}

/** Checks a sound base with its add-ons as one world. Every fault is laid at a line of an add-on. */
export function checkJoined(base: WorldData, addOns: readonly Parsed[]): Loaded {
  const graft = grafted(base, addOns);
  const fallback = addOns.at(-1)?.locate(['extends']) ?? { file: String(base.id), line: 1 };
  const locate = (path: Path): Location => graft.locate(path) ?? fallback;
  const faults = addOns.flatMap((addOn) => [...addOn.damage.faults, ...ownPartOf(addOn, graft.data).faults]);
  const damage = { faults: [...faults, ...graft.clashes], unread: addOns.map((addOn) => addOn.damage.unread) };
  const loaded = checkParsed({ data: graft.data, locate, damage, isWhole: addOns.every(({ isWhole }) => isWhole) });
  const unmet = strangers(loaded.world, graft, locate);
  if (unmet.length > 0) throw new WorldError(unmet);
  // A warning that no line of an add-on accounts for is the base's own.
  const isTheirs = ({ file, line }: Fault): boolean => file !== fallback.file || line !== fallback.line;
  return { ...loaded, world: graft.marked(loaded.world), warnings: () => loaded.warnings().filter(isTheirs) };
}
