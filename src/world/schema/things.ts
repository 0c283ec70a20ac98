import type { Storage } from '../../engine/places/geography.js';
import { excerpt } from '../fault.js';
import { when } from './conditions.js';
import { fields } from './fields.js';
import { convert, either, list, optional, type Reader } from './reader.js';
import { name, text, typedWords } from './texts.js';
import { ref, yesNo } from './values.js';

const shared = { label: name, fits: list(ref('items')) };

function storage(kind: Storage['kind'], long: Reader<Partial<Storage>>): Reader<Storage | undefined> {
  const plain: Storage = { kind, lid: false, fits: [] };
  return either<Storage | undefined>(
    convert(yesNo, (isSo) => (isSo ? plain : undefined)),
    convert(long, (given) => ({ ...plain, ...given })),
  );
}

/** The keys that items and scenery share. */
export const thingKeys = {
  synonyms: typedWords,
  container: storage('in', fields('container', { ...shared, lid: yesNo, when, refusal: optional(text()) })),
  surface: storage('on', fields('surface', shared)),
};

type Draft = { readonly id: string; readonly container?: Storage; readonly surface?: Storage };

/** Gives each container and surface of a section its `storage`, and declares it. A lock implies a lid. */
export function withStorage<T extends Draft>(
  section: Reader<Map<string, T>>,
): Reader<Map<string, Omit<T, 'container' | 'surface'> & { storage?: Storage }>> {
  return convert(section, (drafts, at) => {
    const things = [...drafts].map(([id, { container, surface, ...thing }]) => {
      const given = container ?? surface;
      if (!given) return [id, thing] as const;
      if (container && surface) at.child(id).child('surface').report('fault-container-and-surface');
      if (at.reading.declared.get('holders')?.has(id)) at.child(id).report('fault-holder-twice', { id: excerpt(id) });
      const lid = given.lid || given.when !== undefined;
      at.reading.declare('holders', id);
      if (lid) at.reading.declare('lids', id);
      return [id, { ...thing, storage: { ...given, lid } }] as const;
    });
    return new Map(things);
  });
}
