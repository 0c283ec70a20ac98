import { DiscordAPIError, HTTPError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';

/** Sends the first answer to an interaction. */
export async function sendCallback(
  rest: REST,
  { id, token }: { readonly id: string; readonly token: string },
  body: object,
): Promise<void> {
  const post = (): Promise<unknown> => rest.post(Routes.interactionCallback(id, token), { body, auth: false });
  try {
    await post().catch((error) => {
      if (error instanceof DiscordAPIError || error instanceof HTTPError) throw error;
      // discord.js tries again when a connection is reset, but not when it is closed without an answer.
      return post();
    });
  } catch (error) {
    // A request whose answer was lost is repeated. If the first got through, what follows it is still due.
    const code = error instanceof DiscordAPIError && error.code;
    if (code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
  }
}
