import type { Params, Translator } from '../i18n/catalogue.js';

/** What a self-check is told of a server's settings. */
export interface SetUp {
  readonly language: string;
  readonly channels: readonly string[];
  readonly news: string | undefined;
  readonly roles: readonly { readonly role: string; readonly name: string }[];
}

type Subject =
  | 'picture'
  | 'portrait'
  | 'follow-up'
  | 'menu'
  | 'pick'
  | 'form'
  | 'dm'
  | 'bot'
  | 'channel'
  | 'news'
  | 'role'
  | 'clock'
  | 'backup';

type Failure =
  | 'refused'
  | 'undrawn'
  | 'dropped'
  | 'public'
  | 'closed'
  | 'absent'
  | 'gone'
  | 'lacks'
  | 'no-commands'
  | 'stopped'
  | 'outranked'
  | 'powerful'
  | 'off'
  | 'none'
  | 'old';

/** One thing that was checked. A failure's words hold its remedy. */
export interface Finding {
  readonly subject: Subject;
  readonly failure?: Failure;
  readonly facts?: Params;
}

export function findingText(t: Translator, { subject, failure, facts }: Finding): string {
  const what = t(`checked-${subject}`, facts);
  return failure ? `❌ ${what}: ${t(`failure-${failure}`, facts)}` : `✅ ${what}`;
}
