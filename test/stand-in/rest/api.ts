import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError } from '../errors.js';
import type { Faults, RequestFault } from '../faults.js';
import type { Interaction } from '../interaction.js';
import type { Interactions } from '../interactions.js';
import type { Platform } from '../platform.js';
import { applicationRoutes } from './application.js';
import { parseBody, readBytes } from './body.js';
import { callbackRoute } from './callbacks.js';
import { channelRoutes } from './channels.js';
import { memberRoutes } from './members.js';
import { bucketHeaders, RateLimit, tooManyRequests } from './rate-limit.js';
import type { Route } from './route.js';
import { webhookRoutes } from './webhooks.js';

interface CallOutcome {
  status: number;
  headers?: Record<string, string>;
  json?: unknown;
}

interface Arrival {
  request: IncomingMessage;
  /** The method and path, without the API's prefix. */
  line: string;
  query: string;
  bytes: Buffer;
  interaction?: Interaction;
}

/** What every request passes through: faults, the token, rate limits, its route, and the record of refusals. */
export class Api {
  readonly #routes: Route[];
  readonly #globalLimit: RateLimit;
  readonly #channelLimit: RateLimit;

  constructor(
    private readonly platform: Platform,
    private readonly interactions: Interactions,
    private readonly faults: Faults,
  ) {
    const { clock, settings } = platform;
    const others = [webhookRoutes, channelRoutes, memberRoutes, applicationRoutes].flatMap((routes) =>
      routes(platform),
    );
    this.#routes = [callbackRoute(platform), ...others];
    this.#globalLimit = new RateLimit(clock, 50, 1000);
    this.#channelLimit = new RateLimit(clock, settings.channelLimit.requests, settings.channelLimit.perMs);
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const bytes = await readBytes(request).catch(() => undefined);
    // A bot that is killed can leave a request half sent.
    if (!bytes) return;
    const [path = '', query = ''] = (request.url ?? '').split('?');
    const line = `${request.method} ${path.replace(/^\/api\/v10/, '').replaceAll('%40', '@')}`;
    const interaction = this.interactions.find(line.split('/')[3] ?? '');
    const arrival = { request, line, query, bytes, interaction };
    if (this.platform.settings.history) this.platform.requests.push(line);
    response.setHeader('date', new Date(this.platform.clock.date()).toUTCString());

    const fault = this.faults.take(line);
    if (fault) {
      if (interaction) interaction.disturbed = true;
      if (fault.applied) await this.#attempt(arrival);
      strike(response, fault);
    } else if (line.startsWith('GET /attachments/')) {
      const file = this.platform.downloads.get(line.split('/')[2] ?? '');
      response.writeHead(file ? 200 : 404, { 'content-length': file?.bytes.length ?? 0 }).end(file?.bytes);
    } else send(response, await this.#attempt(arrival));
  }

  async #attempt(arrival: Arrival): Promise<CallOutcome> {
    try {
      return await this.#carryOut(arrival);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.platform.record({ request: arrival.line, code: error.code, reason: error.message }, error.excused);
      if (!error.excused) arrival.interaction?.fail(`Discord refused it with ${error.code}, ${error.message}`);
      return { status: error.status, json: error.body };
    }
  }

  async #carryOut({ request, line, query, bytes, interaction }: Arrival): Promise<CallOutcome> {
    const route = this.#routes.find(({ pattern }) => pattern.test(line));
    if (!route || !request.url?.startsWith('/api/v10/')) throw new ApiError('unknownRoute');
    let headers: CallOutcome['headers'];
    if (!route.viaToken) {
      if (request.headers.authorization !== `Bot ${this.platform.token}`) throw new ApiError('unauthorized');
      const global = this.#globalLimit.take();
      const bucket = /^\w+ \/channels\/\d+/.exec(line)?.[0];
      const allowance = global.granted && bucket ? this.#channelLimit.take(bucket) : global;
      if (allowance !== global) headers = bucketHeaders(allowance);
      if (!allowance.granted) {
        this.platform.record({ request: line, code: 429, reason: 'Rate limited' }, true);
        const limited = tooManyRequests(allowance.resetAfterMs, allowance === global);
        return { ...limited, headers: { ...headers, ...limited.headers } };
      }
    }
    const body = await parseBody(bytes, request.headers['content-type'] ?? '', this.platform.settings.fileBytes);
    const params = route.pattern.exec(line)?.slice(1) ?? [];
    const method = request.method ?? '';
    const json = route.handle({ ...body, method, params, query: new URLSearchParams(query), interaction });
    return { status: json === undefined ? 204 : 200, headers, json };
  }
}

function strike(response: ServerResponse, { status, error, retryAfterMs = 20 }: RequestFault): void {
  if (status === 'reset') response.socket?.resetAndDestroy();
  else if (status === 429) send(response, tooManyRequests(retryAfterMs, false));
  else if (status !== 'hang')
    send(response, { status, json: error?.body ?? { code: 0, message: `${status}: Server Error` } });
}

function send(response: ServerResponse, { status, headers, json }: CallOutcome): void {
  if (json === undefined) response.writeHead(status, headers).end();
  else response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(json));
}
