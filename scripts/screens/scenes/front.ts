import { DAY_MS, dayOf, firstDayOf, seasonOfWeek, startOfDay, weekOfDay } from '../../../src/engine/calendar.js';
import { runDueJobs } from '../../../src/game/jobs.js';
import { enlist, fightOn, sallyAndLeave } from '../../../test/sorties.js';

/** Four members, two days into the scarecrows' week. */
export default (server) => {
  const season = seasonOfWeek(weekOfDay(dayOf(server.now))) + 1;
  server.now = startOfDay(firstDayOf(season + (season % 2)));
  const [ada, boris, cleo, dan] = [
    ['Ada', 'human'],
    ['Boris', 'orc'],
    ['Cleo', 'elf'],
    ['Dan', 'dwarf'],
  ].map(([name, race]) => enlist(server.hero(name, race)));
  for (const item of ['rusty-nail', 'money-box', 'off-beat', 'lancet', 'tusk-arrows']) ada.grant({ item });
  const first = ada.do('war');
  for (const player of [ada, boris, cleo, dan]) player.do('sortie', { hold: player === ada ? 'pepper-mill' : 'hedge' });
  for (const player of [ada, boris, cleo, dan]) sallyAndLeave(player, 'hedge');
  server.wait(2 * DAY_MS);
  runDueJobs(server.game.services, server.now);
  const taken = [boris, dan, boris, dan].map((player) => fightOn(player, player.try('sortie', { hold: 'hedge' })));
  sallyAndLeave(cleo, 'hayrick');
  cleo.tap('war flag', { hold: 'hayrick' });
  const [today, war] = [ada.do('today'), [ada.do('look'), ada.do('war')].at(-1)];
  const hold = ada.tap('war hold', { hold: 'hayrick' });
  const kit = ada.click(hold, 'Path and relics');
  const opening = ada.do('sortie', { hold: 'hayrick' });
  const round = fightOn(ada, opening, 2);
  const end = fightOn(ada, round);
  const week = cleo.tap('war week');
  server.wait(DAY_MS);
  return {
    first,
    today,
    war,
    hold,
    kit,
    opening,
    round,
    end,
    taken: taken.find(({ text }) => text.includes('🔹')),
    week,
    town: ada.do('look'),
    news: ada.do('news'),
  };
};
