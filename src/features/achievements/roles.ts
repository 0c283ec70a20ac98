import { and, eq } from 'drizzle-orm';
import { isInWorld, isOfPlayersIn } from '../../db/queries.js';
import { isNotBanned } from '../../db/sanctions.js';
import { find } from '../../engine/world.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Warning } from '../../game/feature.js';
import type { Owner } from '../../game/members/tallies.js';
import { discordRole, optional, thing } from '../../game/options/options.js';
import { candidates } from '../../game/options/things.js';
import type { ServerContext } from '../../game/server-context.js';
import { bold } from '../../i18n/markup.js';
import { COLOUR } from '../../screens/controls.js';
import { lines, type Screen } from '../../screens/screen.js';
import { type AchievementRole, oweRole, rolesOn } from './store.js';
import { achievementRoles, achievements } from './tables.js';

export function oweRoleFor({ db, server }: ServerContext, { playerId, world }: Required<Owner>, id: string): void {
  const given = rolesOn(db, server.id).find((row) => row.world === world && row.achievement === id);
  if (given && !given.refused) oweRole(db, server.id, playerId, given.role);
}

/** Why the bot is not giving a role, if it is not. */
function troubleWith({ t, request }: Context, { role, name, refused }: AchievementRole): string | undefined {
  const power = request.powerOfRole?.(role);
  if (power) return t('role-held-back', { role: name, power });
  return refused ? t('role-refused', { role: name }) : undefined;
}

export function roleWarnings(context: Context): Warning[] {
  return rolesOn(context.db, context.server.id).flatMap((row) => {
    const text = troubleWith(context, row);
    return text ? { id: `role-refused/${row.role}`, text, isDaily: true } : [];
  });
}

function rolesText(context: Context): string {
  const { t, db, server, world } = context;
  const listed = rolesOn(db, server.id).filter((row) => row.world === world.id);
  return lines(
    ...listed.map((row) => {
      const achievement = t.text(world.achievements.get(row.achievement)?.name ?? row.achievement);
      return `${troubleWith(context, row) ? '⚠️' : '🏅'} ${achievement} → ${bold(row.name)}`;
    }),
  );
}

/** Without a role, it stops giving one. Nobody loses a role that they have. */
export const roleCommand = command({
  name: 'admin role',
  kind: 'act',
  admin: true,
  options: {
    achievement: thing({
      here: (context) => candidates(context, context.world.achievements.values()),
      missing: 'no-such-achievement',
    }),
    role: optional(discordRole),
  },
  run(context, { achievement: id, role }): Screen {
    const { t, db, server, world } = context;
    const achievement = find(world.achievements, id).name;
    const isIt = and(isInWorld(achievementRoles, server.id, world.id), eq(achievementRoles.achievement, id));
    const hadRole = db.delete(achievementRoles).where(isIt).run().changes > 0;
    const answer = (note: string): Screen => ({ note, text: rolesText(context), colour: COLOUR.plain, private: true });
    if (!role) return answer(t(hadRole ? 'role-stopped' : 'role-none', { achievement }));
    db.insert(achievementRoles)
      .values({ serverId: server.id, world: world.id, achievement: id, role: role.id, name: role.name })
      .run();
    const isThere = isOfPlayersIn(achievements, server.id, world.id);
    const isHolder = and(isThere, eq(achievements.achievement, id), isNotBanned(achievements.playerId));
    const holders = db.select().from(achievements).where(isHolder).all();
    for (const { playerId } of holders) oweRole(db, server.id, playerId, role.id);
    return answer(t('role-set', { achievement, role: role.name, holders: holders.length }));
  },
});
