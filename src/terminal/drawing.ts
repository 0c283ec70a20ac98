import picocolors from 'picocolors';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Translator } from '../i18n/catalogue.js';
import { MARK, unmarked } from '../i18n/markup.js';
import { textMap } from '../pictures/text-map.js';
import { type Control, controlsOf, type Field, isMenu, only, type Row, type Screen } from '../screens/screen.js';
import { age } from '../screens/wording.js';

export interface Surface {
  readonly colour: boolean;
  /** Without a width, as in a pipe, nothing is wrapped or framed. */
  readonly width?: number | undefined;
}

const span = (mark: string): RegExp => new RegExp(`${mark}(.*?)${mark}`, 'gs');

/** The number that presses each control: the next one, or its own, so that `4` in a heap game takes four. */
export function numbersOf(controls: readonly Control[]): number[] {
  let last = 0;
  return controls.map(({ number = 0 }) => {
    last = Math.max(last + 1, number);
    return last;
  });
}

/** Draws screens as text. */
export class Drawing {
  private readonly paint: ReturnType<typeof picocolors.createColors>;

  constructor(
    private readonly t: Translator,
    private readonly surface: Surface,
    private readonly now: number,
  ) {
    this.paint = picocolors.createColors(surface.colour);
  }

  screen(screen: Screen, isRefusal = false): string {
    const { paint } = this;
    const { note, title, text, fields = [], footer, picture } = screen;
    const map = picture?.subject.kind === 'map' && textMap(picture.subject).join('\n');
    const body = only(
      only(title && paint.bold(this.tint(screen.colour, unmarked(title))), text && this.text(text)).join('\n'),
      map,
      this.fields(fields),
      footer && paint.dim(unmarked(footer)),
    ).join(this.surface.width ? '\n\n' : '\n');
    const remark = note && this.wrap(isRefusal ? paint.yellow(this.text(note)) : this.text(note), 0);
    return only(remark, body && this.frame(body, screen.colour)).join('\n');
  }

  /** Buttons flow along their rows. A menu's entries are numbered too, under its heading. */
  controls(rows: readonly Row[]): string {
    const { paint } = this;
    const colours = { primary: paint.cyan, success: paint.green, danger: paint.red };
    const numbers = numbersOf(controlsOf({ rows }));
    const drawn = rows.map((row) => {
      const cells = controlsOf({ rows: [row] }).map(({ label, style, disabled }) => {
        const text = unmarked(label);
        const number = numbers.shift();
        // A disabled button keeps its number, so that the others keep theirs from one screen to the next.
        if (disabled) return paint.dim(`(${number}) ${text}`);
        return `${paint.bold(`[${number}]`)} ${style ? paint.bold(colours[style](text)) : text}`;
      });
      return cells.length > 0 && this.flow(isMenu(row) ? [paint.dim(row.placeholder), ...cells] : cells);
    });
    return only(...drawn).join('\n');
  }

  private text(marked: string): string {
    const { paint } = this;
    const styled = marked
      .replace(span(MARK.time), (_, at) => age(this.t, this.now - Number(at)))
      .replace(span(MARK.bold), (_, inside) => paint.bold(inside))
      .replace(span(MARK.faint), (_, inside) => paint.dim(inside))
      .replace(span(MARK.code), (_, inside) => paint.cyan(inside))
      .replace(/(█*)(░*)/g, (bar, full, empty) =>
        bar ? (full.length > 3 ? paint.green : paint.red)(full) + paint.dim(empty) : '',
      )
      .replaceAll(MARK.quote, paint.dim('│ '));
    return unmarked(styled);
  }

  /** Short fields take a line each, with their headings in a column. */
  private fields(fields: readonly Field[]): string {
    const { paint } = this;
    const column = Math.min(
      26,
      Math.max(0, ...fields.filter(({ inline }) => inline).map(({ name }) => stringWidth(unmarked(name)))),
    );
    return fields
      .map(({ name, text, inline }, index) => {
        const heading = unmarked(name);
        const gap = index > 0 && this.surface.width ? '\n' : '';
        if (!inline) return `${gap}${paint.bold(heading)}${text.includes('\n') ? '\n' : ': '}${this.text(text)}`;
        const lead = paint.bold(heading) + ' '.repeat(Math.max(0, column - stringWidth(heading)) + 2);
        const [first, ...others] = this.wrap(this.text(text).replaceAll('\n', ' · '), 2 + stringWidth(lead)).split(
          '\n',
        );
        return [lead + first, ...others.map((line) => ' '.repeat(stringWidth(lead)) + line)].join('\n');
      })
      .join('\n');
  }

  private wrap(text: string, indent: number): string {
    const { width } = this.surface;
    if (!width) return text;
    const room = Math.max(20, width - indent);
    const fit = (line: string): string => {
      if (stringWidth(line) <= room) return line;
      // A quoted line keeps its bar when it wraps, or its end could pass for the game's own words.
      const bar = this.paint.dim('│ ');
      return line.startsWith(bar)
        ? wrapAnsi(line.slice(bar.length), room - 2, { hard: true }).replace(/^/gm, bar)
        : wrapAnsi(line, room, { hard: true });
    };
    return text.split('\n').map(fit).join('\n');
  }

  private frame(body: string, colour: number | undefined): string {
    return this.surface.width ? this.wrap(body, 2).replace(/^/gm, `${this.tint(colour, '▌')} `) : body;
  }

  private flow(cells: readonly string[]): string {
    const lines = [''];
    for (const cell of cells) {
      const last = lines.length - 1;
      const isFull =
        lines[last] !== '' && stringWidth(`${lines[last]}  ${cell}`) > (this.surface.width ?? Number.POSITIVE_INFINITY);
      if (isFull) lines.push(`    ${cell}`);
      else lines[last] += `  ${cell}`;
    }
    return lines.join('\n');
  }

  /** The nearest of the 216 colours that every modern terminal has. */
  private tint(colour: number | undefined, text: string): string {
    if (!this.surface.colour || colour === undefined) return text;
    const level = (shift: number): number => Math.round((((colour >> shift) & 0xff) / 255) * 5);
    return `\u001b[38;5;${16 + 36 * level(16) + 6 * level(8) + level(0)}m${text}\u001b[39m`;
  }
}
