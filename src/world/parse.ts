import type { World } from '../engine/world.js';
import { checkData, type WorldData } from './check.js';
import { worldCounts } from './counts.js';
import { type Fault, type Finding, fail, WorldError } from './fault.js';
import { decodeText, ensureSize, type Source } from './sources.js';
import { type Damage, parseDocument, type WorldDocument } from './yaml/document.js';
import { type Merged, merge } from './yaml/merge.js';

/** A world's files as one piece of data, not yet checked. */
export interface Parsed extends Merged {
  readonly damage: Damage;
  /** Every file could be parsed. */
  readonly isWhole: boolean;
}

export interface Loaded {
  readonly world: World;
  readonly data: WorldData;
  /** They stop nothing, so they are looked for only when there is an author to tell. */
  warnings(): Fault[];
}

/** A file past a limit ends the check, so that a folder of such files costs no more than one. */
const PAST_A_LIMIT = new Set(['fault-runaway', 'fault-too-deep']);

function parseOrSkip(source: Source, damage: Damage): WorldDocument[] {
  try {
    return [parseDocument(source, damage)];
  } catch (error) {
    if (!(error instanceof WorldError) || error.faults.some(({ code }) => PAST_A_LIMIT.has(code))) throw error;
    damage.faults.push(...error.faults);
    return [];
  }
}

/** A file that cannot be parsed may define any id that it mentions, so the others are checked on that footing. */
function wordsIn({ bytes }: Source): string[] {
  return (decodeText(bytes) ?? new TextDecoder().decode(bytes)).match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? [];
}

/** Whether a finding could be due only to a file that was skipped. */
function needsEveryFile({ code, path }: Finding): boolean {
  return code === 'fault-language' || (code === 'fault-missing' && path.length === 1);
}

/** In the order of the files, and with no two alike. */
function inOrder(faults: readonly Fault[]): Fault[] {
  const distinct = new Map(faults.map((fault) => [JSON.stringify(fault), fault]));
  return [...distinct.values()].sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}

export function parseSources(sources: readonly Source[], fallbackId: string): Parsed {
  for (const { file, bytes } of sources) ensureSize(file, bytes.length);
  const damage: Damage = { faults: [], unread: [] };
  const documents = sources.flatMap((source) => parseOrSkip(source, damage));
  if (documents.length === 0) throw new WorldError(inOrder(damage.faults));
  const parsed = new Set(documents.map(({ file }) => file));
  const skipped = sources.filter(({ file }) => !parsed.has(file));
  damage.unread.push(skipped.map(wordsIn));

  const { data, locate } = merge(documents, damage);
  if (Object.keys(data).length + damage.faults.length === 0) fail(locate([]).file, 1, 'fault-not-a-world');
  data.id ??= fallbackId;
  return { data, locate, damage, isWhole: skipped.length === 0 };
}

/** Makes a world of parsed files, or throws a `WorldError` with every fault in them. */
export function checkParsed({ data, locate, damage, isWhole }: Parsed): Loaded {
  const { world, draft, findings, warn } = checkData(data, damage.unread);
  const place = ({ path, ...flaw }: Finding): Fault => ({ ...locate(path), ...flaw });
  if (world && warn && damage.faults.length === 0) return { world, data, warnings: () => inOrder(warn().map(place)) };
  const located = findings.filter((finding) => isWhole || !needsEveryFile(finding)).map(place);
  throw new WorldError(inOrder([...damage.faults, ...located]), isWhole && draft ? worldCounts(draft) : undefined);
}
