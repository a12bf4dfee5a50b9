import { KEPT_LENGTH, shorten } from './output.js';

/** A line longer than this has its long strings shortened while it is read. */
const LONG_LINE = 500_000;
/**
 * A part of a string, after its opening quote or its last part. The pattern cannot fail, so it never backtracks, and
 * the bound keeps its stack small.
 */
const STRING_PART = /(?:[^"\\]+|\\u[\da-f]{4}|\\[^u]){0,10000}/iy;

/**
 * Reads one JSON value from each line, in bounded memory. It skips a damaged line, such as a killed writer leaves.
 * A very long string keeps only its `notable` lines and its end.
 */
export async function* readJsonLines(
  chunks: AsyncIterable<string> | Iterable<string>,
  notable: readonly RegExp[] = [],
): AsyncGenerator {
  let pending = '';
  let limit = LONG_LINE;
  for await (const chunk of chunks) {
    const [continuation = '', ...starts] = chunk.split('\n');
    pending += continuation;
    for (const start of starts) {
      yield* parse(pending);
      pending = start;
      limit = LONG_LINE;
    }
    if (pending.length > limit) {
      pending = shortenStrings(pending, notable);
      limit = Math.max(LONG_LINE, 2 * pending.length);
    }
  }
  yield* parse(pending);
}

/** The last string may have arrived only in part. */
function shortenStrings(json: string, notable: readonly RegExp[]): string {
  let shortened = '';
  let done = 0;
  for (let quote = json.indexOf('"'); quote >= 0;) {
    const end = endOfString(json, quote + 1);
    const [text] = end - quote > KEPT_LENGTH ? parse(`${json.slice(quote, end)}"`) : [];
    if (typeof text === 'string' && text.length > KEPT_LENGTH) {
      shortened += json.slice(done, quote) + JSON.stringify(shorten(text, notable)).slice(0, -1);
      done = end;
    }
    quote = json.indexOf('"', end + 1);
  }
  return shortened + json.slice(done);
}

function endOfString(json: string, start: number): number {
  STRING_PART.lastIndex = start;
  while (STRING_PART.exec(json)?.[0]);
  return STRING_PART.lastIndex;
}

function parse(json: string): unknown[] {
  try {
    return [JSON.parse(json)];
  } catch {
    return [];
  }
}
