import SQLite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { databaseOver } from '../../src/db/database.js';
import { startFight, twoHeroes } from '../players.js';

const POTION = { item: 'healing-potion' };

/** A server whose every statement is noted. `planOf` gives the steps by which SQLite ran those of a piece of play. */
function watched() {
  const { server, ann, bob } = twoHeroes();
  for (let rival = 0; rival < 11; rival++) server.hero(`Rival ${rival}`).grant({ gold: 100 });
  ann.grant({ ...POTION, count: 3 }).do('market sell', { ...POTION, price: 5 });
  const run: string[] = [];
  const client = new SQLite(server.db.$client.serialize(), { verbose: (sql) => run.push(sql as string) });
  onTestFinished(() => void client.close());
  server.db = databaseOver(client);
  server.restart();
  const planOf = (play: () => unknown) => {
    run.length = 0;
    play();
    const queries = run.splice(0).filter((sql) => /^(select|update|delete)/.test(sql));
    return queries.flatMap((sql) => server.rows(`explain query plan ${sql}`).map(({ detail }) => detail));
  };
  const statementsOf = (play: () => unknown) => {
    run.length = 0;
    play();
    return run.splice(0);
  };
  return { server, ann, bob, planOf, statementsOf };
}

describe('the cost of a command does not grow with the file', () => {
  it('because no common command reads a whole table', () => {
    const { ann, bob, planOf } = watched();
    const steps = planOf(() => {
      for (const view of ['look', 'shop', 'inventory', 'quest list', 'market browse', 'today', 'inbox']) ann.do(view);
      for (const board of ['level', 'deep', 'heap', 'heap-streak']) ann.do('top', { board });
      for (const move of ['buy', 'sell']) ann.do(move, POTION);
      ann.do('give', { player: bob, gold: 1 });
      bob.do('market buy', { listing: 1 });
      ann.do('engarde');
      ann.do('go', { to: 'burnt-mill' });
      for (const move of ['attack', 'undo', 'redo', 'flee']) ann.do(move);
    });
    expect(steps.length).toBeGreaterThan(100);
    expect(steps.filter((step) => /^SCAN (?!CONSTANT|\(subquery|json_each)/.test(step)).join()).toBe('');
  });

  it.each([
    ['top', { board: 'level' }, 'COVERING INDEX heroes_by_level'],
    ['top', { board: 'gold' }, 'COVERING INDEX heroes_by_gold (server_id=? AND world=? AND gold>?)'],
    ['top', { board: 'bosses' }, 'COVERING INDEX heroes_by_bosses'],
    ['market browse', { page: 1 }, 'COVERING INDEX listings_by_market'],
  ])('because /%s %j reads an index that is already in order', (command, args, index) => {
    const { ann, planOf } = watched();
    const steps = planOf(() => ann.do(command, args));
    expect(steps).toContainEqual(expect.stringContaining(index));
    // The few recent prices of a page's items are the only thing sorted.
    expect(steps.filter((step) => step.includes('TEMP B-TREE'))).toHaveLength(command === 'top' ? 0 : 1);
    expect(steps.filter((step) => /USING INDEX (listings|heroes_by_(?!player|place))/.test(step))).toEqual([]);
  });

  it('because the market’s opening screen seeks each item’s best offers in an index', () => {
    const { ann, planOf } = watched();
    const steps = planOf(() => ann.do('market browse'));
    const using = (index) => steps.filter((step) => step.includes(index));
    expect(using('COVERING INDEX listings_by_market (server_id=? AND world=? AND item=? AND kind=?')).toHaveLength(2);
    expect(using('COVERING INDEX listings_swaps')).toHaveLength(2);
    // Only what was picked is sorted, for each side; then orders of one price, and a page's recent prices.
    expect(using('TEMP B-TREE')).toHaveLength(4);
    expect(steps.filter((step) => /USING INDEX (listings|heroes_by_(?!player|place))/.test(step))).toEqual([]);
  });

  it('because a player’s prospects on the market load no other hero', () => {
    const { ann, bob, statementsOf } = watched();
    ann.do('market order', { item: 'firepot', price: 1 });
    bob.grant({ item: 'firepot' });
    for (const view of ['today', 'market browse']) {
      const statements = statementsOf(() => expect(bob.do(view).text).toMatch(/Offers for you: 1|Firepot →/));
      expect(statements.filter((sql) => sql.includes('from "inventory"'))).toHaveLength(1);
    }
  });

  it("because a hero's belongings lie together", () => {
    const { server } = twoHeroes();
    const clustered = server.rows('select name from pragma_table_list where wr order by name').map(({ name }) => name);
    expect(clustered).toEqual(['equipment', 'inventory', 'quests', 'spellbook']);
  });
});

it('makes so many statements for the commonest commands, the four that begin and end it included', () => {
  const { ann, statementsOf } = watched();
  const count = (command, args?) => statementsOf(() => ann.do(command, args)).length;
  ann.do('buy', POTION);
  const counts = { buy: count('buy', POTION), look: count('look'), today: count('today') };
  startFight(ann);
  expect({ ...counts, attack: count('attack') }).toEqual({ buy: 24, look: 22, today: 28, attack: 19 });
});
