// Plays a short history that leaves rows in every table, and keeps its database as this version's fixture.
// A released version's fixture is never made again: it is the proof that later versions open what it wrote.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { MANIFEST } from '../src/host/manifest.js';
import { BUNDLED, bundledWorld } from '../src/world/bundled.js';
import { idList } from '../test/host/world-ids.js';
import { Server } from '../test/players.js';
import { RELEASES } from './releases.js';

if (RELEASES.has(MANIFEST.version)) throw new Error(`${MANIFEST.version} is released, so its fixture stays as it is.`);

const server = new Server();
const [ann, bob, cy, di] = [
  ['Ann', 'human'],
  ['Боб', 'orc'],
  ['Cy', 'elf'],
  ['Di', 'blood-elf'],
].map(([name, race]) => server.hero(name, race).grant({ gold: 500 }));
server.admin.do('admin settings', { 'opt-in-dms': true });
await server.admin.upload(readFileSync(new URL('../docs/examples/lighthouse.yml', import.meta.url)));

// A quest, from its beginning to its reward, with a save on either side of the gift that seals the past.
ann.do('quest begin', { quest: 'Smoke over the Mill' });
ann.do('buy', { item: 'iron-sword' });
ann.do('equip', { item: 'iron-sword' });
ann.do('save', { name: 'sealed' });
ann.do('give', { player: bob, gold: 5 });
ann.do('engarde');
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
