import { type Guild, type GuildMember, PermissionFlagsBits as Rights } from 'discord.js';
import type { Finding, SetUp } from '../../game/findings.js';
import { channelLink, cleanLine } from '../../i18n/markup.js';
import { TO_POST } from '../requests.js';
import { namesOf, powerOfRole } from '../role-powers.js';

/** Answers need no right to post, and the news has no pictures. */
const NEEDED = { channel: Rights.AttachFiles, news: TO_POST };

async function checkChannel(bot: GuildMember, subject: keyof typeof NEEDED, id: string): Promise<Finding> {
  const { channels, roles } = bot.guild;
  const facts = { channel: channelLink(id) };
  const channel = await channels.fetch(id).catch(() => null);
  if (!channel) return { subject, failure: 'gone', facts };
  const lacking = NEEDED[subject] & ~bot.permissionsIn(channel).bitfield;
  if (lacking) return { subject, failure: 'lacks', facts: { ...facts, rights: namesOf(lacking) } };
  const ordinary = roles.cache.filter((role) => !role.managed && !role.permissions.has(Rights.Administrator));
  const isOpen = ordinary.some((role) => channel.permissionsFor(role).has(Rights.UseApplicationCommands));
  return { subject, failure: subject === 'channel' && !isOpen ? 'no-commands' : undefined, facts };
}

function checkRole(bot: GuildMember, { role: id, name }: SetUp['roles'][number]): Finding {
  const role = bot.guild.roles.cache.get(id);
  const power = powerOfRole(bot.guild, id);
  const facts = { role: cleanLine(role?.name ?? name), rights: power ?? namesOf(Rights.ManageRoles) };
  const found = (failure?: Finding['failure']): Finding => ({ subject: 'role', failure, facts });
  if (!role) return found('gone');
  if (power) return found('powerful');
  if (!bot.permissions.has(Rights.ManageRoles)) return found('lacks');
  return found(bot.roles.highest.comparePositionTo(role) <= 0 ? 'outranked' : undefined);
}

/** Checks the bot's rights in the game's and the news's channels, and over the roles that it gives. */
export async function checkServer(guild: Guild | null, { channels, news, roles }: SetUp): Promise<Finding[]> {
  const bot = guild?.members.me;
  if (!bot) return [{ subject: 'bot', failure: 'absent' }];
  return Promise.all([
    ...channels.map((id) => checkChannel(bot, 'channel', id)),
    ...(news ? [checkChannel(bot, 'news', news)] : []),
    ...[...new Map(roles.map((each) => [each.role, each])).values()].map((role) => checkRole(bot, role)),
  ]);
}
