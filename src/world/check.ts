import { HEAL } from '../engine/battle/actions.js';
import { NOBODY } from '../engine/companions/companion.js';
import { ANY, BUILT_IN_VERBS, USE } from '../engine/places/actions.js';
import type { Verb } from '../engine/places/geography.js';
import type { Named, World } from '../engine/world.js';
import { DEFAULT_LANGUAGE } from '../i18n/catalogue.js';
import { checkAdventure, deadActions, unknownCounters } from './checks/adventure.js';
import { untameable } from './checks/companions.js';
import { checkDescent } from './checks/descent.js';
import { unknownIcons } from './checks/icons.js';
import { checkRecipes } from './checks/recipes.js';
import { checkSoundness } from './checks/soundness.js';
import { findTraps } from './checks/traps.js';
import { excerpt, type Finding } from './fault.js';
import { PLAIN_BLOW } from './schema/creatures.js';
import { Reading, Spot } from './schema/reading.js';
import { FORMAT, MOST_LANGUAGES, worldReader } from './schema/world.js';
import { PLAIN_VERBS } from './words.js';

/** A world's files merged into one piece of unchecked data. */
export type WorldData = Record<string, unknown>;

interface Checked {
  readonly findings: readonly Finding[];
  /** The world, if it has no faults. */
  readonly world?: World;
  /** What could be made of it, faults or not. It is fit to be counted, but not to be played. */
  readonly draft?: World;
  /** Looks for what is allowed in a sound world, but probably not meant. */
  warn?(): Finding[];
}

function idsFor(reading: Reading, section: string): string[] {
  const { declared } = reading;
  const of = (name: string): string[] => [...(declared.get(name) ?? [])];
  if (section === 'verbs') return [USE, ...of('verbs'), ...BUILT_IN_VERBS, ...PLAIN_VERBS, ANY];
  if (section === 'ways')
    return [...of('places'), ...(declared.get('verbs')?.has('go') ? idsFor(reading, 'objects') : [])];
  if (section === 'pattern') return [PLAIN_BLOW, ...of('moves')];
  if (section === 'withheld') return [...of('relics'), ...of('skills')];
  if (section === 'uses') return [HEAL, ...of('spells')];
  return section === 'objects' ? [...of('items'), ...of('people'), ...of('scenery')] : of(section);
}

/** Ids by the words that players use, which authors write in their place. */
function idsByName(world: World, section: string): Map<string, string> {
  const { places, items, people, quests, monsters, verbs } = world;
  const sections: Record<string, ReadonlyMap<string, Named | Verb>> = {
    places,
    items,
    people,
    quests,
    monsters,
    verbs,
  };
  const wordsFor = (it: Named | Verb): string[] => [
    ...Object.values(it.name),
    ...('synonyms' in it ? it.synonyms : []),
  ];
  const all = [...(sections[section]?.values() ?? [])];
  return new Map(all.flatMap((it) => wordsFor(it).map((word) => [word.toLowerCase(), it.id])));
}

function danglingIds(reading: Reading, draft: World): Finding[] {
  const sections = new Set(reading.references.map(({ section }) => section));
  return [...sections].flatMap((section) => {
    const ids = idsFor(reading, section);
    const known = new Set(ids);
    const named = idsByName(draft, section);
    return reading.references
      .filter((use) => use.section === section && !known.has(use.id) && !reading.doubts.has(use.id))
      .map(({ id, path }): Finding => {
        if (section === 'items' && draft.items.get(id)?.relic)
          return { path, code: 'fault-relic-named', facts: { id } };
        const isList = id.includes(',') && id.split(',').every((part) => known.has(part.trim()));
        const suggestion = isList ? `[${id}]` : (named.get(id.toLowerCase()) ?? reading.speller.closest(id, ids));
        return { path, code: 'fault-dangling', facts: { id: excerpt(id), section }, suggestion };
      });
  });
}

function reservedIds({ spells, moves, companions }: World): Finding[] {
  const reserved = (section: string, id: string): Finding => ({
    path: [section, id],
    code: 'fault-reserved',
    facts: { id },
  });
  return [
    ...(spells.has(HEAL) ? [reserved('spells', HEAL)] : []),
    ...(moves.has(PLAIN_BLOW) ? [reserved('moves', PLAIN_BLOW)] : []),
    ...(companions.has(NOBODY) ? [reserved('companions', NOBODY)] : []),
  ];
}

export function languagesOf({ languages }: WorldData): [string, ...string[]] {
  const codes = [languages].flat().flatMap((code) => (typeof code === 'string' && code !== '' ? [code.trim()] : []));
  const [main = DEFAULT_LANGUAGE, ...others] = new Set(codes.slice(0, MOST_LANGUAGES));
  return [main, ...others];
}

/** Finds every fault in merged data. `unread` is whatever had to be left out of it for a fault already reported. */
export function checkData(data: WorldData, unread: unknown): Checked {
  if (Number(data.format) > FORMAT) {
    return { findings: [{ path: ['format'], code: 'fault-newer-format', facts: { most: FORMAT } }] };
  }
  const reading = new Reading(languagesOf(data));
  reading.skip(unread);
  const draft = worldReader.read(data, new Spot(reading));
  const dangling = danglingIds(reading, draft);
  // A misspelt id stands for itself where it is needed, and for what it meant where it is supplied.
  for (const { facts, suggestion } of dangling) reading.skip([facts.id, suggestion]);
  const place = dangling.find(({ path }) => path[0] === 'start')?.suggestion ?? draft.start.place;
  const unsound = checkSoundness({ ...draft, start: { ...draft.start, place } }, reading.doubts);
  const asWritten = ({ path: [key = '', ...rest], ...flaw }: Finding): Finding => ({
    ...flaw,
    path: [reading.spellings.get(key) ?? key, ...rest],
  });
  const findings = [
    ...reading.findings,
    ...dangling,
    ...[
      ...reservedIds(draft),
      ...checkAdventure(draft),
      ...checkDescent(draft),
      ...unsound,
      ...checkRecipes(draft, reading.doubts),
    ].map(asWritten),
  ];
  if (findings.length === 0) findings.push(...untameable(draft).map(asWritten));
  if (findings.length > 0) return { findings, draft };
  return {
    findings,
    draft,
    world: draft,
    warn: () =>
      [
        ...findTraps(draft, reading.pointsOfNoReturn),
        ...deadActions(draft),
        ...unknownCounters(draft, reading),
        ...unknownIcons(reading),
      ].map(asWritten),
  };
}
