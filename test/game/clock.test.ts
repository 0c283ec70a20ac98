import { describe, expect, it } from 'vitest';
import { dueJobs, takeJob } from '../../src/db/queue.js';
import { TURN_MS } from '../../src/engine/deadlines.js';
import { RECOVERY_MS } from '../../src/engine/hero/recovery.js';
import { holdRoleBack, oweRole } from '../../src/features/achievements/store.js';
import { cleanUp } from '../../src/game/jobs.js';
import { Server, twoHeroes } from '../players.js';
import { ground } from '../proving-ground.js';

const HOUR_MS = 3_600_000;

describe('after the clock is set back an hour', () => {
  it('a hurt hero waits no longer than five seconds', () => {
    const server = new Server({ worlds: [ground] });
    const ann = server.hero('Ann', 'knight');
    ann.do('engarde');
    while (ann.state.wholeAt === null) ann.do('attack');
    server.wait(RECOVERY_MS - HOUR_MS);
    expect(ann.state.wholeAt).toBeNull();
    expect(ann.sheet.healthLeft).toBe(ann.sheet.health);
  });

  it('the rate limit holds nobody for more than its minute', () => {
    const server = new Server({ commandsPerMinute: 1 });
    const ann = server.join('Ann');
    ann.do('help');
    server.wait(-HOUR_MS);
    ann.do('help');
    expect(ann.try('help').text).toContain('Try again in 60 s');
  });

  it('letters can be sent again', () => {
    const { server, ann, bob } = twoHeroes();
    const send = () => ann.try('message', { player: bob, text: 'Hello' }).refusal;
    while (!send());
    server.wait(60_000 - HOUR_MS);
    expect(send()).toBeUndefined();
  });

  it('a waiting DM goes out', () => {
    const { server, ann, bob } = twoHeroes();
    ann.do('message', { player: bob, text: 'Hello' });
    const take = () => dueJobs(server.db, 'dm', server.now).map((job) => takeJob(server.db, job, server.now).attempts);
    expect(take()).toEqual([1]);
    server.wait(-HOUR_MS);
    expect([take(), take()]).toEqual([[2], []]);
  });

  it('a role that was held back is looked at again', () => {
    const { server } = twoHeroes();
    oweRole(server.db, server.id, 1, '7');
    holdRoleBack(server.db, server.id, '7', server.now + 1000 * HOUR_MS);
    cleanUp(server.game.services, server.now);
    expect(dueJobs(server.db, 'role', server.now)).toHaveLength(1);
  });

  it('an absent opponent is waited for as long as the rule says, and no less', () => {
    const { server, ann, bob } = twoHeroes();
    server.wait(3 * HOUR_MS);
    const duel = bob.click(ann.do('duel', { player: bob }), 'Accept');
    const claims = () => [ann, bob].map((player) => player.click(duel, /Claim/).refusal);
    server.wait(-HOUR_MS);
    expect(claims()).toContain('too-early');
    server.wait(TURN_MS);
    expect(claims()).toContain(undefined);
  });
});
