import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
} from 'discord.js';
import { OFFERED } from '../features/list.js';
import { type Command, describeCommand, describeOption, visibleOptions } from '../game/command.js';
import { LABEL_LENGTH, type Option } from '../game/options/options.js';
import { DEFAULT_LANGUAGE, languageOf, passingTranslator, type Translator, translator } from '../i18n/catalogue.js';
import { plain } from './markdown.js';
import { MEMBER_MENU, menuEntryName } from './member-menu.js';

/** A command, a group, a subcommand or an option, as Discord's API describes it. */
export interface Definition {
  name: string;
  description?: string;
  options?: Definition[];
  [detail: string]: unknown;
}

const TYPES = {
  text: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  person: ApplicationCommandOptionType.User,
  file: ApplicationCommandOptionType.Attachment,
  channel: ApplicationCommandOptionType.Channel,
  role: ApplicationCommandOptionType.Role,
} as const;

/** Wherever commands can be used. A forum or a media channel stands for its posts. */
const PLAY_CHANNELS = [
  ChannelType.GuildText,
  ChannelType.GuildVoice,
  ChannelType.GuildAnnouncement,
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.GuildStageVoice,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];

const IN_SERVERS = {
  contexts: [InteractionContextType.Guild],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

/** Those of Discord's locales that are translated, each with its language. */
const TRANSLATED = Object.values(Locale)
  .map((locale) => ({ locale, language: languageOf(locale) ?? DEFAULT_LANGUAGE }))
  .filter(({ language }) => language !== DEFAULT_LANGUAGE);

function localized(words: (t: Translator) => string): Record<string, string> {
  return Object.fromEntries(
    TRANSLATED.map(({ locale, language }) => [locale, plain(words(passingTranslator(language)), 100)]),
  );
}

function described(name: string, describe: (t: Translator) => string): Definition {
  return {
    name,
    description: plain(describe(translator()), 100),
    description_localizations: localized(describe),
  };
}

function optionDefinition(command: string, name: string, option: Option<unknown>): Definition {
  const { type, required, least, most } = option;
  return {
    ...described(name, (t) => describeOption(t, command, name)),
    type: TYPES[type],
    ...(required && { required }),
    ...(option.suggest && { autocomplete: true }),
    ...(type === 'integer' && { min_value: least, max_value: most }),
    // The client may send a suggestion's label in place of its value, so there has to be room for one.
    ...(type === 'text' && { max_length: option.suggest && most ? Math.max(most, LABEL_LENGTH) : most }),
    ...(type === 'channel' && { channel_types: PLAY_CHANNELS }),
  };
}

/** The commands under a path of words, nested as Discord wants them. */
function definitionsUnder(path: readonly string[], commands: readonly Command[]): Definition[] {
  const wordOf = ({ name }: Command): string => name.split(' ')[path.length] ?? '';
  return [...new Set(commands.map(wordOf))].map((word) => {
    const name = [...path, word].join(' ');
    const members = commands.filter((command) => wordOf(command) === word);
    const leaf = members.find((command) => command.name === name);
    const options = leaf
      ? visibleOptions(leaf).map(([option, definition]) => optionDefinition(name, option, definition))
      : definitionsUnder([...path, word], members);
    const placement =
      path.length > 0
        ? { type: leaf ? ApplicationCommandOptionType.Subcommand : ApplicationCommandOptionType.SubcommandGroup }
        : {
            ...IN_SERVERS,
            default_member_permissions: members.every(({ admin }) => admin)
              ? String(PermissionFlagsBits.ManageGuild)
              : null,
          };
    return { ...described(word, (t) => describeCommand(t, name)), ...placement, options };
  });
}

function menuEntry(command: string): Definition {
  const name = (t: Translator): string => menuEntryName(t, command);
  return {
    name: name(translator()),
    name_localizations: localized(name),
    type: ApplicationCommandType.User,
    ...IN_SERVERS,
  };
}

/** The slash commands, and the entries of a member's context menu. */
export function slashCommands(): Definition[] {
  return [...definitionsUnder([], OFFERED), ...MEMBER_MENU.map(menuEntry)];
}
