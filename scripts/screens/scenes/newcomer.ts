import { beginner, veteran } from '../../../test/veterans.js';

export default (server) => {
  const [ann, bob] = [beginner(server, 'Ann'), veteran(server, 'Bob', 'elf', 60)];
  server.db.$client.exec("update heroes set level = 3 where name = 'Bob'");
  return {
    paid: ann.do('quest reward', { quest: 'Smoke over the Mill' }),
    today: ann.do('today'),
    town: ann.do('look'),
    skills: bob.do('skill list'),
  };
};
