import { refuseShowing } from '../../game/refusals/refusal-with-screen.js';
import type { Translator } from '../../i18n/catalogue.js';
import { COLOUR, nav } from '../../screens/controls.js';
import { fillPages } from '../../screens/pages.js';
import { lines, type Screen } from '../../screens/screen.js';
import { describeFault, type Fault } from '../../world/fault.js';

/** Keeps the attached report well within what Discord takes. */
const MOST_FAULTS_LISTED = 2000;
const MOST_WARNINGS_LISTED = 5;

/** As many faults as fit a message, with all of them in a file if there are more. */
export function faultReport(t: Translator, faults: readonly Fault[]): Pick<Screen, 'text' | 'file'> {
  const report = faults.slice(0, MOST_FAULTS_LISTED).map((fault) => describeFault(t, fault));
  const [shown = [], more] = fillPages(report, (line) => line.length);
  return { text: lines(...shown), file: more && { name: 'faults.txt', bytes: Buffer.from(report.join('\n')) } };
}

export function refuseFaults(code: string, faults: readonly Fault[]): never {
  refuseShowing(code, { count: faults.length }, ({ t }) => ({
    ...faultReport(t, faults),
    colour: COLOUR.fight,
    rows: [[nav(t, 'admin world add-ons')]],
  }));
}

export function warningLines(t: Translator, warnings: readonly Fault[]): string[] {
  return warnings.slice(0, MOST_WARNINGS_LISTED).map((warning) => describeFault(t, warning));
}
