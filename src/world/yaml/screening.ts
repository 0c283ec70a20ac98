import { fail } from '../fault.js';

export const MOST_DEPTH = 40;
export const MOST_VALUES = 200_000;

/** A long text costs as much as many short ones, or aliases could multiply it without limit. */
export function surchargeFor(characters: number): number {
  return characters >> 6;
}

/** What an alias copies. A list or map that is still open has no count yet. */
interface Extent {
  values?: number;
  height: number;
}

interface Collection {
  /** The column of its entries or, between brackets, of the entries around them. */
  readonly indent: number;
  readonly isFlow: boolean;
  readonly valuesBefore: number;
  readonly extent: Extent;
}

const NOTHING: Extent = { values: 0, height: 0 };

const CONTENT = /[^ \t\n]/g;
const LINE_END = /\n/g;
const NAME_END = /[ \t\n,[\]{}]/g;
const PLAIN_END = /\n|:[ \t\n]|[ \t]#/g;
const FLOW_PLAIN_END = /[\n,[\]{}]|:[ \t\n,[\]{}]|[ \t]#/g;
const QUOTED = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"|'[^']*(?:''[^']*)*'/y;
const INDICATOR = /[-?:][ \t\n]/y;
const COLON = /[ \t]*:[ \t\n]/y;
/** A list may stand in the column of its own key, so its dashes count as a little deeper. */
const DASH_DEPTH = 0.5;

/** Follows only the outline of a file. It takes any slip in its stride, and leaves it for the parser to name. */
class Outline {
  private readonly open: Collection[] = [];
  private readonly anchors = new Map<string, Extent>();
  /** The anchors that wait for their value. */
  private waiting: { name: string; at: number }[] = [];
  private values = 0;
  private at = 0;
  private lineStart = 0;

  constructor(
    private readonly file: string,
    private readonly text: string,
  ) {}

  follow(): void {
    let isLineNew = true;
    for (let next = this.find(CONTENT, 0); next < this.text.length; next = this.find(CONTENT, this.at)) {
      for (; this.at < next; this.at++) {
        if (this.text[this.at] !== '\n') continue;
        this.lineStart = this.at + 1;
        isLineNew = true;
      }
      if (this.text[next] === '#') this.at = this.find(LINE_END, next);
      else {
        if (isLineNew) this.dedent();
        isLineNew = false;
        this.step();
      }
    }
  }

  private get indent(): number {
    return this.open.at(-1)?.indent ?? -1;
  }

  private get isFlow(): boolean {
    return this.open.at(-1)?.isFlow ?? false;
  }

  private get column(): number {
    const isDash = this.text[this.at] === '-' && this.matches(INDICATOR, this.at);
    return this.at - this.lineStart + (isDash ? DASH_DEPTH : 0);
  }

  private find(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.exec(this.text)?.index ?? this.text.length;
  }

  private matches(pattern: RegExp, at: number): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.text);
  }

  private step(): void {
    const sign = this.text.charAt(this.at);
    if ('&*!'.includes(sign)) this.property(sign);
    else if ((this.isFlow ? '[]{},:' : '[{').includes(sign) || this.matches(INDICATOR, this.at)) this.punctuation(sign);
    else this.scalar(sign);
  }

  private punctuation(sign: string): void {
    if (sign === '[' || sign === '{') this.begin(this.indent, true);
    else if (sign === ']' || sign === '}') this.end();
    else if (sign !== ':' && !this.isFlow) this.begin(this.column, false);
    // An anchor that is still waiting stood before an empty value.
    this.name(NOTHING);
    this.at++;
  }

  /** Ends what a new line is not indented under, and with it any bracket that was left open. */
  private dedent(): void {
    const { column } = this;
    if (!']}'.includes(this.text.charAt(this.at))) while (this.isFlow && column <= this.indent) this.end();
    while (column < this.indent) this.end();
  }

  private begin(indent: number, isFlow: boolean): void {
    if (!isFlow && indent <= this.indent) return;
    const extent = { height: 0 };
    this.name(extent);
    this.open.push({ indent, isFlow, valuesBefore: this.values, extent });
    this.add(1, 0);
  }

  private end(): void {
    const closed = this.open.pop();
    if (!closed) return;
    closed.extent.values = this.values - closed.valuesBefore;
    this.add(0, closed.extent.height);
  }

  private name(extent: Extent): void {
    for (const { name } of this.waiting.splice(0)) this.anchors.set(name, extent);
  }

  private property(sign: string): void {
    const end = this.find(NAME_END, this.at);
    const name = this.text.slice(this.at + 1, end);
    if (sign === '&') this.waiting = [...this.waiting.slice(-1), { name, at: this.at }];
    if (sign === '*') {
      const { values, height } = this.anchors.get(name) ?? NOTHING;
      if (values === undefined) this.refuse('fault-too-deep', MOST_DEPTH);
      this.add(values + 1, height);
    }
    this.at = end;
  }

  private scalar(sign: string): void {
    const end = this.scalarEnd(sign);
    if (!this.isFlow && this.matches(COLON, end)) {
      // An anchor on a key's own line names the key, and one on a line above names the map.
      const own = this.waiting.filter(({ at }) => at >= this.lineStart);
      this.waiting = this.waiting.filter(({ at }) => at < this.lineStart);
      this.begin((own[0]?.at ?? this.at) - this.lineStart, false);
      this.waiting.push(...own);
    }
    const values = 1 + surchargeFor(end - this.at);
    if (this.waiting.length > 0) this.name({ values, height: 0 });
    this.add(values, 0);
    this.at = Math.max(end, this.at + 1);
  }

  private scalarEnd(sign: string): number {
    if (this.matches(QUOTED, this.at)) return QUOTED.lastIndex;
    const isBlock = sign === '|' || sign === '>';
    const stop = isBlock ? LINE_END : this.isFlow ? FLOW_PLAIN_END : PLAIN_END;
    let end = this.find(stop, this.at);
    // A text runs on over the lines that are indented under it.
    while (this.text[end] === '\n') {
      const next = this.find(CONTENT, end);
      const column = next - this.text.lastIndexOf('\n', next) - 1;
      if (next === this.text.length || column <= this.indent || this.open.length === 0) break;
      if (!isBlock && this.text[next] === '#') break;
      end = this.find(stop, next);
    }
    return end;
  }

  private add(values: number, height: number): void {
    const extent = this.open.at(-1)?.extent;
    if (extent) extent.height = Math.max(extent.height, height + 1);
    this.values += values;
    if (this.values > MOST_VALUES) this.refuse('fault-runaway', MOST_VALUES);
    if (this.open.length + height > MOST_DEPTH) this.refuse('fault-too-deep', MOST_DEPTH);
  }

  private refuse(code: string, most: number): never {
    return fail(this.file, this.text.slice(0, this.at).split('\n').length, code, { most });
  }
}

/**
 * Refuses runaway aliases and extreme nesting wherever they stand in a file. The parser needs seconds to get to the
 * end of two megabytes, and its lexer alone half a second. It still keeps both limits for whatever passes here.
 */
export function screen(file: string, text: string): void {
  new Outline(file, text).follow();
}
