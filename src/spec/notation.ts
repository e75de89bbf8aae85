import { UserError } from '../support/errors';
import { clip } from '../support/words';

/** Anything that LeetCode's notation can write. Lists, trees and graphs are arrays in it. */
export type Value = null | boolean | number | string | readonly Value[];

export interface Item {
  name?: string;
  value: Value;
}

export class NotationError extends UserError {}

const MAX_DEPTH = 100;
const NAME = /([A-Za-z_$][\w$]*)\s*[=:＝]/y;
const NUMBER = /[-+−]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?![\w^]|\.\d)/iy;
const KEYWORD = /(?:true|false|null)\b/iy;
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|([^]))/iy;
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
  const reader = new Reader(text);
  const items: Item[] = [];
  while (!reader.atEnd()) {
    const name = reader.take(NAME)?.[1];
    const value = reader.value(0);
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
    if (this.takeCharacter('[')) return this.array(depth + 1);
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

  fail(expected: string): never {
    const found = this.atEnd() ? 'the end' : `"${clip(this.rest().split('\n')[0], 20)}"`;
    throw new NotationError(
      `Expected ${expected} at character ${this.position + 1}, but found ${found}.`,
    );
  }

  private array(depth: number): Value[] {
    if (depth > MAX_DEPTH) {
      throw new NotationError(`Brackets nest more than ${MAX_DEPTH} levels deep.`);
    }
    const items: Value[] = [];
    while (!this.takeCharacter(']')) {
      items.push(this.value(depth));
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

  private takeCharacter(character: string): boolean {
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
