import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { Server } from '../players.js';
import { ground } from '../proving-ground.js';

let server;
let ann;
let bob;
let cara;

beforeEach(() => {
  server = new Server({ worlds: [ground] });
  [ann, bob, cara] = [server.hero('Ann', 'knight'), server.hero('Bob', 'brute'), server.hero('Cara', 'knight')];
});

afterEach(() => server.expectBalanced());

describe('an invitation', () => {
  const KINDS = [
    ['duel', 'player', 'Decline'],
    ['nim start', 'opponent', 'Decline'],
    ['trade open', 'player', 'Cancel'],
  ];

  /** Invites somebody who says no, and returns who was pinged. */
  function rebuffed([command, option, no], from = ann, to = bob) {
    const invitation = from.do(command, { [option]: to });
    expect(to.click(invitation, no).refusal).toBeUndefined();
    return invitation.payload.allowed_mentions.users ?? [];
  }

  it.each(KINDS)('by /%s stops pinging for ten minutes once two have come to nothing', (...kind) => {
    expect([rebuffed(kind), rebuffed(kind), rebuffed(kind)]).toEqual([[bob.id], [bob.id], []]);
    expect(rebuffed(kind, bob, ann)).toEqual([ann.id]);
    expect(rebuffed(kind, ann, cara)).toEqual([cara.id]);
    server.wait(600_000);
    expect(rebuffed(kind)).toEqual([bob.id]);
  });

  it('counts every kind together', () => {
    expect(KINDS.map((kind) => rebuffed(kind))).toEqual([[bob.id], [bob.id], []]);
  });

  it('goes on pinging someone who plays', () => {
    for (let game = 0; game < 4; game++) {
      const challenge = ann.do('nim start', { opponent: bob });
      expect(challenge.payload.allowed_mentions.users).toEqual([bob.id]);
      bob.click(bob.click(challenge, 'Accept'), 'Resign');
    }
  });
});
