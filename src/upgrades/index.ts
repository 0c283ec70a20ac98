import type { Database } from '../db/database.js';
import { connect } from '../db/database.js';
import type { MigrationSteps } from '../db/migrations.js';
import { MIGRATIONS } from '../db/migrations.js';
import { convertActivities } from './activities.js';
import { noteHeadings, rewardEarlierDeeds } from './first-release.js';
import { convertRuns, noteTermsOfFights } from './runs.js';
import { convertStates } from './states.js';
import { settleBars } from './war.js';

/** By the names that migrations call them. One that a release has used never changes what it converts. */
const STEPS: MigrationSteps = {
  'states-of-0.2': { convert: convertStates },
  'activities-of-0.2': { convert: convertActivities },
  'runs-of-0.2': { convert: convertRuns, finish: noteTermsOfFights },
  'headings-of-0.1': { convert: noteHeadings },
  'deeds-of-0.1': { finish: rewardEarlierDeeds },
  'bars-of-0.2': { finish: settleBars },
};

/** Opens the database, and brings whatever an earlier release stored in it up to date. */
export function openDatabase(path: string, migrations = MIGRATIONS): Database {
  return connect(path, STEPS, migrations);
}
