import { describeProblems, type Fields, type Problem } from './rules/inspection.js';

/** A request that Discord turned down. `code` is the JSON error code, or the close code on the gateway. */
export interface Refusal {
  request: string;
  code: number;
  reason: string;
}

/** A test asked for something that no real Discord client could send. */
export class ImpossibleInput extends Error {
  override name = 'ImpossibleInput';
}

/** The person at the keyboard would have seen "The application did not respond". */
export class Unanswered extends Error {
  override name = 'Unanswered';
}

const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  dmsTooFast: [400, 40003, 'You are opening direct messages too fast'],
  tooLarge: [413, 40005, 'Request entity too large'],
  acknowledged: [400, 40060, 'Interaction has already been acknowledged'],
  noAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  dmsClosed: [403, 50007, 'Cannot send messages to this user'],
  noPermission: [403, 50013, 'Missing Permissions'],
  tokenExpired: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON'],
  entryPointRemoved: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation"],
  blockedByAutoMod: [400, 200000, 'Message was blocked by automatic moderation'],
  noSharedGuild: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
} as const;

export class ApiError extends Error {
  readonly status: number;
  readonly code: number;
  readonly body: Fields;
  /** The test brought this about, or the bot could not have known: it is no fault of the bot's. */
  readonly excused: boolean;

  constructor(kind: keyof typeof ERRORS, { excused = false, problems = [] as Problem[] } = {}) {
    const [status, code, message] = ERRORS[kind];
    super(problems.length > 0 ? `${message}: ${describeProblems(problems)}` : message);
    this.status = status;
    this.code = code;
    this.excused = excused;
    this.body = { code, message, errors: problems.length > 0 ? nest(problems) : undefined };
  }
}

export function refuseProblems(problems: Problem[]): void {
  if (problems.length > 0) throw new ApiError('invalidBody', { problems });
}

export function invalidField(path: string, message: string): ApiError {
  return new ApiError('invalidBody', { problems: [{ path, message }] });
}

function nest(problems: Problem[]): Fields {
  const root: Fields = {};
  for (const { path, message } of problems) {
    let node = root;
    for (const key of path.split('.').filter(Boolean)) {
      if (!Object.hasOwn(node, key)) Object.defineProperty(node, key, { value: {}, enumerable: true });
      node = node[key] as Fields;
    }
    node._errors = [...((node._errors as Fields[] | undefined) ?? []), { code: 'INVALID', message }];
  }
  return root;
}
