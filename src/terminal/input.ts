import { createInterface } from 'node:readline';
import { type Readable, Transform } from 'node:stream';
import { TextDecoder } from 'node:util';
import { encodingOf } from '../world/sources.js';

/** The lines of a pipe as they arrive, in any encoding that a world file may have. */
export async function* pipedLines(stream: Readable): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  const text = new Transform({
    transform(chunk: Buffer, _, done) {
      decoder ??= new TextDecoder(encodingOf(chunk));
      // A file converted to CRLF twice must not gain blank lines, which would count as answers.
      done(null, decoder.decode(chunk, { stream: true }).replaceAll('\r\r\n', '\n'));
    },
  });
  stream.on('error', (error) => text.destroy(error));
  try {
    yield* createInterface({ input: stream.pipe(text), crlfDelay: Number.POSITIVE_INFINITY });
  } finally {
    stream.destroy();
  }
}
