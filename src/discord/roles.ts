import {
  DiscordAPIError,
  GuildMember,
  type Interaction,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { playerWithId } from '../db/players.js';
import { holdRoleBack, noteRoleRefused, rolesOn } from '../features/achievements/store.js';
import { hasCode } from './failures.js';
import type { Errand } from './outbox.js';
import { fetchPowerOfRole, powerOfRole } from './role-powers.js';

/** A role that has gained a power stays owed, and is looked at again after this long. */
const RECHECK_MS = 3_600_000;

/** Discord judges only the bot's rank. The admin's is checked too, so that nobody gains a role through the bot. */
export function obstacleToRole({ guild, member, memberPermissions }: Interaction, id: string): string | undefined {
  const role = guild?.roles.cache.get(id);
  const bot = guild?.members.me;
  if (!role || !bot || !(member instanceof GuildMember)) return 'role-bot-unable';
  if (role.managed || role.id === role.guild.id) return 'role-special';
  if (powerOfRole(role.guild, id)) return 'role-powerful';
  if (!bot.permissions.has(PermissionFlagsBits.ManageRoles)) return 'role-bot-unable';
  if (bot.roles.highest.comparePositionTo(role) <= 0) return 'role-above-bot';
  if (member.id === role.guild.ownerId) return undefined;
  if (!memberPermissions?.has(PermissionFlagsBits.ManageRoles)) return 'role-admin-unable';
  return member.roles.highest.comparePositionTo(role) <= 0 ? 'role-above-admin' : undefined;
}

/** Gives a member a role that an achievement has earned. */
export const giveRole: Errand = async (rest, { services: { db, troubles }, clock }, job) => {
  const { serverId } = job;
  const [role = '', playerId] = job.key.split('/');
  if (!rolesOn(db, serverId).some((given) => given.role === role && !given.refused)) return 'done';
  const { userId } = playerWithId(db, Number(playerId));
  const [trouble, facts] = [`role ${role}`, { server: serverId, role }];
  try {
    if (await fetchPowerOfRole(rest, serverId, role)) {
      troubles.warn(trouble, 'A role is held back, since it can do more than a member', undefined, facts);
      holdRoleBack(db, serverId, role, clock() + RECHECK_MS);
      return clock() + RECHECK_MS;
    }
    await rest.put(Routes.guildMemberRole(serverId, userId, role), { reason: 'An achievement in Arcanum' });
    troubles.end(trouble);
  } catch (error) {
    if (hasCode(error, RESTJSONErrorCodes.UnknownMember)) return 'done';
    troubles.warn(trouble, 'A role was not given', error, facts);
    if (!(error instanceof DiscordAPIError) || error.status === 401) return 'retry';
    // Asking again after a refusal would only count against the bot.
    noteRoleRefused(db, role);
  }
  return 'done';
};
