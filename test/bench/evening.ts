import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../src/engine/numbers.js';
import type { Message } from '../stand-in/index.js';
import { buttonFor } from './play.js';
import type { Hero } from './population.js';
import { memoryOf } from './processes.js';
import { type Setup, withRigs } from './rig.js';

/** With the daily backup, as by default. */
const FRIENDS: Setup = { size: 5, kind: 'regulars', env: { BACKUPS_KEPT: undefined } };
const ROUNDS = 6;
/** Hours of play are pressed into a minute, so far more overlaps than would among people. */
const PAUSE_MS = 120;
const SAMPLE_MS = 20;
const MAPS = 20;
const POTION = { item: 'healing-potion' };

/** What a member does in one round of the evening. It fails if a picture or a file does not come. */
function pastimes({ member, friend, index }: Hero, round: number): (() => Promise<unknown>)[] {
  const type = async (command: string, options = {}): Promise<Message> => {
    await sleep(PAUSE_MS);
    return member.command(command, options);
  };
  const fetch = async (command: string): Promise<void> => {
    const { files, text } = await type(command);
    if (files.length === 0) throw new Error(`/${command} gave no file: ${text}`);
  };
  const press = async (screen: Message, commands: RegExp, most: number): Promise<void> => {
    for (let left = most; left > 0 && buttonFor(screen, commands); left--) {
      await sleep(PAUSE_MS);
      await member.click(screen, buttonFor(screen, commands));
    }
  };
  return [
    () => fetch('hero show'),
    () => type('today'),
    async () =>
      press(await type(round % 2 ? 'descent practice' : 'descent daily'), /descent (daily|practice|choose|act)/, 30),
    () => fetch('map'),
    async () => {
      await type('go', { to: 'hearthford' });
      await type('shop');
      await type('buy', POTION);
      await type('give', { player: friend, gold: 1 });
      await type('arena random');
      await press(await type('arena start', { heal: true }), /fight act/, 30);
    },
    () => fetch('relic reliquary'),
    () => type('market browse'),
    () => type('news'),
    () => type('war'),
    async () => press(await type('nim start'), /nim move/, 10),
    () => (round === index + 1 ? fetch('privacy export') : type('top')),
  ];
}

async function playEvening(hero: Hero): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) for (const pastime of pastimes(hero, round)) await pastime();
}

async function uploadTwice({ member }: Hero, bytes: Buffer): Promise<void> {
  for (const _ of [1, 2]) {
    await sleep(10_000);
    const { text } = await member.command('admin world upload', { file: { name: 'faulty.yml', bytes } });
    if (!text.includes('hearthfort')) throw new Error(`The fault was not named: ${text}`);
  }
}

/** The most memory that the bot's processes held together, in megabytes, from its start with the day's backup. */
export function evening(upload?: Buffer) {
  return withRigs([FRIENDS], async ([rig]) => {
    let peak = [0];
    const sampler = setInterval(() => {
      const now = memoryOf(rig.pid);
      if (sum(now) > sum(peak)) peak = now;
    }, SAMPLE_MS);
    try {
      await Promise.all([...rig.heroes.map(playEvening), upload && uploadTwice(rig.heroes[0], upload)]);
    } finally {
      clearInterval(sampler);
    }
    return {
      ours: `${peak.map((each) => Math.round(each / 1e6)).join(' + ')} MB`,
      result: sum(peak) / 1e6,
    };
  });
}

/** The largest map of three languages, and the milliseconds of CPU for the bot's first and for each later one. */
export function finishedMap(): Promise<{ bytes: number; first: number; later: number }> {
  return withRigs([FRIENDS], async ([rig]) => {
    let bytes = 0;
    const cpuOf = async (count: number): Promise<number> => {
      const { cpu } = await rig.usage();
      for (let turn = 0; turn < count; turn++) {
        const { files } = await rig.heroes[turn % FRIENDS.size].member.command('map');
        bytes = Math.max(bytes, files[0].bytes.length);
      }
      return ((await rig.usage()).cpu - cpu) / count / 1000;
    };
    // The day's backup is no part of a map.
    await sleep(3000);
    const [first, later] = [await cpuOf(1), await cpuOf(MAPS)];
    return { bytes, first, later };
  });
}
