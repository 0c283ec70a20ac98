import { backUp, restore } from '../db/backups.js';
import { hasErasureList } from '../db/erasures.js';
import { inspectCurrent } from '../db/inspection.js';
import { audit } from '../features/admin/audit.js';
import { auditReport } from '../features/admin/index.js';
import type { Translator } from '../i18n/catalogue.js';
import { unmarked } from '../i18n/markup.js';
import { repeatErasuresAfterRestore } from './erasing.js';
import type { Settings } from './settings.js';

/** Prints the audit of every server, and tells whether it passed. */
export function auditDatabase(t: Translator, { DATABASE_PATH: path }: Settings): boolean {
  const result = inspectCurrent(path, (db) => audit(db));
  console.log(unmarked(auditReport(t, result)));
  return result.discrepancies.length === 0;
}

export function backUpDatabase(t: Translator, settings: Settings, destination: string): void {
  console.log(t('backup-done', { path: backUp(settings.DATABASE_PATH, destination, Date.now()) }));
}

export function restoreDatabase(t: Translator, settings: Settings, backup: string): void {
  const { DATABASE_PATH: path } = settings;
  const kept = restore(path, backup, Date.now());
  console.log(t('restore-done', { path, backup }));
  if (kept) console.log(t('restore-kept', { path: kept }));
  if (!kept && !hasErasureList(path)) console.log(t('restore-no-erasures', { path }));
  const count = repeatErasuresAfterRestore(settings);
  if (count > 0) console.log(t('restore-erased', { count }));
}
