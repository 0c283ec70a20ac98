import { expect, it } from 'vitest';
import { Server } from '../players.js';
import { beginner, veteran } from '../veterans.js';

const getPaid = (player) => player.do('quest reward', { quest: 'Smoke over the Mill' });

it('leads from the first reward to the Descent, and from any town to the day’s list', () => {
  const server = new Server();
  expect(server.hero('Bob').do('look').labels).not.toContain('Today');
  const ann = beginner(server, 'Ann');
  const paid = getPaid(ann);
  expect(paid.text).toContain('The Descent is open');
  expect(ann.click(paid, 'The Descent').text).toContain('One try a day');
  const town = ann.do('look');
  expect(town.text).not.toContain('The Descent is open');
  expect(ann.click(town, 'Today').labels).toEqual(expect.arrayContaining(['The Descent', 'Daily puzzle']));
});

it('tells of paths at their level', () => {
  const reaching = (level) => {
    const server = new Server();
    const ann = beginner(server, 'Ann');
    server.db.$client.exec(`update heroes set level = ${level - 1}, experience = ${(level - 1) * 1000 - 1}`);
    return getPaid(ann);
  };
  const [third, fourth] = [reaching(3), reaching(4)];
  expect([third, fourth].map(({ text }) => text.includes('choose a path'))).toEqual([true, false]);
});

it('leads a finished hero to the Deep', () => {
  const vera = veteran(new Server(), 'Vera');
  expect(vera.click(vera.do('look'), 'The Deep').text).toContain('Floor 1');
});

it('gives a refusal a way on, unless that would be refused too', () => {
  const server = new Server();
  const ann = server.hero('Ann');
  expect(ann.click(ann.try('go', { to: 'the moon' }), 'My game').text).toContain('Hearthford');
  server.db.$client.exec(`update servers set channels = '["1"]'`);
  expect(ann.try('look', {}, { channels: ['2'] })).toMatchObject({ refusal: 'wrong-channel', labels: [] });
});
