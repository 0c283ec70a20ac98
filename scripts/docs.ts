// Remakes the command reference and the terminal's transcript from the real game.
import { readFileSync, writeFileSync } from 'node:fs';
import { commandReference, withTranscript } from './docs-text.js';

writeFileSync('docs/commands.md', commandReference());
writeFileSync('docs/terminal.md', await withTranscript(readFileSync('docs/terminal.md', 'utf8')));
