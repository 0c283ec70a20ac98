// Loaded before the bot, whose clock is then as far ahead as the file says.
import { readFileSync } from 'node:fs';

const realNow = Date.now;
Date.now = () => realNow() + Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
