// Draws the bot's real payloads as Discord would on a phone, into screens/. Each file of scenes/ plays a little,
// and returns the replies to draw by name. It needs Chromium, on the PATH or named by CHROMIUM, and the Noto fonts
// with their colour emoji. After `npm run screens --`, name features or scenes (`fight shop/bag`), or see `--help`.
// The docs' pictures are `readme --each --format webp --output docs/images`.
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Option, program } from 'commander';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { Server } from '../../test/players.js';
import { messageHtml, STYLE } from './message.js';

const SCENES = new URL('scenes/', import.meta.url);
const SIDE_BY_SIDE = 4;
const OFFLINE = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];

const features = readdirSync(SCENES).map((file) => file.replace('.ts', ''));
program
  .name('npm run screens --')
  .argument('[scenes...]', `a feature, or one scene as feature/name: ${features.join(', ')}`, features)
  .option('--language <code>', 'the language to play in', 'en')
  .option('--each', 'one sharp picture for each scene, in place of sheets')
  .option('--output <folder>', 'where the pictures go', 'screens')
  .addOption(new Option('--format <format>', 'of the pictures').choices(['png', 'webp']).default('png'))
  .parse();
const [wanted] = program.processedArgs;
const { language, each, output, format } = program.opts();

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  return (
    (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find(existsSync) ??
    program.error('Chromium was not found. Install it with a colour emoji font, or set CHROMIUM to its path.')
  );
}

async function scenesOf(request: string): Promise<{ name: string; html: string }[]> {
  const [feature, one] = request.split('/');
  if (!features.includes(feature)) program.error(`There are no scenes of "${feature}". Try: ${features.join(', ')}.`);
  const server = new Server();
  server.admin.do('admin settings', { language });
  // The same dungeon and finds at every run, so that two drawings can be compared.
  server.db.$client.exec("update servers set secret = 'screens'");
  const replies = await (await import(new URL(`${feature}.ts`, SCENES).href)).default(server);
  if (one && !replies[one]) program.error(`There is no "${request}". Try: ${Object.keys(replies).join(', ')}.`);
  return (one ? [one] : Object.keys(replies)).map((name) => ({
    name: `${feature}-${name}`,
    html: messageHtml(replies[name]),
  }));
}

const executablePath = findChromium();
const scenes = [];
for (const request of wanted) scenes.push(...(await scenesOf(request)));

const [components] = buildSync({
  stdin: { contents: "import '@skyra/discord-components-core'", resolveDir: fileURLToPath(SCENES) },
  bundle: true,
  write: false,
}).outputFiles;
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--no-first-run', ...OFFLINE] });
const page = await browser.newPage({ offline: true, deviceScaleFactor: each ? 2 : 1 });
await page.setContent(`<!doctype html><style>${STYLE}</style><main></main>`);
await page.addScriptTag({ content: components.text });
const main = page.locator('main');
while (scenes.length > 0) {
  const sheet = scenes.splice(0, each ? 1 : SIDE_BY_SIDE);
  const sections = sheet.map(({ name, html }) => `<section>${each ? '' : `<h1>${name}</h1>`}${html}</section>`);
  await main.evaluate((element, html) => Object.assign(element, { innerHTML: html }), sections.join(''));
  const path = join(output, `${sheet[0].name}${each ? '' : '.sheet'}.${language}.${format}`);
  await main.screenshot({ path, quality: format === 'webp' ? 80 : undefined });
  console.log(path);
}
await browser.close();
