import { DAY_MS, dayOf, firstDayOf, seasonOfWeek, startOfDay, weekOfDay } from '../../../src/engine/calendar.js';
import { runDueJobs } from '../../../src/game/jobs.js';
import { forgedId } from '../../../test/players.js';
import { enlist, sallyAndLeave } from '../../../test/sorties.js';
import { veteran } from '../../../test/veterans.js';

export default (server) => {
  server.now = startOfDay(firstDayOf(seasonOfWeek(weekOfDay(dayOf(server.now))) + 2));
  const [ann, bob, vera] = [
    veteran(server, 'Ann', 'human', 150),
    server.hero('Bob', 'orc'),
    veteran(server, 'Vera', 'elf'),
  ];
  const pass = (days) => {
    for (let left = days; left > 0; left--) {
      for (const player of [ann, enlist(bob), vera]) sallyAndLeave(player);
      server.wait(DAY_MS);
      runDueJobs(server.game.services, server.now);
    }
  };
  const pressing = (player, id) => player.press(forgedId(id));
  const earned = vera.do('engarde');
  pass(23);
  const early = {
    today: ann.do('today'),
    news: ann.do('news'),
    season: pressing(ann, 'war season'),
    map: ann.do('map'),
    company: server.hero('Dan', 'dwarf').do('look'),
    card: ann.do('hero show', { player: vera }),
    gift: pressing(ann, `give pick|${bob.id}`),
  };
  pass(19);
  ann.do('raid', { tier: '2' });
  return {
    ...early,
    ending: vera.do('news'),
    achievements: ann.do('achievements'),
    group: pressing(ann, 'achievements|together'),
    title: vera.do('title'),
    lobby: pressing(vera, 'raid join|1'),
    raid: pressing(ann, 'raid begin|1'),
    challenge: bob.do('duel', { player: vera, even: true }),
    duel: pressing(vera, 'duel accept|1'),
    top: ann.do('top'),
    earned,
  };
};
