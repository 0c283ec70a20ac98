import { ApplicationCommandType } from 'discord.js';
import type { RegisteredCommand } from '../command-input.js';
import { ApiError, invalidField, refuseProblems } from '../errors.js';
import type { Platform } from '../platform.js';
import { checkCommands } from '../rules/commands.js';
import { snowflake } from '../snowflake.js';
import { userJson } from '../wire.js';
import type { Route } from './route.js';

export function applicationRoutes(platform: Platform): Route[] {
  const { bot, portal } = platform;
  return [
    {
      pattern: /^GET \/gateway\/bot$/,
      handle: () => ({
        url: platform.gatewayUrl,
        shards: platform.settings.shards,
        // With less concurrency, discord.js would wait five seconds between shards.
        session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
      }),
    },
    { pattern: /^GET \/users\/@me$/, handle: () => userJson(bot) },
    {
      pattern: /^GET (?:\/oauth2)?\/applications\/@me$/,
      handle: () => ({
        id: bot.id,
        name: bot.name,
        description: '',
        icon: null,
        flags: 0,
        bot: userJson(bot),
        bot_require_code_grant: portal.requiresCodeGrant,
        interactions_endpoint_url: portal.endpointUrl || null,
        integration_types_config: { 0: { oauth2_install_params: { scopes: portal.scopes, permissions: '0' } } },
      }),
    },
    {
      pattern: /^GET \/users\/@me\/guilds$/,
      handle: () => [...platform.guilds.values()].filter(({ hasBot }) => hasBot).map(({ id, name }) => ({ id, name })),
    },
    {
      pattern: /^(?:GET|PUT) \/applications\/(\d+)\/guilds\/(\d+)\/commands$/,
      handle({ method, params: [applicationId, guildId = ''], json }) {
        const guild = platform.guilds.get(guildId);
        if (applicationId !== bot.id || !guild?.hasApp) throw new ApiError('noAccess', { excused: Boolean(guild) });
        if (method === 'PUT') guild.commands = (json as RegisteredCommand[]).map(({ name }) => name);
        return guild.commands.map((name) => ({ id: snowflake(), name, type: 1, guild_id: guildId }));
      },
    },
    {
      pattern: /^(?:GET|PUT) \/applications\/(\d+)\/commands$/,
      handle({ method, params: [applicationId], json, query }) {
        if (applicationId !== bot.id) throw new ApiError('noAccess');
        if (method === 'PUT') register(platform, json);
        if (method === 'PUT' || query.get('with_localizations') === 'true') return platform.commands;
        return without(platform.commands, (key) => key.endsWith('_localizations'));
      },
    },
  ];
}

/** Discord adds its own defaults and drops redundant ones, so a list never reads back exactly as it was sent. */
function register(platform: Platform, json: unknown): void {
  if (!Array.isArray(json)) throw invalidField('', 'must be a list');
  const isEntryPoint = ({ type }: RegisteredCommand) => type === ApplicationCommandType.PrimaryEntryPoint;
  if (platform.commands.some(isEntryPoint) && !json.some(isEntryPoint)) throw new ApiError('entryPointRemoved');
  refuseProblems(checkCommands(json.filter((command) => !isEntryPoint(command))));
  const redundant = (key: string, value: unknown) =>
    (key === 'required' && value === false) || (Array.isArray(value) && value.length === 0);
  platform.commands = without(json as RegisteredCommand[], redundant).map((command) => {
    const type = command.type ?? ApplicationCommandType.ChatInput;
    const earlier = platform.commands.find((old) => old.name === command.name && old.type === type);
    return {
      application_id: platform.bot.id,
      version: snowflake(),
      description: '',
      default_member_permissions: null,
      dm_permission: true,
      contexts: null,
      integration_types: [0],
      nsfw: false,
      ...command,
      type,
      id: earlier?.id ?? snowflake(),
    };
  });
  platform.registrations += 1;
}

function without<T>(json: T, unwanted: (key: string, value: unknown) => boolean): T {
  return JSON.parse(JSON.stringify(json, (key, value) => (key !== '' && unwanted(key, value) ? undefined : value)));
}
