// Remakes the generated parts of the docs, and the schema for editors, from the real game.
import { readFileSync, writeFileSync } from 'node:fs';
import { GENERATED } from './docs-text.js';
import { SCHEMA_FILE, schemaText } from './world-schema.js';

for (const [page, remake] of Object.entries(GENERATED)) writeFileSync(page, await remake(readFileSync(page, 'utf8')));
writeFileSync(SCHEMA_FILE, schemaText());
