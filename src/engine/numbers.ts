export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The mean of none is 0. */
export function mean(numbers: readonly number[]): number {
  return sum(numbers) / Math.max(1, numbers.length);
}

export function percentOf(percent: number, base: number): number {
  return Math.round((base * percent) / 100);
}

/** 1, 2, … `most`. */
export function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}

export function chunks<T>(things: readonly T[], size: number): T[][] {
  return upTo(Math.ceil(things.length / size)).map((number) => things.slice((number - 1) * size, number * size));
}
