import { commandsByName, commandsByTopic, type Feature, TOPICS } from '../game/feature.js';
import { achievementsFeature } from './achievements/index.js';
import { activitiesFeature } from './activities/index.js';
import { adminFeature } from './admin/index.js';
import { arenaFeature } from './arena/index.js';
import { bagFeature } from './bag/index.js';
import { companionsFeature } from './companions/index.js';
import { craftFeature } from './craft/index.js';
import { descentFeature } from './descent/index.js';
import { duelFeature } from './duel/index.js';
import { eventsFeature } from './events/index.js';
import { exploreFeature } from './explore/index.js';
import { fightFeature } from './fight/index.js';
import { giveFeature } from './give/index.js';
import { heapFeature } from './heap/index.js';
import { helpFeature } from './help/index.js';
import { heroFeature } from './hero/index.js';
import { historyFeature } from './history/index.js';
import { ledgerFeature } from './ledger/index.js';
import { mailFeature } from './mail/index.js';
import { marketFeature } from './market/index.js';
import { moderationFeature } from './moderation/index.js';
import { newsFeature } from './news/index.js';
import { privacyFeature } from './privacy/index.js';
import { questsFeature } from './quests/index.js';
import { raidFeature } from './raid/index.js';
import { relicsFeature } from './relics/index.js';
import { reliquaryFeature } from './reliquary/index.js';
import { settingsFeature } from './settings/index.js';
import { shopFeature } from './shop/index.js';
import { skillsFeature } from './skills/index.js';
import { todayFeature } from './today/index.js';
import { topFeature } from './top/index.js';
import { tradeFeature } from './trade/index.js';
import { warFeature } from './war/index.js';
import { worldsFeature } from './worlds/index.js';

/** Every feature. Within a topic of `/help`, commands come in this order. */
const LIST = [
  heroFeature,
  bagFeature,
  skillsFeature,
  achievementsFeature,
  relicsFeature,
  reliquaryFeature,
  exploreFeature,
  fightFeature,
  arenaFeature,
  companionsFeature,
  descentFeature,
  shopFeature,
  questsFeature,
  craftFeature,
  giveFeature,
  tradeFeature,
  marketFeature,
  ledgerFeature,
  mailFeature,
  todayFeature,
  eventsFeature,
  warFeature,
  newsFeature,
  activitiesFeature,
  duelFeature,
  raidFeature,
  topFeature,
  historyFeature,
  heapFeature,
  helpFeature,
  settingsFeature,
  privacyFeature,
  adminFeature,
  moderationFeature,
  worldsFeature,
] as const;

export const FEATURES: readonly Feature[] = LIST;

export type AnyCommand = (typeof LIST)[number]['commands'][number];

export const COMMANDS = commandsByName(FEATURES);

/** The commands that players can type. */
export const OFFERED = TOPICS.flatMap((topic) => commandsByTopic(FEATURES, topic));
