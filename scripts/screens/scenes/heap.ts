import { lose, win } from '../../../test/heap-player.js';
import { forgedId } from '../../../test/players.js';

export default (server) => {
  const [ann, bob] = [server.join('Ann'), server.join('Bob')];
  const opened = (wish) => [ann.do('nim start', wish), ann.do('nim resign')][0];
  const coached = (number) => {
    ann.do('nim puzzle', { number });
    return ann.press(forgedId(`nim coach|${lose(ann).controls[0].args.game}|3`));
  };
  return {
    games: ann.do('nim games'),
    nim: opened({ rules: 'nim' }),
    squares: opened({ rules: 'squares' }),
    fibonacci: opened({ rules: 'fibonacci' }),
    wythoff: opened({ rules: 'wythoff' }),
    kayles: opened({ rules: 'kayles' }),
    five: opened({ rules: 'nim', heaps: '5,9,14,30,45' }),
    lost: ann.do('nim start', { rules: 'kayles' }) && lose(ann),
    puzzle: ann.do('nim puzzle', { number: 13 }),
    solved: win(ann),
    coach: coached(14),
    'coach-kayles': coached(42),
    ladder: ann.do('nim ladder'),
    daily: bob.do('nim daily', { go: true }),
    board: win(bob) && bob.do('nim daily'),
    record: ann.do('nim stats'),
  };
};
