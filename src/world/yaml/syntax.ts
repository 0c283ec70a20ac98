import {
  Composer,
  type CST,
  type Document,
  isCollection,
  isNode,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type YAMLError,
} from 'yaml';
import { cleanLine, clip } from '../../i18n/markup.js';
import { type Fault, fail } from '../fault.js';

export const MOST_DEPTH = 40;
export const MOST_VALUES = 200_000;
/** Each repair means parsing again, so a large file gets fewer. */
const MOST_REPAIRED_CHARACTERS = 500_000;
const MOST_REPAIRS = 50;
/** Spaces, commas and line ends are tokens too, and a value comes with about four. */
const MOST_TOKENS = 5 * MOST_VALUES;

interface Syntax {
  readonly documents: readonly Document.Parsed[];
  readonly lines: LineCounter;
}

interface Attempt extends Syntax {
  /** One slip derails all that follows it, so only the first is worth knowing. */
  readonly error?: { readonly line: number; readonly detail: string };
}

/** Feeds the parser by hand, so that extreme nesting is refused as soon as it appears. */
function tokenise(file: string, text: string, lines: LineCounter): CST.Token[] {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  let budget = MOST_TOKENS;
  let documents = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
      if (token.type === 'document') documents++;
    }
    if (parser.stack.length > MOST_DEPTH) fail(file, lines.lineStarts.length, 'fault-too-deep', { most: MOST_DEPTH });
    if (--budget < 0 || documents > MOST_VALUES)
      fail(file, lines.lineStarts.length, 'fault-runaway', { most: MOST_VALUES });
    if (tokens.at(-1)?.type === 'error') break;
  }
  return [...tokens, ...parser.end()];
}

/** A copy from a web page or a chat brings non-breaking spaces, and the fence that stood round the code. */
function withoutPasteMarks(text: string): string {
  const spaced = text.replace(/(?<=^|:)[ \u00a0]+/gm, (spaces) => spaces.replaceAll('\u00a0', ' '));
  return spaced.replace(/^```\w* *$/gm, '');
}

/** The parser notices an open quote or bracket only where it gives up, which may be far below the slip. */
function offsetOf(document: Document.Parsed, { pos: [offset], message }: YAMLError): number {
  if (!/^(Missing closing|Flow \w+ (in block|must end))/.test(message)) return offset;
  const isBracket = message.startsWith('Flow');
  let opened = offset;
  visit(document, (_, node) => {
    const isOpener = isBracket ? isCollection(node) && node.flow : isScalar(node) && node.type?.startsWith('QUOTE');
    const start = isNode(node) ? node.range?.[0] : undefined;
    if (!isOpener || start === undefined || start >= offset) return undefined;
    opened = start;
    return visit.SKIP;
  });
  return opened;
}

/** The composer makes an `Error` for every slip, and a million stack traces would take seconds and a gigabyte. */
function compose(tokens: CST.Token[], length: number): Document.Parsed[] {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return [...new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(tokens, true, length)];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function attempt(file: string, text: string): Attempt {
  const lines = new LineCounter();
  const documents = compose(tokenise(file, text, lines), text.length);
  const faulty = documents.find(({ errors }) => errors.length > 0);
  const [first] = faulty?.errors.sort((a, b) => a.pos[0] - b.pos[0]) ?? [];
  if (!faulty || !first) return { documents, lines };
  const detail = clip(cleanLine(first.message.slice(0, 200)), 160);
  return { documents, lines, error: { line: lines.linePos(offsetOf(faulty, first)).line, detail } };
}

const TIGHT_DASH = /^ *-\p{L}/u;
const HOLDS_KEYS = /\b(when|not|effects|goal|reward|loot):$/;

/** The row as it was meant, if it lacks only its quotes, its braces or a space. */
function mend(row: string): { row: string; code: string } | undefined {
  if (TIGHT_DASH.test(row)) return { row: row.replace('-', '- '), code: 'fault-dash' };
  const [, key = '', space, value] = /^( *(?:- +)?[\p{L}\p{N}_-]+:)( *)(\S.*)$/u.exec(row) ?? [];
  if (value === undefined) return undefined;
  if (space === '') return { row: `${key} ${value}`, code: 'fault-no-space' };
  if (HOLDS_KEYS.test(key) && /^\w+: /.test(value)) return { row: `${key} { ${value} }`, code: 'fault-braces' };
  const isFlow = /^[[{]/.test(value) && !/^(\{\w+\}|\[[^\]]*\] \p{L})/u.test(value);
  return isFlow ? undefined : { row: `${key} ${JSON.stringify(value)}`, code: 'fault-unquoted' };
}

function indentOf(row: string): number {
  return row.search(/[^ -]/);
}

/** When the first entry of a list lacks the space after its dash, the parser blames the second. */
function lineAtFault(rows: readonly string[], blamed: number): number {
  const above = rows.slice(0, blamed - 1).findLastIndex((row) => /^ *[^ #]/.test(row));
  const row = rows[above] ?? '';
  return TIGHT_DASH.test(row) && rows[blamed - 1]?.startsWith(`${' '.repeat(row.indexOf('-'))}- `) ? above + 1 : blamed;
}

function failOnTabs(file: string, rows: readonly string[], line: number): void {
  const tabbed = rows.flatMap((row, index) => (/^ *\t/.test(row) && /^\s*[^\s#]/.test(row) ? [index + 1] : []));
  const [first] = tabbed;
  if (first !== undefined && first <= line + 1) fail(file, first, 'fault-tab', { count: tabbed.length });
}

/**
 * Parses YAML. A row that `mend` can put right is reported in `faults` and read as it was meant, so that the rest of
 * the file is still checked. Any other slip throws a `WorldError`.
 */
export function parseYaml(file: string, written: string, faults: Fault[]): Syntax {
  const text = withoutPasteMarks(written);
  let parsed = attempt(file, text);
  if (!parsed.error) return parsed;
  const rows = text.split('\n');
  let repairs = Math.min(MOST_REPAIRS, Math.floor(MOST_REPAIRED_CHARACTERS / text.length));
  while (parsed.error) {
    const { detail } = parsed.error;
    const line = lineAtFault(rows, parsed.error.line);
    failOnTabs(file, rows, line);
    const original = rows[line - 1] ?? '';
    const mended = repairs-- > 0 ? mend(original) : undefined;
    if (mended) {
      rows[line - 1] = mended.row;
      parsed = attempt(file, rows.join('\n'));
    }
    // A row that is sound by itself needs no quotes. It may be blamed for the next one, if that is indented too far.
    const isSoundAlone = mended?.code === 'fault-unquoted' && !attempt(file, original).error;
    if (!mended || isSoundAlone || (parsed.error && parsed.error.line <= line)) {
      const isRunOn = isSoundAlone && indentOf(rows[line] ?? '') > indentOf(original);
      fail(file, isRunOn ? line + 1 : line, 'fault-syntax', { detail });
    }
    faults.push({ file, line, code: mended.code, facts: {} });
  }
  return parsed;
}
