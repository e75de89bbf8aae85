import { UserError } from '../../support/errors';
import { clip } from '../../support/words';

/** Anything that LeetCode's notation can write. Lists, trees and graphs are arrays in it. */
export type Value = null | boolean | number | string | readonly Value[];

export interface Item<T = Value> {
  name?: string;
  value: T;
}

/** How to write and read a value whose text is not JSON, such as `2, nums = [1,2,_]`. */
export interface Notation<T = unknown> {
  /** `input` holds the case's named inputs. */
  format(value: T, input: Record<string, unknown>): string;
  /** Throws `NotationError`. */
  parse(text: string): T;
}

export class NotationError extends UserError {}

const MAX_DEPTH = 100;
const NAME = /([A-Za-z_$][\w$]*)\s*[=:＝]/y;
const NUMBER = /[-+−]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?![\w^]|\.\d)/iy;
const KEYWORD = /(?:true|false|null)\b/iy;
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|([^]))/iy;
const BARE_WORD = /[^\s,，;；[\]]+/y;
const GAP = /[\s\u200b-\u200d\u2060]*/y;
const COMMA = /[,，]/y;
const BETWEEN_ITEMS = /[,，;；]/y;
const CLOSING_QUOTES: Record<string, string> = { '"': '"', "'": "'", '“': '”', '‘': '’' };
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' };

export function formatValue(value: unknown): string {
  return JSON.stringify(value);
}

/** Reads `nums = [1,2], k = 3`, with or without the names and the commas between items. */
export function parseItems(text: string): Item[] {
  return readItems(text, (reader) => reader.value(0));
}

/** The same, but each value stays as text, and may hold bare words such as `_` or `#`. */
export function splitItems(text: string): Item<string>[] {
  return readItems(text, (reader) => reader.source(0));
}

/** The text of each item of an array. */
export function splitArray(text: string): string[] {
  const reader = new Reader(text);
  if (!reader.takeCharacter('[')) reader.fail('[');
  const items = reader.array(1, () => reader.source(1));
  if (!reader.atEnd()) reader.fail('nothing more');
  return items;
}

function readItems<T>(text: string, read: (reader: Reader) => T): Item<T>[] {
  const reader = new Reader(text);
  const items: Item<T>[] = [];
  while (!reader.atEnd()) {
    const name = reader.take(NAME)?.[1];
    const value = read(reader);
    items.push(name === undefined ? { value } : { name, value });
    reader.take(BETWEEN_ITEMS);
  }
  return items;
}

export function parseValue(text: string): Value {
  const reader = new Reader(text);
  const value = reader.value(0);
  if (!reader.atEnd()) reader.fail('nothing more');
  return value;
}

/** Reads the value that `text` starts with, and hands back whatever follows it. */
export function parseLeadingValue(text: string): { value: Value; rest: string } {
  const reader = new Reader(text);
  return { value: reader.value(0), rest: reader.rest() };
}

class Reader {
  private position = 0;

  constructor(private readonly text: string) {}

  atEnd(): boolean {
    this.match(GAP);
    return this.position >= this.text.length;
  }

  rest(): string {
    return this.text.slice(this.position);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    this.match(GAP);
    return this.match(pattern);
  }

  value(depth: number): Value {
    if (this.takeCharacter('[')) return this.array(depth + 1, () => this.value(depth + 1));
    const closingQuote = CLOSING_QUOTES[this.text[this.position]];
    if (closingQuote) return this.string(closingQuote);

    const keyword = this.match(KEYWORD);
    if (keyword) return JSON.parse(keyword[0].toLowerCase()) as Value;

    const start = this.position;
    const number = Number(this.match(NUMBER)?.[0].replace('−', '-'));
    if (Number.isFinite(number)) return number + 0;
    this.position = start;
    return this.fail('a number, a quoted string, true, false, null or [');
  }

  /** Steps over one value, and returns it as it was written. */
  source(depth: number): string {
    this.match(GAP);
    const start = this.position;
    const closingQuote = CLOSING_QUOTES[this.text[start]];
    if (closingQuote) this.string(closingQuote);
    else if (this.takeCharacter('[')) this.array(depth + 1, () => this.source(depth + 1));
    else if (!this.match(BARE_WORD)) this.fail('a value');
    return this.text.slice(start, this.position);
  }

  fail(expected: string): never {
    const found = this.atEnd() ? 'the end' : `"${clip(this.rest().split('\n')[0], 20)}"`;
    throw new NotationError(
      `Expected ${expected} at character ${this.position + 1}, but found ${found}.`,
    );
  }

  array<T>(depth: number, readItem: () => T): T[] {
    if (depth > MAX_DEPTH) {
      throw new NotationError(`Brackets nest more than ${MAX_DEPTH} levels deep.`);
    }
    const items: T[] = [];
    while (!this.takeCharacter(']')) {
      items.push(readItem());
      if (this.take(COMMA)) continue;
      if (this.takeCharacter(']')) break;
      this.fail('a comma or ]');
    }
    return items;
  }

  private string(closingQuote: string): string {
    let content = '';
    this.position++;
    while (this.text[this.position] !== closingQuote) {
      if (this.position >= this.text.length) this.fail(`a closing ${closingQuote}`);
      const escape = this.text[this.position] === '\\' && this.match(ESCAPE);
      content += escape ? unescaped(escape) : this.text[this.position++];
    }
    this.position++;
    return content;
  }

  takeCharacter(character: string): boolean {
    if (this.atEnd() || this.text[this.position] !== character) return false;
    this.position++;
    return true;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (match) this.position = pattern.lastIndex;
    return match;
  }
}

function unescaped([, unicode, hex, letter]: RegExpExecArray): string {
  if (letter !== undefined) return ESCAPES[letter] ?? letter;
  return String.fromCharCode(parseInt(unicode ?? hex, 16));
}
