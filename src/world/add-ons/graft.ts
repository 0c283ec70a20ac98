import { isDeepStrictEqual } from 'node:util';
import type { World } from '../../engine/world.js';
import type { WorldData } from '../check.js';
import { excerpt, type Fault, type Location, type Path } from '../fault.js';
import type { Parsed } from '../parse.js';
import type { Reader } from '../schema/reader.js';
import { isBlank, isMapping } from '../schema/reading.js';
import { worldReader } from '../schema/world.js';

/** What an add-on says of itself, and not of its base. */
export const OWN_KEYS = ['format', 'id', 'extends', 'name', 'description'];

/** After a key, it makes the value replace the base's, although it is a list or a map. No whole section can. */
const INSTEAD = '!';

/** A place in the joined data, and the place in an add-on that writes to it. */
interface Joint {
  readonly path: Path;
  readonly addOn: Parsed;
  readonly ownPath: Path;
  /** The add-on brought it into being. */
  readonly isNew: boolean;
}

const keyFor = (path: Path): string => path.join('\n');
const placeOf = ({ addOn, ownPath }: Joint): Location => addOn.locate(ownPath);
const entriesOf = (value: unknown): unknown[] => (isBlank(value) ? [] : [value].flat());
const isConditional = (version: unknown): boolean => isMapping(version) && !isBlank(version.when);

/**
 * Joins add-ons to a base: lists are appended to, maps are joined key by key, and other values replace. A list of one
 * needs no brackets, so it is the schema's readers that say where the lists are.
 */
export class Graft {
  readonly clashes: Fault[] = [];
  private readonly joints = new Map<string, Joint>();

  constructor(public data: WorldData) {}

  add(addOn: Parsed): void {
    const content = Object.entries(addOn.data).filter(([key]) => !OWN_KEYS.includes(key));
    const root = { path: [], addOn, ownPath: [], isNew: false };
    this.data = this.joinMaps(worldReader, this.data, Object.fromEntries(content), root);
  }

  /** The entries of sections that the add-ons define, as a section and an id. */
  get additions(): Path[] {
    return [...this.joints.values()].filter(({ path, isNew }) => isNew && path.length === 2).map(({ path }) => path);
  }

  /** The joined world, knowing which of its entries are not the base's. */
  marked(world: World): World {
    const additions = new Set(this.additions.map((path) => path.join('/')));
    return additions.size > 0 ? { ...world, additions } : world;
  }

  /** The line that wrote to a path. For a part of the base, it is the last line that touches something named there. */
  locate(path: Path): Location | undefined {
    for (let length = path.length; length >= Math.min(2, path.length) && length > 0; length--) {
      const joint = this.joints.get(keyFor(path.slice(0, length)));
      if (joint) return joint.addOn.locate([...joint.ownPath, ...path.slice(length)]);
    }
    const [key = '', id = ''] = path;
    const section = this.data[key];
    const words = JSON.stringify([id, isMapping(section) && section[id]]);
    const cause = [...this.joints.values()].findLast(
      (joint) => joint.path.length === 2 && words.includes(`"${joint.path[1]}"`),
    );
    return cause && placeOf(cause);
  }

  private join(reader: Reader<unknown> | undefined, base: unknown, addition: unknown, at: Joint): unknown {
    if (isBlank(addition)) return base ?? addition;
    const joins = reader?.joins ?? (Array.isArray(addition) && !isMapping(base) ? 'after' : undefined);
    if (joins === 'after' || (joins === 'before' && entriesOf(addition).every(isConditional)))
      return this.joinLists(base, addition, at, joins);
    if (!joins && isMapping(addition)) return this.joinMaps(reader, isMapping(base) ? base : {}, addition, at);
    return this.replace(base, addition, at);
  }

  private joinLists(base: unknown, addition: unknown, at: Joint, side: 'after' | 'before'): unknown {
    const [old, added] = [entriesOf(base), entriesOf(addition)];
    for (const index of added.keys()) {
      const path = [...at.path, index + (side === 'after' ? old.length : 0)];
      this.note({ ...at, path, ownPath: Array.isArray(addition) ? [...at.ownPath, index] : at.ownPath, isNew: false });
    }
    if (old.length === 0) return addition;
    return side === 'after' ? [...old, ...added] : [...added, ...old];
  }

  private joinMaps(reader: Reader<unknown> | undefined, base: WorldData, addition: WorldData, at: Joint): WorldData {
    const joined = new Map(Object.entries(base));
    for (const [written, value] of Object.entries(addition)) {
      const key = written.endsWith(INSTEAD) && at.path.length > 0 ? written.slice(0, -1) : written;
      const old = joined.get(key);
      const joint = { ...at, path: [...at.path, key], ownPath: [...at.ownPath, written], isNew: old === undefined };
      const earlier = this.joints.get(keyFor(joint.path));
      if (reader?.defines && earlier?.isNew) {
        this.clash(joint, earlier);
        continue;
      }
      const part = reader?.partAt?.(key);
      joined.set(key, key === written ? this.join(part, old, value, joint) : this.replace(old, value, joint));
      this.note(joint);
    }
    return Object.fromEntries(joined);
  }

  private replace(base: unknown, addition: unknown, at: Joint): unknown {
    const earlier = this.joints.get(keyFor(at.path));
    if (earlier && !isDeepStrictEqual(base, addition)) this.clash(at, earlier);
    return addition;
  }

  private note(joint: Joint): void {
    this.joints.set(keyFor(joint.path), joint);
  }

  private clash(joint: Joint, earlier: Joint): void {
    const facts = { key: excerpt(joint.path.join('.')), id: excerpt(earlier.addOn.data.id), ...placeOf(earlier) };
    this.clashes.push({ ...placeOf(joint), code: 'fault-clash', facts: { ...facts, line: String(facts.line) } });
  }
}
