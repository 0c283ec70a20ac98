import { isAlias, isMap, isNode, isScalar, isSeq, type Pair, type Scalar, type YAMLMap } from 'yaml';
import { excerpt, type Fault, fail, type Path } from '../fault.js';
import { isMapping } from '../schema/reading.js';
import { decode, type Source } from '../sources.js';
import { MOST_DEPTH, MOST_VALUES, parseYaml } from './syntax.js';

/** A parsed file. Every scalar in it is a string, so an item called `no` or `1984` keeps its name. */
export interface WorldDocument {
  readonly file: string;
  readonly data: Record<string, unknown>;
  lineOf(path: Path): number;
}

/** What is wrong with a world's files so far, and the data that was left out because of it. */
export interface Damage {
  readonly faults: Fault[];
  readonly unread: unknown[];
}

/** A long text costs as much as many short ones, or aliases could multiply it without limit. */
const CHARACTERS_PER_VALUE = 64;

type LineAt = (node: unknown) => number;

/** Turns nodes into plain data, with a budget that aliases cannot run away with. */
class Flattener {
  private readonly anchors = new Map<string, unknown>();
  private budget = MOST_VALUES;
  /** The outermost alias being expanded. Faults in what it copies are reported at the original. */
  private alias: unknown;

  constructor(
    private readonly file: string,
    private readonly lineAt: LineAt,
    private readonly damage: Damage,
  ) {}

  convert(node: unknown, depth = 0): unknown {
    if (--this.budget < 0) fail(this.file, this.lineAt(this.alias ?? node), 'fault-runaway', { most: MOST_VALUES });
    if (depth > MOST_DEPTH) fail(this.file, this.lineAt(this.alias ?? node), 'fault-too-deep', { most: MOST_DEPTH });
    if (isAlias(node)) return this.expand(node, node.source, depth);
    if (isNode(node) && node.anchor && !this.alias) this.anchors.set(node.anchor, node);
    if (isSeq(node)) return node.items.map((item) => this.convert(item, depth + 1));
    if (isMap(node)) return this.mapping(node, depth);
    return isScalar(node) ? this.text(node) : '';
  }

  private report(node: unknown, code: string, facts: Fault['facts'] = {}): void {
    if (!this.alias) this.damage.faults.push({ file: this.file, line: this.lineAt(node), code, facts });
  }

  private expand(node: unknown, name: string, depth: number): unknown {
    const outer = this.alias;
    if (!this.anchors.has(name)) fail(this.file, this.lineAt(node), 'fault-alias', { name: excerpt(name) });
    this.alias ??= node;
    const copy = this.convert(this.anchors.get(name), depth + 1);
    this.alias = outer;
    return copy;
  }

  private text(node: Scalar): string {
    const text = String(node.value ?? '');
    this.budget -= Math.floor(text.length / CHARACTERS_PER_VALUE);
    if (node.type !== 'PLAIN') return text;
    // YAML takes `#c9a227` and the end of `Room #3` for comments, and the start of `!Stop here` for a tag.
    const comment = node.comment ?? '';
    if (text === '' && /^[0-9a-f]{6}\b/i.test(comment)) return `#${comment.slice(0, 6)}`;
    if (node.tag?.startsWith('!') || (/^\d/.test(comment) && /\p{L}/u.test(text))) this.report(node, 'fault-unquoted');
    return text === '~' ? '' : text;
  }

  private mapping(node: YAMLMap, depth: number): Record<string, unknown> {
    const entries = new Map<string, unknown>();
    const bases: Record<string, unknown>[] = [];
    for (const { key, value } of node.items) {
      const name = String(this.convert(key, depth + 1));
      const data = this.convert(value, depth + 1);
      if (name === '<<' && [data].flat().every(isMapping)) {
        for (const base of [data].flat().filter(isMapping)) bases.push(base);
      } else if (entries.has(name)) {
        this.report(key, 'fault-duplicate-key', { key: excerpt(name) });
        this.damage.unread.push(data);
      } else entries.set(name, data);
    }
    return Object.fromEntries([...bases.reverse().flatMap(Object.entries), ...entries]);
  }
}

/** Finds the line of a path, or of as much of it as is written. */
function lineFinder(root: unknown, lineAt: LineAt): (path: Path) => number {
  const indexes = new Map<YAMLMap, Map<string, Pair>>();
  const pairsOf = (map: YAMLMap): Map<string, Pair> => {
    const nameOf = ({ key }: Pair): string => (isScalar(key) ? String(key.value) : '');
    const index = indexes.get(map) ?? new Map(map.items.toReversed().map((pair) => [nameOf(pair), pair]));
    indexes.set(map, index);
    return index;
  };
  return (path) => {
    let node = root;
    let line = 1;
    for (const step of path) {
      const pair = isMap(node) ? pairsOf(node).get(String(step)) : undefined;
      const item = isSeq(node) && typeof step === 'number' ? node.items[step] : undefined;
      if (!pair && !item) break;
      line = lineAt(pair?.key ?? item);
      node = pair ? pair.value : item;
    }
    return line;
  };
}

/** Parses one file. A fault that leaves nothing to go on with is thrown as a `WorldError`. */
export function parseDocument(source: Source, damage: Damage): WorldDocument {
  const { file } = source;
  const { documents, lines } = parseYaml(file, decode(source), damage.faults);
  const lineAt: LineAt = (node) => (isNode(node) && node.range ? lines.linePos(node.range[0]).line : 1);
  const [root, second] = documents
    .map(({ contents }) => contents)
    .filter((node) => node && !(isScalar(node) && !node.value));
  if (second) fail(file, lineAt(second), 'fault-many-documents');
  if (root && !isMap(root)) fail(file, lineAt(root), 'fault-not-a-world');
  const data = new Flattener(file, lineAt, damage).convert(root);
  return { file, data: isMapping(data) ? data : {}, lineOf: lineFinder(root, lineAt) };
}
