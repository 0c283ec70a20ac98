import { bold, faint } from '../i18n/markup.js';
import { lines, only } from './screen.js';

/** A row of any board. */
export type Placed<Row> = Row & { readonly rank: number; readonly name: string; title?: string; isOwn: boolean };

export function boardText<Row>(rows: readonly Placed<Row>[], scoreText: (row: Row) => string): string {
  const entries = rows.map((row) => {
    const medal = ['🥇', '🥈', '🥉'][row.rank - 1] ?? `#${row.rank}`;
    return lines(only(medal, bold(row.name), '·', scoreText(row), row.isOwn && '◀').join(' '), faint(row.title ?? ''));
  });
  return lines(...entries);
}
