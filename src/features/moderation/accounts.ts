import { isOfAccount } from '../../db/claims.js';
import { findPlayer } from '../../db/players.js';
import { countRows } from '../../db/queries.js';
import type { Sanction } from '../../db/sanctions.js';
import { reports, sanctions } from '../../db/schema/conduct.js';
import { erasedClaims } from '../../db/schema/people.js';
import { accountDigest } from '../../db/secrets.js';
import { refuse } from '../../engine/refusal.js';
import type { Context } from '../../game/context.js';
import type { Person } from '../../game/request.js';

/** Whom a report or a sanction is about. One who has erased their data has no player. */
export type Subject = Pick<Sanction, 'serverId' | 'digest' | 'playerId'>;

export function subjectOf({ db, server }: Context, { id }: Person): Subject {
  return {
    serverId: server.id,
    digest: accountDigest(server, id),
    playerId: findPlayer(db, server.id, id)?.id ?? null,
  };
}

/** Somebody else who plays here, or did until they erased their data, which must be no way to escape. */
export function otherMember(context: Context, who: Person): Subject {
  context.ensureOtherMember(who);
  const subject = subjectOf(context, who);
  const isRemembered = (): boolean =>
    [erasedClaims, sanctions, reports].some((table) => countRows(context.db, table, isOfAccount(table, subject)) > 0);
  if (subject.playerId === null && !isRemembered()) refuse('member-unknown', { name: context.nameOf(who) });
  return subject;
}
