import { PassThrough, Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { pipedLines } from '../../src/terminal/input.js';

const TEXT = 'look\n\nиди north';
const utf16 = Buffer.from(`\ufeff${TEXT}`, 'utf16le');

test.each([
  ['CR', [TEXT.replaceAll('\n', '\r')]],
  ['CRLF twice over', [TEXT.replaceAll('\n', '\r\r\n')]],
  ['CRLF cut in two', ['look\r', '\n\r', '\nиди north\r\n']],
  ['a byte-order mark', [`\ufeff${TEXT}`]],
  ['UTF-16 cut inside a letter', [utf16.subarray(0, 5), utf16.subarray(5)]],
])('reads lines with %s', async (_, chunks) => {
  const lines: string[] = [];
  for await (const line of pipedLines(Readable.from(chunks.map((chunk) => Buffer.from(chunk))))) lines.push(line);
  expect(lines).toEqual(TEXT.split('\n'));
});

test('lets go of a pipe that is still open when the reader leaves', async () => {
  const pipe = new PassThrough();
  pipe.write('quit\n');
  for await (const _ of pipedLines(pipe)) break;
  expect(pipe.destroyed).toBe(true);
});
