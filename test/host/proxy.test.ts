import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { expect, it, onTestFinished } from 'vitest';
import { Platform } from '../stand-in/platform.js';
import { DEFAULT_SETTINGS } from '../stand-in/settings.js';
import { StandIn } from '../stand-in/stand-in.js';
import { arcanum, expectOneLine, makeHeroes, running, scratch, tavern } from './hosting.js';

async function addressOf(server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

/** The stand-in on https and wss, as Discord is, and a proxy that leads only there and wants a password. */
async function behindProxy() {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(scratch(), name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=stand-in -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const server = createSecureServer({ key: readFileSync(key), cert: readFileSync(cert), keepAliveTimeout: 0 });
  const target = await addressOf(server);
  const discord = new StandIn(server, new Platform({ ...DEFAULT_SETTINGS, callbackMs: 15_000 }, `https://${target}`));
  onTestFinished(() => discord.close());

  const tunnels = new Set();
  const proxy = createServer().on('connect', ({ url, headers }, client) => {
    if (url !== target || headers['proxy-authorization'] !== `Basic ${btoa('me:hunter2#')}`)
      return void client.on('error', () => {}).end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    const onward = connect(server.address().port, '127.0.0.1', () => {
      tunnels.add(onward.localPort);
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      pipeline(client, onward, client, () => {});
    });
  });
  const address = await addressOf(proxy);
  onTestFinished(() => void proxy.close());

  const seen = { proxied: [], direct: [] };
  for (const event of ['request', 'upgrade'])
    server.prependListener(event, ({ socket, url }) =>
      seen[tunnels.has(socket.remotePort) ? 'proxied' : 'direct'].push(url),
    );
  const ann = discord.addGuild('Tavern').addMember('Ann', { admin: true });
  return { discord, ann, seen, proxy, url: `http://me:hunter2%23@${address}`, trust: { NODE_EXTRA_CA_CERTS: cert } };
}

const GATEWAY = /^\/\?v=10/;

it.each([
  ['through HTTPS_PROXY', 'HTTPS_PROXY', {}, 'proxied', 'direct'],
  ['through https_proxy', 'https_proxy', { no_proxy: 'localhost' }, 'proxied', 'direct'],
  ['past it for NO_PROXY', 'HTTPS_PROXY', { NO_PROXY: 'localhost, 127.0.0.1' }, 'direct', 'proxied'],
])('sends the gateway, answers, downloads and the doctor %s', async (_, name, exceptions, taken, other) => {
  const { discord, ann, seen, url, trust } = await behindProxy();
  const env = { ...trust, ...exceptions, [name]: url, LOG_LEVEL: 'trace' };
  const bot = await running(discord, { env });
  discord.faults.dropSocket();
  await discord.until(() => discord.resumes > 0);
  await makeHeroes(ann);
  await ann.command('admin world upload', { file: { name: 'mine.yml', bytes: Buffer.from('id: mine') } });
  const doctor = await arcanum(discord, bot.databasePath, ['doctor'], env);
  expect([doctor.code, (await bot.kill()).code]).toEqual([0, 0]);
  expect(seen[other]).toEqual([]);
  expect(seen[taken].filter((path) => GATEWAY.test(path))).toHaveLength(2);
  for (const path of ['/commands', '/callback', '/attachments/', '/users/@me'])
    expect(seen[taken].join()).toContain(path);
  expect(bot.stdout + bot.stderr + doctor.stdout + doctor.stderr).not.toContain('hunter2');
});

it.each([
  ['refuses the password', (url) => url.replace('me:', 'you:'), /407/],
  ['is down', (url, proxy) => proxy.close() && url, /ECONNREFUSED/],
])('stops if the proxy %s, and does not go round it', async (_, spoil, cause) => {
  const { discord, seen, proxy, url, trust } = await behindProxy();
  const env = { ...trust, HTTPS_PROXY: spoil(url, proxy), LOG_LEVEL: 'trace' };
  const { code, stdout, stderr } = await arcanum(discord, join(scratch(), 'arcanum.db'), ['start'], env);
  expect(stderr).toMatch(cause);
  expect(stdout + stderr).not.toContain('hunter2');
  expect([code, seen.direct]).toEqual([1, []]);
});

it.each([
  'me:hunter2@127.0.0.1:1',
  'socks5://me:hunter2@127.0.0.1:1',
  'http://me:hunter2%@127.0.0.1:1',
  'http://me:hunter2#@127.0.0.1:1',
  'http://me:hunter2@127.0.0.1:1?a',
])('refuses %s in one line, without its password', async (HTTPS_PROXY) => {
  const { discord } = await tavern();
  const path = join(scratch(), 'arcanum.db');
  const [start, doctor] = await Promise.all(
    ['start', 'doctor'].map((command) => arcanum(discord, path, [command], { HTTPS_PROXY })),
  );
  expectOneLine(start, /HTTPS_PROXY must be an address such as/);
  expect(doctor.stdout).toMatch(/✗ HTTPS_PROXY must be/);
  expect(JSON.stringify([start, doctor])).not.toContain('hunter2');
  expect(discord.requests).toEqual([]);
});
