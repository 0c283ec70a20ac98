// Loaded before the bot, so that a soak of minutes lasts for seasons. The file says how far ahead its clock is.
import { readFileSync } from 'node:fs';

const realNow = Date.now;
Date.now = () => realNow() + Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
