import { expect, it } from 'vitest';
import { IN_MEMORY, openDatabase } from '../../src/db/database.js';
import { servers } from '../../src/db/schema/people.js';
import { bare, params } from '../../src/db/statements.js';

it('refuses a missing value, but stores a null', () => {
  const db = openDatabase(IN_MEMORY);
  const rename = bare(db, db.update(servers).set(params('name', 'language')));
  db.insert(servers).values({ id: '1', name: 'Tavern', language: 'bg' }).run();
  expect(() => rename.run({ name: 'Inn' })).toThrow('language');
  expect(db.select().from(servers).get()).toMatchObject({ name: 'Tavern', language: 'bg' });
  rename.run({ name: 'Inn', language: null });
  expect(db.select().from(servers).get()).toMatchObject({ name: 'Inn', language: null });
  db.$client.close();
});
