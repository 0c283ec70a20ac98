import type { Translator } from '../i18n/catalogue.js';
import type { Call, Control } from './screen.js';

/** The command that shows a list, and the page of it that was asked for. Pages count from 1. */
export type Paging = Call & { readonly page?: number | undefined };

/** Settles on the nearest page that exists, and gives the buttons to those beside it. */
export function turnTo(
  t: Translator,
  pages: number,
  { command, args, page: wanted = 1 }: Paging,
): { index: number; turners: Control[] } {
  const page = Math.max(1, Math.min(wanted, pages));
  const turner = (emoji: string, key: string, to: number): Control[] =>
    to < 1 || to > pages ? [] : [{ command, label: t(key, { page: to, pages }), args: { page: to, ...args }, emoji }];
  return {
    index: page - 1,
    turners: [...turner('◀️', 'button-previous', page - 1), ...turner('▶️', 'button-next', page + 1)],
  };
}

export function pageOf<T>(
  t: Translator,
  all: readonly T[],
  size: number,
  paging: Paging,
): { shown: T[]; turners: Control[] } {
  const { index, turners } = turnTo(t, Math.ceil(all.length / size), paging);
  return { shown: all.slice(index * size, (index + 1) * size), turners };
}

/** Escaping can double a text, and this much still fits one of Discord's descriptions afterwards. */
const PAGE_LENGTH = 1900;

/** Splits a list into pages by the length of its entries, and by their number. */
export function fillPages<T>(
  all: readonly T[],
  lengthOf: (entry: T) => number,
  most = Number.POSITIVE_INFINITY,
): T[][] {
  const pages: T[][] = [];
  let room = 0;
  for (const entry of all) {
    const length = lengthOf(entry) + 2;
    const page = pages.at(-1);
    if (page && length <= room && page.length < most) page.push(entry);
    else {
      pages.push([entry]);
      room = PAGE_LENGTH;
    }
    room -= length;
  }
  return pages;
}

/** A page of entries that each carry their own text, however long those are. */
export function textPageOf<T extends { readonly text: string }>(
  t: Translator,
  all: readonly T[],
  most: number,
  paging: Paging,
): { shown: T[]; turners: Control[] } {
  const pages = fillPages(all, ({ text }) => text.length, most);
  const { index, turners } = turnTo(t, pages.length, paging);
  return { shown: pages[index] ?? [], turners };
}
