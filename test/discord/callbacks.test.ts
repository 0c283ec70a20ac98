import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { Callbacks } from '../../src/discord/callbacks.js';

const BODY = { type: 4, data: { content: 'Привет 🗡️' } };

/** A proxy in front of Discord, which gives these answers in turn and then takes whatever comes. */
async function proxy(...answers) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    seen.push({ url, headers, at: performance.now(), body: JSON.parse(Buffer.concat(await request.toArray())) });
    const { status = 204, body, ...head } = answers.shift() ?? {};
    if (status === 'reset') request.socket.resetAndDestroy();
    else if (status === 'close') request.socket.end();
    else response.writeHead(status, head).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const callbacks = new Callbacks(`http://127.0.0.1:${server.address().port}/behind/api`);
  onTestFinished(() => server.close().closeAllConnections());
  return { seen, send: () => callbacks.send({ id: '1', token: 'token' }, BODY, performance.now() + 3000) };
}

const refusal = (status, code) => ({ status, 'content-type': 'application/json', body: JSON.stringify({ code }) });

it.each([503, 'reset', 'close'])('sends the same answer again after %s, without the bot’s token', async (status) => {
  const { seen, send } = await proxy({ status });
  await send();
  const [first, second] = seen.map(({ url, headers, body }) => ({ url, headers, body }));
  expect(first).toEqual(second);
  expect(first).toMatchObject({ url: '/behind/api/v10/interactions/1/token/callback', body: BODY });
  expect(first.headers.authorization).toBeUndefined();
});

it('spreads its tries, so that it outlasts a failure of a second', async () => {
  const { seen, send } = await proxy(...Array(4).fill({ status: 503 }));
  await send();
  expect(seen[4].at - seen[0].at).toBeGreaterThan(1000);
});

it('waits as long as a 429 asks', async () => {
  const { seen, send } = await proxy({ status: 429, 'retry-after': '0.1' });
  await send();
  expect(seen[1].at - seen[0].at).toBeGreaterThan(95);
});

it.each([
  [refusal(404, 10062), 10062],
  [{ status: 403, body: '<html>Forbidden</html>' }, undefined],
])('does not repeat what was refused for good', async (answer, code) => {
  const { seen, send } = await proxy(answer);
  await expect(send()).rejects.toMatchObject({ status: answer.status, code });
  expect(seen).toHaveLength(1);
});

it('takes “already acknowledged” for success, since only the answer was lost', async () => {
  const { seen, send } = await proxy({ status: 502 }, refusal(400, 40060));
  await expect(send()).resolves.toBeUndefined();
  expect(seen).toHaveLength(2);
});
