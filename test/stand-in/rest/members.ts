import { PermissionFlagsBits } from 'discord.js';
import { ApiError } from '../errors.js';
import type { Guild } from '../guild.js';
import type { Platform } from '../platform.js';
import type { User } from '../user.js';
import { channelJson, memberJson, permissionsOf, rolesJson, userJson } from '../wire.js';
import type { Route } from './route.js';

/** Members leave and roles change without the bot being asked, so these refusals are no fault of its own. */
const excused = true;

export function memberRoutes(platform: Platform): Route[] {
  const guildAt = (id = ''): Guild => {
    const guild = platform.guilds.get(id);
    if (!guild?.hasBot) throw new ApiError('unknownGuild', { excused });
    return guild;
  };
  const memberAt = ([guildId, userId = '']: string[]): { guild: Guild; user: User } => {
    const guild = guildAt(guildId);
    const user = platform.users.get(userId);
    if (!user?.memberships.has(guild)) throw new ApiError('unknownMember', { excused });
    return { guild, user };
  };
  return [
    { pattern: /^GET \/guilds\/(\d+)\/roles$/, handle: ({ params }) => rolesJson(guildAt(params[0])) },
    {
      pattern: /^GET \/guilds\/(\d+)\/channels$/,
      handle: ({ params }) =>
        guildAt(params[0])
          .channels.filter(({ botCanView }) => botCanView)
          .map(channelJson),
    },
    {
      pattern: /^GET \/guilds\/(\d+)\/members\/(\d+)$/,
      handle({ params }) {
        const { guild, user } = memberAt(params);
        return { ...memberJson(user, guild), user: userJson(user) };
      },
    },
    {
      pattern: /^PUT \/guilds\/(\d+)\/members\/(\d+)\/roles\/(\d+)$/,
      handle({ params }) {
        const { guild, user } = memberAt(params);
        const role = guild.roles.find(({ id }) => id === params[2]);
        if (!role) throw new ApiError('unknownRole', { excused });
        if (role.managed) throw new ApiError('noPermission');
        const isAbove = guild.rolesOf(platform.bot).some(({ position }) => position > role.position);
        if (!isAbove || !(permissionsOf(platform.bot, guild) & PermissionFlagsBits.ManageRoles))
          throw new ApiError('noPermission', { excused });
        guild.giveRole({ user }, role);
        return undefined;
      },
    },
  ];
}
