import { describe, expect } from 'vitest';
import { trioOnGround } from '../with-server.js';

const it = trioOnGround
  /** Invites somebody who says no, and returns who was pinged. */
  .extend('rebuffed', ({ ann, bob }) => ([command, option, no], from = ann, to = bob) => {
    const invitation = from.do(command, { [option]: to });
    expect(to.click(invitation, no).refusal).toBeUndefined();
    return invitation.payload.allowed_mentions.users ?? [];
  });

describe('an invitation', () => {
  const KINDS = [
    ['duel', 'player', 'Decline'],
    ['nim start', 'opponent', 'Decline'],
    ['trade open', 'player', 'Cancel'],
  ];

  it.for(KINDS)(
    'by /%s stops pinging for ten minutes once two have come to nothing',
    (kind, { server, ann, bob, cara, rebuffed }) => {
      expect([rebuffed(kind), rebuffed(kind), rebuffed(kind)]).toEqual([[bob.id], [bob.id], []]);
      expect(rebuffed(kind, bob, ann)).toEqual([ann.id]);
      expect(rebuffed(kind, ann, cara)).toEqual([cara.id]);
      server.wait(600_000);
      expect(rebuffed(kind)).toEqual([bob.id]);
    },
  );

  it('counts every kind together', ({ bob, rebuffed }) => {
    expect(KINDS.map((kind) => rebuffed(kind))).toEqual([[bob.id], [bob.id], []]);
  });

  it('goes on pinging someone who plays', ({ ann, bob }) => {
    for (let game = 0; game < 4; game++) {
      const challenge = ann.do('nim start', { opponent: bob });
      expect(challenge.payload.allowed_mentions.users).toEqual([bob.id]);
      bob.click(bob.click(challenge, 'Accept'), 'Resign');
    }
  });
});
