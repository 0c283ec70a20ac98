// Plays a short history that leaves rows in every table, and keeps its database as this version's fixture.
// A released version's fixture is never made again: it is the proof that later versions open what it wrote.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DAY_MS, SEASON_WEEKS, WEEK_DAYS } from '../src/engine/calendar.js';
import { earn } from '../src/engine/hero/growth.js';
import { runDueJobs } from '../src/game/jobs.js';
import { MANIFEST } from '../src/game/manifest.js';
import { BUNDLED, bundledWorld } from '../src/world/bundled.js';
import { idList } from '../test/host/world-ids.js';
import { clickIds, Server } from '../test/players.js';
import { sallyAndLeave } from '../test/sorties.js';
import { veteran } from '../test/veterans.js';
import { RELEASES } from './releases.js';

if (RELEASES.has(MANIFEST.version)) throw new Error(`${MANIFEST.version} is released, so its fixture stays as it is.`);

const readDoc = (name: string) => readFileSync(new URL(`../docs/${name}`, import.meta.url), 'utf8');

const firstChoice = ({ payload }) => clickIds(payload).find(({ id }) => /descent (choose|act)/.test(id))?.id;

/** The hero is given the levels to get through by always taking the first choice. */
function clearFirstFloor(player) {
  const { custody, hero } = player.context();
  custody.move(hero, 'action', (turn) => earn(turn, 2_000_000));
  let screen = player.do('descent deep', { go: true });
  while (firstChoice(screen)) screen = player.press(firstChoice(screen));
}

const server = new Server();

// A season of the war, fought by one finished hero and settled.
const vera = veteran(server, 'Vera');
sallyAndLeave(vera);
server.wait(SEASON_WEEKS * WEEK_DAYS * DAY_MS);
runDueJobs(server.game.services, server.now);

const [ann, bob, cy, di] = [
  ['Ann', 'human'],
  ['Боб', 'orc'],
  ['Cy', 'elf'],
  ['Di', 'blood-elf'],
].map(([name, race]) => server.hero(name, race).grant({ gold: 500 }));
server.admin.do('admin settings', { 'opt-in-dms': true });
await server.admin.upload(readDoc('examples/lighthouse.yml'));

// A quest, from its beginning to its reward, with a save on either side of the gift that seals the past.
ann.do('quest begin', { quest: 'Smoke over the Mill' });
ann.do('buy', { item: 'iron-sword' });
ann.do('equip', { item: 'iron-sword' });
ann.do('save', { name: 'sealed' });
ann.do('give', { player: bob, gold: 5 });
ann.do('engarde');
ann.do('look', { at: 'iron-sword' });
ann.do('go', { to: 'Burnt Mill' });
ann.do('attack', { target: 'fallen-shaman', auto: true });
server.wait(60_000);
ann.do('go', { to: 'Hearthford' });
ann.do('quest reward', { quest: 'Smoke over the Mill' });

// A full bag and a long history.
const world = server.game.services.library.find(server.id, 'arcanum');
for (const { id, kind } of world.items.values()) if (kind === 'trophy' || kind === 'tome') ann.grant({ item: id });
for (let move = 0; move < 30; move++) ann.do(move % 2 ? 'sell' : 'buy', { item: 'healing-potion' });
ann.do('save', { name: 'open' });
ann.do('buy', { item: 'healing-potion', count: 3 });

// Dealings between players, finished and under way.
bob.do('buy', { item: 'healing-potion', count: 3 });
for (const price of [11, 12]) bob.do('market sell', { item: 'healing-potion', price });
cy.do('market buy', { listing: 1 });
ann.do('trade open', { player: bob });
ann.do('trade add', { gold: 7 });
bob.do('message', { player: ann, text: 'Привет! Meet me at the mill. 🔥' });
cy.do('block', { player: bob });
cy.do('nim start');
di.click(cy.do('duel', { player: di, stake: 20 }), /Accept/);
const lobby = bob.do('raid');
server.hero('Ed', 'dwarf').click(lobby, /Join/);

// A fight left in the middle, and heroes in the other worlds.
const flo = server.hero('Flo');
flo.do('engarde');
flo.do('go', { to: 'Burnt Mill' });
flo.do('attack', { target: 'fallen-shaman' });
for (const id of ['student-flat', 'lighthouse']) server.join(`Guest of ${id}`).do('world play', { world: id });
flo.try('settings', { language: 'ru', dms: false }, { id: '1' });

// An add-on, and a reliquary, an order and puzzles under way.
await server.admin.upload(/```yaml\n(.*?)```/s.exec(readDoc('add-ons.md'))[1], 'goose.yml');
vera.do('relic reliquary');
vera.grant({ item: 'lancet' }).do('relic enshrine', { relic: 'lancet' });
vera.do('market order', { item: 'fur-cloak', price: 9, count: 2 });
vera.do('nim daily', { go: true });
vera.do('nim resign');
vera.click(vera.do('nim puzzle'), '3');
server.admin.do('admin settings', { 'news-channel': '1' });

// A floor of the Deep cleared, a day's run given up, and the next left in its first fight.
clearFirstFloor(vera);
let missed = vera.do('descent daily', { race: 'elf', day: 'yesterday' });
for (let choice = 0; choice < 4; choice++) missed = vera.press(firstChoice(missed));
vera.do('descent abandon');
vera.press(firstChoice(vera.do('descent daily', { race: 'orc' })));

// Keeping order: a report, a mute, and a role that the outbox has yet to give.
const rude = server.hero('Rude');
rude.do('message', { player: vera, text: 'Your socks do not match.' });
vera.do('report', { player: rude, reason: 'Slander' });
server.admin.do('admin mute', { player: rude });
const [{ achievement }] = server.rows('select * from achievements');
server.admin.do('admin role', { achievement, role: { id: '1', name: 'Patron', obstacle: undefined } });

// Somebody who has left, and what erasing keeps.
const gone = server.hero('Gone');
const asked = gone.do('privacy erase');
gone.click(asked, asked.controls.find(({ style }) => style === 'danger').label);

const client = server.db.$client;
const tables = client.prepare("select name from sqlite_master where type = 'table'").pluck().all();
const empty = tables.filter((table) => server.rows(`select 1 from ${table}`).length === 0);
if (empty.length > 0) throw new Error(`The history must be extended to fill: ${empty.join(', ')}`);
server.expectBalanced();

const folder = fileURLToPath(new URL('../test/host/fixtures/', import.meta.url));
const path = `${folder}${MANIFEST.version}.db`;
mkdirSync(folder, { recursive: true });
rmSync(path, { force: true });
client.prepare('vacuum into ?').run(path);
writeFileSync(`${folder}${MANIFEST.version}.ids`, idList([...BUNDLED.keys()].map(bundledWorld)));
console.log(`Wrote ${path}`);
