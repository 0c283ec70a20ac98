import {
  DiscordAPIError,
  GuildMember,
  type Interaction,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { playerWithId } from '../db/players.js';
import { leaseNextRole, noteRoleRefused, rolesOn, scheduleRole, settleRole } from '../db/roles.js';
import type { Game } from '../game/game.js';
import { hasCode } from './failures.js';
import { fetchPowerOfRole, powerOfRole } from './role-powers.js';

const RETRY_MS = 60_000;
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

/** Gives one role that an achievement has earned, if any is owed. */
export async function giveNextRole(rest: REST, { services: { db, troubles }, clock }: Game): Promise<void> {
  const owed = leaseNextRole(db, clock(), clock() + RETRY_MS);
  if (!owed) return;
  const { serverId, userId } = playerWithId(db, owed.playerId);
  if (!rolesOn(db, serverId).some(({ role }) => role === owed.role)) return settleRole(db, owed);
  const [trouble, facts] = [`role ${owed.role}`, { server: serverId, role: owed.role }];
  try {
    if (await fetchPowerOfRole(rest, serverId, owed.role)) {
      troubles.warn(trouble, 'A role is held back, since it can do more than a member', undefined, facts);
      return scheduleRole(db, owed.role, clock() + RECHECK_MS);
    }
    await rest.put(Routes.guildMemberRole(serverId, userId, owed.role), { reason: 'An achievement in Arcanum' });
    settleRole(db, owed);
    troubles.end(trouble);
  } catch (error) {
    if (hasCode(error, RESTJSONErrorCodes.UnknownMember)) return settleRole(db, owed);
    troubles.warn(trouble, 'A role was not given', error, facts);
    // Asking again after a refusal would only count against the bot.
    if (error instanceof DiscordAPIError && error.status !== 401) noteRoleRefused(db, owed.role);
  }
}
