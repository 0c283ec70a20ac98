import { isInWorld } from '../../db/queries.js';
import { activities, participants } from '../../db/schema/activities.js';
import { otherSide } from '../../engine/battle/fighter.js';
import type { ActivityStatus } from '../../engine/deadlines.js';
import { refuse } from '../../engine/refusal.js';
import type { World } from '../../engine/world.js';
import { ensureOverdue } from '../../game/activities/kind.js';
import { kindAt, kindCalled } from '../../game/activities/members.js';
import { showControl } from '../../game/activities/screens.js';
import type { Participant } from '../../game/activities/store.js';
import { activitiesWhere, dropFinished, isLive, waitingFor } from '../../game/activities/store.js';
import { command } from '../../game/command.js';
import type { Context } from '../../game/context.js';
import type { Feature } from '../../game/feature.js';
import { notify } from '../../game/members/notices.js';
import { serial } from '../../game/options/options.js';
import type { ServerContext } from '../../game/server-context.js';
import type { Screen } from '../../screens/screen.js';
import { DEFAULT_WORLD } from '../../world/bundled.js';

/** Accepting only edits the challenge, which a challenger who has waited this long may no longer be watching. */
const AWAY_MS = 30_000;

function challengeAt(context: Context, id: number, status: ActivityStatus) {
  const kind = kindAt(context, id);
  const activity = kind.find(context, id, status);
  const challenge = kind.rules.challenge ?? refuse('match-gone');
  return { kind, challenge, activity, seat: kind.seatIn(context, activity) };
}

const button = { kind: 'act', hidden: true, options: { activity: serial } } as const;

const show = command({
  ...button,
  name: 'activity show',
  kind: 'view',
  run(context, { activity: id }): Screen {
    const kind = kindAt(context, id);
    return { ...kind.show(context, kind.find(context, id)), fresh: true };
  },
});

const accept = command({
  ...button,
  name: 'activity accept',
  run(context, { activity: id }): Screen {
    const { kind, challenge, activity, seat } = challengeAt(context, id, 'offered');
    const [challenger] = activity.participants;
    if (seat === 0 || !challenger) refuse('own-challenge');
    kind.ensureFree(context);
    const { playerId } = challenger;
    context.ensureApproachable({ id: context.playerWithId(playerId).userId });
    if (context.now - activity.at >= AWAY_MS)
      notify(context, { playerId, world: activity.world || DEFAULT_WORLD }, challenge.accepted);
    const joined = activity.participants.map((who): Participant => ({ ...who, presence: 'joined' }));
    return kind.show(context, challenge.begin(context, kind.update(context, activity, { participants: joined })));
  },
});

const decline = command({
  ...button,
  name: 'activity decline',
  run(context, { activity: id }): Screen {
    const { kind, activity } = challengeAt(context, id, 'offered');
    return kind.show(context, kind.advance(context, activity, 'withdrawn'));
  },
});

const claimWin = command({
  ...button,
  name: 'activity claim',
  emoji: '⏱️',
  run(context, { activity: id }): Screen {
    const { kind, challenge, activity, seat } = challengeAt(context, id, 'playing');
    if (!challenge.timeOut) refuse('match-gone');
    if (challenge.seatToMove(activity) === seat) refuse('your-turn');
    ensureOverdue(context, activity);
    return kind.show(context, challenge.timeOut(context, activity, otherSide(seat)));
  },
});

/** What is open in a world, each with the ids that it uses and a new version lacks. */
function lacking(context: ServerContext, world: World) {
  const open = activitiesWhere(context.db, isInWorld(activities, context.server.id, world.id), isLive(context.now));
  return open.map((activity) => {
    const kind = kindCalled(context, activity.kind);
    return { kind, activity, ids: kind.rules.missingIds?.(world, activity) ?? [] };
  });
}

const commands = [show, accept, decline, claimWin];

/** The buttons and the upkeep that every kind of activity shares. */
export const activitiesFeature: Feature<typeof commands> = {
  topic: 'together',
  commands,
  heroless: true,
  tables: [activities, participants],
  waiting: (context) =>
    waitingFor(context.db, context.player.id, context.now)
      .filter(({ kind }) => !kindCalled(context, kind).rules.isAside)
      .filter(({ kind }, index, all) => all.findIndex((other) => other.kind === kind) === index)
      .map(({ id, kind }) => ({ ...showControl(context.t, kindCalled(context, kind).rules, id), style: 'primary' })),
  missingIds: (context, world) => lacking(context, world).flatMap(({ ids }) => ids),
  letGo(context, next) {
    for (const { kind, activity } of lacking(context, next).filter(({ ids }) => ids.length > 0)) {
      if (kind.rules.callOff) kind.rules.callOff(context, activity);
      else kind.advance(context, activity, 'withdrawn');
    }
  },
  cleanUp: dropFinished,
};
