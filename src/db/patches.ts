import { copy } from '../engine/game-state.js';

/**
 * How one piece of plain data differs from another: `[value]` replaces it, `[]` removes it, and an object patches
 * the keys or list positions that it names.
 */
export type Patch = Replacement | Edits;
type Replacement = [] | [unknown];
export type Edits = { [key: string]: Patch };

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

function noting(edits: Edits | undefined, key: string | number, patch: Patch | undefined): Edits | undefined {
  if (!patch) return edits;
  const noted = edits ?? {};
  noted[key] = patch;
  return noted;
}

/**
 * A list of ids is never patched by position, because the tables may give a hero's quests back in another order than
 * a snapshot has them.
 */
function listChanges(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  if (before.length !== after.length) return [after];
  let edits: Edits | undefined;
  for (let index = 0; index < after.length; index++) {
    if (before[index] === after[index]) continue;
    if (!isBranch(before[index]) || !isBranch(after[index])) return [after];
    edits = noting(edits, index, changes(before[index], after[index]));
  }
  return edits;
}

/** What differs between two objects, or nothing if they are equal. The order of keys is no difference. */
export function editsBetween<T extends object>(before: T, after: T): Edits | undefined {
  let edits: Edits | undefined;
  let kept = 0;
  for (const key in after) {
    const was = before[key];
    if (was !== undefined) kept += 1;
    if (was !== after[key]) edits = noting(edits, key, changes(was, after[key]));
  }
  if (kept === Object.keys(before).length) return edits;
  for (const key in before) if (!(key in after)) edits = noting(edits, key, changes(before[key], undefined));
  return edits;
}

function changes(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after);
  if (Array.isArray(before) || Array.isArray(after) || !isBranch(before) || !isBranch(after)) return [after];
  return editsBetween(before, after);
}

/** The value after a patch. An object is changed in place. */
export function patched(value: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (!isBranch(value)) throw new Error('The patch was made for something else');
  for (const [key, edit] of Object.entries(patch)) {
    const result = patched(value[key], edit);
    if (result === undefined) delete value[key];
    else value[key] = result;
  }
  return value;
}

/** One patch that does what the two do in turn. Neither is changed. */
export function joined(first: Patch | undefined, second: Patch | undefined): Patch | undefined {
  if (!first || !second || Array.isArray(second)) return second ?? first;
  if (Array.isArray(first)) return [patched(copy(first[0]), second)];
  const edits = { ...first };
  for (const key in second) noting(edits, key, joined(first[key], second[key]));
  return edits;
}

/** The edits under a key, or nothing if all of it is as it was. */
export function editsIn(edits: Edits | undefined, key: string): Edits | undefined {
  const patch = edits?.[key];
  if (Array.isArray(patch)) throw new Error(`"${key}" was replaced as a whole`);
  return patch;
}
