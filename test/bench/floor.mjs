// The least that a durable bot can do: discord.js, one fully synced transaction, and a constant embed.
import SQLite from 'better-sqlite3';
import { Client, Events, GatewayIntentBits, Options } from 'discord.js';

const db = new SQLite(process.env.DATABASE_PATH);
db.pragma('journal_mode = WAL');
db.pragma('synchronous = FULL');
db.exec('create table if not exists moves (id text primary key, count integer) without rowid');
const count = db.prepare('insert into moves values (?, 1) on conflict do update set count = count + 1');
const move = db.transaction((id) => count.run(id));

const onlySelf = { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user?.id };
const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
  makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlySelf, GuildMemberManager: onlySelf }),
});
const answer = { embeds: [{ title: 'Done', description: 'Your move was saved.' }] };

client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isAutocomplete()) return interaction.respond([]);
  move.immediate(interaction.user.id);
  return interaction.isButton() ? interaction.update(answer) : interaction.reply(answer);
});
client.once(Events.ClientReady, () => console.log('Ready'));
process.once('SIGTERM', () => process.exit());
await client.login(process.env.DISCORD_TOKEN);
