import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'sqlite',
  schema: ['./src/db/schema/*.ts', './src/features/*/tables.ts'],
  out: './migrations',
  casing: 'snake_case',
});
