import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { findPlayer } from '../db/players.js';
import { fold, match } from '../engine/names.js';
import { NothingHappens, possibleActions } from '../engine/places/actions.js';
import { Refusal, refuse } from '../engine/refusal.js';
import { find } from '../engine/world.js';
import { type Opening, openings, stockOf } from '../features/explore/parser/openings.js';
import { isAgain } from '../features/explore/parser/sentence.js';
import { COMMANDS } from '../features/list.js';
import { type Command, usageOf } from '../game/command.js';
import { execute, provideHeroFor } from '../game/execute.js';
import type { Game } from '../game/game.js';
import { runDueJobs } from '../game/jobs.js';
import type { Argument, ButtonOrigin, Reply, Request } from '../game/request.js';
import { languageOf, type Translator, translator } from '../i18n/catalogue.js';
import { cleanLine } from '../i18n/markup.js';
import { type Control, controlsOf, type Form } from '../screens/screen.js';
import { isAmong, PLAIN_VERBS } from '../world/words.js';
import { numbersOf } from './drawing.js';
import { parseLine } from './parser.js';
import { localUser, playerCalled, TERMINAL_SERVER } from './people.js';

const LINE_LENGTH = 4000;

interface Seating {
  readonly as: string;
  /** The world and the language that every player is put in as they sit down. */
  readonly world?: string | undefined;
  readonly language?: string | undefined;
  readonly locale?: string | undefined;
}

/** The buttons whose labels have all of the typed words. */
function buttonsMeant(controls: readonly Control[], typed: string): Control[] {
  const result = match(
    controls.map((control, index) => ({ id: `#${index}`, names: [control.label], control })),
    typed,
  );
  return ('found' in result ? [result.found] : 'ambiguous' in result ? result.ambiguous : []).map(
    ({ control }) => control,
  );
}

const isOfAnotherFight = ({ command }: Control): boolean => command.endsWith(' act') && command !== 'fight act';
const isResigning = ({ command }: Control): boolean => command === 'nim resign';

function isAmongHeaps({ command, args }: Control): boolean {
  return command === 'nim pick' || (command === 'nim move' && args?.from !== undefined);
}

/** The game at one keyboard: who is typing, which buttons they last saw, and what a typed line means. */
export class Table {
  user = localUser('');
  t: Translator;
  /** What is left of a form. The next line answers its first question. */
  form?: Form & ButtonOrigin;
  /** The last line, if it was a command. The parser repeats its own sentences. */
  private lastCommand?: string;
  /** The buttons came with the last answer, so a yes or no can be meant for them. */
  private areButtonsFresh = false;
  private offered: { controls: Control[]; origin: ButtonOrigin } = {
    controls: [],
    origin: { owner: null, stamp: '' },
  };

  constructor(
    readonly game: Game,
    private readonly seating: Seating,
  ) {
    this.t = translator(languageOf(seating.language ?? seating.locale));
    this.seat(seating.as);
  }

  request(command: string, args: Request['args'] = {}, click?: ButtonOrigin): Request {
    return { server: TERMINAL_SERVER, user: this.user, locale: this.seating.locale, admin: true, command, args, click };
  }

  /** Answers one typed line. */
  async enter(typed: string): Promise<Reply> {
    runDueJobs(this.game.services, this.game.clock(), TERMINAL_SERVER.id);
    const { form, lastCommand, areButtonsFresh } = this;
    [this.form, this.lastCommand, this.areButtonsFresh] = [undefined, undefined, false];
    if (typed.length > LINE_LENGTH) return this.remark('text-too-long', { length: typed.length, most: LINE_LENGTH });
    const line = cleanLine(typed);
    if (form) return this.fillIn(form, line);
    const [, name] = /^\/?as "?(.+?)"?$/i.exec(line) ?? [];
    if (name) {
      this.seat(name);
      return { ...this.remark('now-playing', { name: this.user.name }), refusal: undefined };
    }
    if (lastCommand && this.game.peek(this.request('do'), (context) => isAgain(context, line.split(' '))))
      return this.enter(lastCommand);
    const { controls, origin } = this.offered;
    if (/^\d+$/.test(line)) {
      const numbers = numbersOf(controls);
      const control = controls[numbers.indexOf(Number(line))];
      if (control) return this.press(control, origin);
      const isAnswer = this.game.peek(this.request('do'), ({ world, state }) =>
        possibleActions(world, state).some(({ riddle }) => riddle),
      );
      if (!isAnswer) return this.remark('no-such-button', { most: numbers.at(-1) ?? 0 });
    }
    // At the heap game's prompt, "2 from 1" is a move, and must not pass for part of some button's label.
    if (/^\d+ (from )?(\d+|both)$/i.test(line) && controls.some(isAmongHeaps)) return this.enter(`/nim take ${line}`);
    const labelled = controls.find(({ label }) => fold(label) === fold(line));
    // In a duel, a raid, a run or a sortie, "heal" and "cast smite" mean its buttons and not the solo commands.
    const isFightingAway = controls.some(isOfAnotherFight);
    if ((origin.owner === null || isFightingAway) && !line.startsWith('/')) {
      const [meant, other] = labelled ? [labelled] : buttonsMeant(controls, line.replace(/^(cast|attack) /i, ''));
      if (meant) return other ? this.remark('ambiguous', { name: line }) : this.press(meant, origin);
      if (isFightingAway && /^(attack|cast|heal|engarde|flee)\b/i.test(line))
        return this.remark('no-such-button', { most: numbersOf(controls).at(-1) ?? 0 });
    }
    const parsed = parseLine(line, (command, option, words) => this.recognises(command, option, words));
    if (parsed && !parsed.surplus) {
      const typed = await this.argumentsOf(parsed.command, parsed.args);
      // Of several heap games, a move is for the one on the screen.
      const game = /^nim (take|resign)$/.test(parsed.command.name) && controls.find(isResigning)?.args?.game;
      const request = this.request(parsed.command.name, game ? { ...typed, game } : typed);
      if (this.isSentence(line, request)) return this.send(this.request('do', { text: line }));
      this.lastCommand = line;
      return this.send(request);
    }
    if (labelled) return this.press(labelled, origin);
    if (parsed && !this.isSentence(line))
      return this.remark('surplus-words', { words: parsed.surplus, usage: usageOf(parsed.command) });
    return this.trySentence(line.replace(/^\//, ''), areButtonsFresh);
  }

  async press({ command, args, label, disabled }: Control, origin: ButtonOrigin): Promise<Reply> {
    return disabled ? this.remark('not-pressable', { label }) : this.send(this.request(command, args, origin));
  }

  /** Until the last question, the reply has nothing to show. */
  private async fillIn(form: Form & ButtonOrigin, line: string): Promise<Reply> {
    const [{ option, preset, isOptional }, next, ...later] = form.questions;
    const answer = line || (preset ?? (isOptional ? undefined : ''));
    const control = { ...form.control, args: { ...form.control.args, [option]: answer } };
    if (!next) return this.press(control, form);
    this.form = { ...form, control, questions: [next, ...later] };
    return { screen: {}, language: this.t.language, owner: form.owner, stamp: form.stamp };
  }

  private openingOf(line: string): Opening | undefined {
    return this.game.peek(this.request('do'), (context) => openings(context, line.split(' '))[0]);
  }

  /** Whatever is no command goes to `/do`. If that makes nothing of it either, it may be part of a button's label. */
  private async trySentence(text: string, areButtonsFresh: boolean): Promise<Reply> {
    const { controls, origin } = this.offered;
    const verb = stockOf(this.openingOf(text));
    const [yes, no] = [this.t('button-confirm'), this.t('button-cancel')].map((word) =>
      controls.find(({ label }) => label === word),
    );
    const verdict = areButtonsFresh && yes && no && !text.includes(' ') && (verb === 'yes' ? yes : verb === 'no' && no);
    if (verdict) return this.press(verdict, origin);
    const reply = await this.send(this.request('do', { text }));
    // A world that words the refusal itself is left to say exactly what it says.
    const isUnknown = reply.screen.note?.startsWith(this.t('unknown-command', { name: text.split(' ')[0] ?? '' }));
    const isIdle = isAmong(PLAIN_VERBS, verb) && reply.refusal !== undefined && reply.refusal !== 'authored';
    const [button, other] = isUnknown || isIdle ? buttonsMeant(controls, text) : [];
    if (button && !other) return this.press(button, origin);
    const look = this.request('look', { at: text });
    if (isUnknown && !this.refusalOf(look)) return this.send(look);
    return isUnknown && other ? this.remark('ambiguous', { name: text }) : reply;
  }

  /** What a request would come to: a refusal, or nothing if it would be done. */
  private refusalOf(request: Request): Refusal | undefined {
    return this.game.peek(request, (context) => {
      try {
        execute(context, find(COMMANDS, request.command), request.args);
        return undefined;
      } catch (error) {
        if (error instanceof Refusal) return error;
        throw error;
      }
    });
  }

  /** "Give salt to aurochs" and "drop all" begin like commands, but are sentences if the parser does better with them. */
  private isSentence(line: string, asCommand?: Request): boolean {
    const sentence = this.request('do', { text: line });
    const opening = this.openingOf(line);
    if (line.startsWith('/') || !opening) return false;
    const isPlain = isAmong(PLAIN_VERBS, stockOf(opening));
    // "Look under" is a verb of its own, which a world may have an action for.
    if (isPlain && asCommand?.command === 'look') return true;
    if (asCommand && !this.refusalOf(asCommand)) return false;
    const refusal = this.refusalOf(sentence);
    if (!refusal || refusal.code.startsWith('use-not-')) return true;
    if (isPlain || stockOf(opening) === 'talk')
      return refusal instanceof NothingHappens || ['not-carried', 'story-over'].includes(refusal.code);
    // Only words that a command could not even take are better refused in the author's words.
    return refusal.code === 'authored' && !asCommand;
  }

  private seat(name: string): void {
    const { world, language } = this.seating;
    const user = localUser(name);
    const known = findPlayer(this.game.services.db, TERMINAL_SERVER.id, user.id);
    this.user = known ? { ...user, name: known.name, handle: known.handle } : user;
    if (language) this.game.handle({ ...this.request('settings', { language }), isUnseen: true });
    if (world) this.game.handle({ ...this.request('world play', { world }), isUnseen: true });
  }

  private async send(request: Request): Promise<Reply> {
    const reply = (await this.game.respond(request)) ?? this.remark('unexpected');
    const { form } = reply.screen;
    const controls = controlsOf(reply.screen);
    this.t = translator(reply.language);
    this.areButtonsFresh = controls.length > 0;
    if (form) this.form = { ...form, owner: reply.owner, stamp: reply.stamp };
    // As in a channel, the last buttons are still there after a reply that has none, unless it ends a shared game.
    if (controls.length > 0 || reply.screen.shared)
      this.offered = { controls, origin: { owner: reply.owner, stamp: reply.stamp } };
    return reply;
  }

  private remark(code: string, facts: Record<string, string | number> = {}): Reply {
    return { screen: { note: this.t(code, facts) }, language: this.t.language, refusal: code, owner: null, stamp: '' };
  }

  private recognises(command: Command, option: string, words: string): boolean {
    const definition = command.options[option];
    if (definition?.type === 'person') return playerCalled(this.game.services.db, words) !== undefined;
    const known = this.game.peek(this.request(command.name), (context) => {
      provideHeroFor(context, command);
      const value = definition?.read(context, words);
      // "Lancet 2" is two lancets, though it also spells the id of that relic's second grade.
      const isCount = / \d+$/.test(words) && (context.world.items.get(String(value))?.relic?.grade ?? 1) > 1;
      return isCount ? undefined : value;
    });
    return known !== undefined;
  }

  private async argumentsOf({ options }: Command, typed: Record<string, string>): Promise<Record<string, Argument>> {
    const args: Record<string, Argument> = { ...typed };
    for (const [name, value] of Object.entries(typed)) {
      if (options[name]?.type === 'person')
        args[name] = localUser(playerCalled(this.game.services.db, value)?.name ?? value);
      if (options[name]?.type !== 'file') continue;
      const size = (await stat(value).catch(() => undefined))?.size ?? 0;
      args[name] = {
        name: basename(value),
        size,
        read: () => readFile(value).catch(() => refuse('file-unreadable', { path: value })),
      };
    }
    return args;
  }
}
