// An edit may pass because it undoes the slip, or because it makes up for it somewhere else. Two
// signs tell those apart: the first reads like a reference, and the second often reads out of bounds.
import type { SourceFile } from './editable';
import { languageOf } from '../syntax/parse';
import { plainScript } from './plain';
import type { FileEdit } from './candidates';
import { editedSources, type EditRunner } from './edit-runner';
import type { Test } from './suspect.probe';

/** The most that likeness to the references takes from an edit's cost, or adds to it. */
export const LIKENESS = 0.5;
const STRAY_READ = 0.8;
const PHRASE_LENGTHS = [3, 5];
const KEYWORDS =
  /^(if|else|for|while|return|break|continue|new|of|in|true|false|null|Infinity|Math)$/;

export class Naturalness {
  private readonly known: Set<string>;
  private ownStrayReads?: number;

  /** `references` are plain scripts. */
  constructor(
    private readonly editRunner: EditRunner,
    private readonly tests: Test[],
    references: string[],
  ) {
    this.known = new Set(references.flatMap(phrasesOf));
  }

  /** What to add to the cost of a patch that passes. */
  async costOf(patch: FileEdit[]): Promise<number> {
    const { files } = this.editRunner;
    const sources = editedSources(files, patch);
    const after = files.map((it) => {
      const source = sources.get(it.file);
      return source ? { ...it, source, ...plainScript(source, languageOf(it.file)) } : it;
    });
    const [old, edited] = [files, after].map((list) => list.flatMap(({ text }) => phrasesOf(text)));
    // A new statement is judged by itself, so that it weighs the same in every gap.
    const [{ added }] = patch;
    const likeness = added
      ? this.knownShare(phrasesOf(added), [])
      : this.knownShare(edited, old) - this.knownShare(old, edited);
    const strayReads = await this.strayReads(after);
    if (strayReads === 0) return -LIKENESS * likeness;
    this.ownStrayReads ??= await this.strayReads(files);
    return -LIKENESS * likeness + (strayReads > this.ownStrayReads ? STRAY_READ : 0);
  }

  /** Of the phrases that only the first list has, how many the references have too. */
  private knownShare(phrases: string[], others: string[]): number {
    const own = [...phrases];
    for (const it of others) if (own.includes(it)) own.splice(own.indexOf(it), 1);
    return own.filter((it) => this.known.has(it)).length / (own.length || 1);
  }

  /** How many places read past an end, or make a NaN. */
  private async strayReads(files: SourceFile[]): Promise<number> {
    const { code, sites } = this.editRunner.instrumented(['step', 'read', 'binary'], files);
    const runs = await this.editRunner.ask('observe', { code, sites, tests: this.tests });
    return new Set(runs?.flat().map(({ site }) => site)).size;
  }
}

/** Runs of tokens, in which every variable has the same name. */
function phrasesOf(text: string): string[] {
  const code = text.replace(/\/\/.*|\/\*[^]*?\*\//g, '');
  const tokens = (code.match(/\.?[\w$]+|[-+*/%<>=!&|^?]+|[^\s;{}]/g) ?? []).map((token) => {
    if (/^(let|const|var)$/.test(token)) return 'let';
    return /^[a-z_$]/i.test(token) && !KEYWORDS.test(token)
      ? 'name'
      : token.replace(/^([!=]=)=$/, '$1');
  });
  return PHRASE_LENGTHS.flatMap((length) =>
    tokens.slice(length - 1).map((_, start) => tokens.slice(start, start + length).join(' ')),
  );
}
