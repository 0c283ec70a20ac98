import {
  type APIApplication,
  type APIApplicationCommand,
  type APIGatewayBotInfo,
  type APIUser,
  ApplicationIntegrationType,
  OAuth2Scopes,
  REST,
  type RESTAPIPartialCurrentUserGuild,
  RESTEvents,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { type Connection, refusalAt, restOptions } from './client.js';
import { timeOf } from './clock.js';
import { hasCode } from './failures.js';

/** Each server costs a request, and an application with more than these is no earlier hobby bot. */
const MOST_SERVERS_CHECKED = 100;

interface Server {
  readonly id: string;
  readonly name: string;
}

interface StrayCommands {
  readonly server: Server;
  readonly names: string[];
}

/** Arcanum registers only global commands, so any that belong to one server were left there by an earlier bot. */
export async function findStrayCommands(
  rest: REST,
  applicationId: string,
  servers: readonly Server[],
): Promise<StrayCommands[]> {
  const found: StrayCommands[] = [];
  for (const server of servers.slice(0, MOST_SERVERS_CHECKED)) {
    const commands = (await rest.get(Routes.applicationGuildCommands(applicationId, server.id)).catch((error) => {
      if (hasCode(error, RESTJSONErrorCodes.MissingAccess)) return [];
      throw error;
    })) as APIApplicationCommand[];
    if (commands.length > 0) found.push({ server, names: commands.map(({ name }) => name) });
  }
  return found;
}

/** The settings of the Developer Portal that keep the game from working, each by its message. */
function faultySettings(application: APIApplication): string[] {
  const { integration_types_config, install_params, interactions_endpoint_url, bot_require_code_grant } = application;
  const install =
    integration_types_config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ?? install_params;
  return [
    ...(install && !install.scopes.includes(OAuth2Scopes.Bot) ? ['doctor-no-bot-scope'] : []),
    ...(interactions_endpoint_url ? ['doctor-endpoint-url'] : []),
    ...(bot_require_code_grant ? ['doctor-code-grant'] : []),
  ];
}

/** Asks Discord about a token's application. It opens no gateway, and so spends none of the day's log-ins. */
export class Application {
  private readonly rest: REST;

  constructor({ token, apiUrl }: Connection) {
    this.rest = new REST({ retries: 1, ...restOptions(apiUrl) }).setToken(token);
  }

  async account(): Promise<{ name: string; shards: number; logInsLeft: number; time: number }> {
    let time = Number.NaN;
    this.rest.once(RESTEvents.Response, (_, response) => {
      time = timeOf(response);
    });
    const { username } = await this.get<APIUser>(Routes.user());
    const { shards, session_start_limit } = await this.get<APIGatewayBotInfo>(Routes.gatewayBot());
    return { name: username, shards, logInsLeft: session_start_limit.remaining, time };
  }

  async faultySettings(): Promise<string[]> {
    return faultySettings(await this.get<APIApplication>(Routes.currentApplication()));
  }

  /** Finds the commands that an earlier bot left on its servers, and removes them if told to. */
  async strayCommands(remove: boolean): Promise<StrayCommands[]> {
    const { id } = await this.get<APIApplication>(Routes.currentApplication());
    const servers = await this.get<RESTAPIPartialCurrentUserGuild[]>(Routes.userGuilds());
    const found = await explained(findStrayCommands(this.rest, id, servers));
    for (const { server } of remove ? found : [])
      await explained(this.rest.put(Routes.applicationGuildCommands(id, server.id), { body: [] }));
    return found;
  }

  private get<T>(route: `/${string}`): Promise<T> {
    return explained(this.rest.get(route)) as Promise<T>;
  }
}

function explained<T>(request: Promise<T>): Promise<T> {
  return request.catch((error) => Promise.reject(refusalAt('check', error)));
}
