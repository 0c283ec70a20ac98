import { type APIChannel, type APIMessage, MessageFlags, RESTEvents, RESTJSONErrorCodes, Routes } from 'discord.js';
import { INSPECTOR } from '../../features/admin/check.js';
import type { Finding, SetUp } from '../../game/findings.js';
import type { Reply } from '../../game/request.js';
import { translator } from '../../i18n/catalogue.js';
import type { Chart } from '../../pictures/picture.js';
import { control } from '../../screens/controls.js';
import type { Screen } from '../../screens/screen.js';
import type { Painter } from '../../workers/painter.js';
import type { Answer } from '../answer.js';
import { keepingPortrait, messageOf } from '../attachments.js';
import { isOffFrom, timeOf } from '../clock.js';
import { hasCode } from '../failures.js';
import { payloadOf } from '../payload.js';
import { causeOf, showsUpload } from './evidence.js';
import { checkServer } from './server.js';

type Trial = () => Promise<Omit<Finding, 'subject'> | false>;

/** Each gives what went wrong, if Discord took the request and it still did. The portrait is last, and so stays. */
function trialsOn(answer: Answer, painter: Painter, language: string): [Finding['subject'], Trial][] {
  const { client, applicationId, token, user } = answer.interaction;
  const { rest } = client;
  const t = translator(language);
  const text = t('check-under-way');
  const replyWith = (more: Screen): Reply => ({ screen: { text, ...more }, language, owner: user.id, stamp: '' });
  const dropped = { failure: 'dropped' } as const;
  const picture: Trial = async () => {
    const subject: Chart = { kind: 'chart', days: [], panels: [{ title: text, series: [] }] };
    const image = await painter.paint(subject);
    if (!image) return { failure: 'undrawn' };
    const shown = await answer.edit(messageOf(replyWith({ picture: { subject, alt: text } }), image));
    return !showsUpload(shown) && dropped;
  };
  const menu: Trial = async () => {
    const rows = [{ placeholder: text, options: [control('admin check', text)] }];
    const { components = [] } = await answer.edit(messageOf(replyWith({ rows })));
    return components.length === 0 && dropped;
  };
  const followUp: Trial = async () => {
    const body = { content: text, flags: MessageFlags.Ephemeral };
    const { id, flags = 0 } = (await rest.post(Routes.webhook(applicationId, token), {
      body,
      auth: false,
    })) as APIMessage;
    await rest.delete(Routes.webhookMessage(applicationId, token, id), { auth: false });
    return !(flags & MessageFlags.Ephemeral) && { failure: 'public' };
  };
  const dm: Trial = async () => {
    const { id } = (await rest.post(Routes.userChannels(), { body: { recipient_id: user.id } })) as APIChannel;
    await rest.post(Routes.channelMessages(id), { body: payloadOf({ note: t('check-dm') }, replyWith({})) });
    return false;
  };
  const clock: Trial = async () => {
    let time = Number.NaN;
    rest.once(RESTEvents.Response, (_, response) => {
      time = timeOf(response);
    });
    await rest.get(Routes.user());
    return (
      isOffFrom(time, Date.now()) && {
        failure: 'off',
        facts: { minutes: Math.round(Math.abs(time - Date.now()) / 60_000) },
      }
    );
  };
  const portrait: Trial = async () => {
    const reply = replyWith({ portrait: { subject: INSPECTOR, alt: text } });
    const image = await painter.paint(INSPECTOR);
    if (!image) return { failure: 'undrawn' };
    const shown = await answer.edit(messageOf(reply, image));
    const body = keepingPortrait(reply, shown.embeds[0]?.thumbnail?.url);
    const updated = body && (await answer.edit({ body, files: [] }));
    return !(updated && showsUpload(updated)) && dropped;
  };
  return [
    ['picture', picture],
    ['menu', menu],
    ['follow-up', followUp],
    ['dm', dm],
    ['clock', clock],
    ['portrait', portrait],
  ];
}

/** Tries on an interaction's own answer all that the game does with one, and then looks over its server. */
export async function selfCheck(answer: Answer, painter: Painter, setUp: SetUp): Promise<Finding[]> {
  await answer.defer();
  const findings: Finding[] = [];
  for (const [subject, trial] of trialsOn(answer, painter, setUp.language)) {
    const outcome = await trial().catch((error) => ({
      failure: hasCode(error, RESTJSONErrorCodes.CannotSendMessagesToThisUser)
        ? ('closed' as const)
        : ('refused' as const),
      facts: { cause: causeOf(error) },
    }));
    findings.push({ subject, ...outcome });
  }
  return [...findings, ...(await checkServer(answer.interaction.guild, setUp))];
}
