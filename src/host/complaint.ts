import { Refusal } from '../engine/refusal.js';
import type { Translator } from '../i18n/catalogue.js';
import { unmarked } from '../i18n/markup.js';
import { describeFault, WorldError } from '../world/fault.js';

/** The words for a failure that a host can mend. Anything else is a bug, and is thrown on with its stack. */
export function complaintAbout(t: Translator, error: unknown): string {
  if (error instanceof Refusal) return unmarked(t(error.code, error.facts));
  if (error instanceof AggregateError) return error.errors.map((each) => complaintAbout(t, each)).join(' ');
  if (!(error instanceof WorldError)) throw error;
  const faults = error.faults.map((fault) => describeFault(t, fault));
  return [...faults, t('world-faulty', { count: faults.length })].join('\n');
}
