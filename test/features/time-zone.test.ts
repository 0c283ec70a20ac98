import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY_MS, dayOf } from '../../src/engine/calendar.js';
import { dayIn, startIn, withZone } from '../../src/engine/time-zones.js';
import { cleanUp } from '../../src/game/jobs.js';
import { win } from '../heap-player.js';
import { inArcanum as it } from '../with-server.js';

const HOUR = 3_600_000;
const day = (date: string) => dayOf(Date.parse(date));

describe('a calendar', () => {
  test.for([
    ['America/Los_Angeles', '2027-03-14', '2027-03-14T08:00Z', 23],
    ['America/Los_Angeles', '2027-11-07', '2027-11-07T07:00Z', 25],
    ['Asia/Kathmandu', '2027-06-01', '2027-05-31T18:15Z', 24],
    ['America/Havana', '2027-03-14', '2027-03-14T05:00Z', 23],
    ['America/Havana', '2027-11-07', '2027-11-07T04:00Z', 25],
  ])('in %s begins %s at %s, and gives it %i hours', ([zone, date, start, hours]) => {
    const zones = withZone([], zone, Date.UTC(2027, 0));
    const [from, to] = [0, 1].map((later) => startIn(zones, day(date) + later));
    expect([from, (to - from) / HOUR]).toEqual([Date.parse(start), hours]);
  });

  test('has every day once, in order and for 12 hours at least, however its zone is changed', () => {
    const names = ['Pacific/Kiritimati', 'Etc/GMT+12', 'UTC', 'America/Los_Angeles', 'Asia/Kolkata'];
    const steps = fc.array(
      fc.tuple(fc.option(fc.constantFrom(...names), { freq: 2 }), fc.integer({ min: 0, max: 11 * HOUR })),
      { minLength: 40, maxLength: 60 },
    );
    fc.assert(
      fc.property(steps, (all) => {
        let [zones, now] = [[], Date.UTC(2027, 2, 10)];
        for (const [name, wait] of all) {
          const [today, began] = [dayIn(zones, now), startIn(zones, dayIn(zones, now))];
          if (name) zones = withZone(zones, name, now);
          expect([dayIn(zones, now), startIn(zones, today)]).toEqual([today, began]);
          expect(startIn(zones, today + 1) - began).toBeGreaterThanOrEqual(12 * HOUR);
          now += wait;
          expect([0, 1]).toContain(dayIn(zones, now) - today);
        }
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe('a server’s time zone', () => {
  const solve = (player) => player.do('nim daily', { go: true }) && win(player);
  const tries = (server) => server.rows('select day from heap_dailies').map((row) => row.day - day('2027-01-01'));

  it('turns the day at its own midnight, and keeps what was claimed until then', ({ server, admin, ann }) => {
    solve(ann);
    admin.do('admin settings', { 'time-zone': 'los angeles' });
    expect(ann.do('today').payload.embeds[0].description).toContain(`<t:${Date.UTC(2027, 0, 2, 8) / 1000}:R>`);
    server.wait(19 * HOUR);
    cleanUp(server.game.services, server.now);
    solve(ann);
    expect(tries(server)).toEqual([0]);
    server.wait(HOUR);
    solve(ann);
    expect(tries(server)).toEqual([0, 1]);
  });

  it('gives no second try by going east and back', ({ server, admin, ann }) => {
    for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kolkata', 'UTC']) {
      admin.do('admin settings', { 'time-zone': zone });
      solve(ann);
    }
    server.wait(DAY_MS);
    solve(ann);
    expect(tries(server)).toEqual([0, 1]);
  });

  it('turns the week on its own Monday', ({ server, admin, ann }) => {
    admin.do('admin settings', { 'time-zone': 'Asia/Tokyo' });
    expect(ann.do('war').payload.embeds[0].description).toContain(`<t:${Date.UTC(2027, 0, 3, 15) / 1000}:R>`);
    const { week } = ann.context();
    server.now = Date.UTC(2027, 0, 3, 15);
    expect(ann.context().week).toBe(week + 1);
  });

  it.for(['Kyiv', 'Kolkata', 'Tokyo', 'new york', 'Sydney'])('can be named as %s', (city, { admin }) => {
    expect(admin.do('admin settings', { 'time-zone': city }).text).toMatch(/Time zone: \w+\/[A-Z]/);
  });

  it('refuses what is no zone', ({ admin }) => {
    const refusals = ['Mars/Olympus', '+03:00'].map((zone) => admin.refused('admin settings', { 'time-zone': zone }));
    expect(refusals).toEqual(['no-such-zone', 'no-such-zone']);
  });
});
