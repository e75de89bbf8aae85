// An edit may pass because it undoes the slip, or because it makes up for it somewhere else. The
// first reads like a reference, and gives variables the values that a reference has. The second often
// reads out of bounds, or leaves some code idle.
import type { Node } from '@babel/types';
import { isMember } from '../syntax/parse';
import type { Candidate } from './candidates';
import type { EditRunner } from './edit-runner';
import { patched } from './editable';
import { type Profile, resemblance, tidy } from './profile';
import type { Check } from './repair.probe';
import { Code, isLoop, methodOf, type Spot, WORD } from './rules/code';
import { applySplices, type Edit } from './rules/edit';
import { isWritten } from './rules/spots';
import { memosIn } from './traps/memo';
import { ALWAYS_TRUE, BOTH_OUTCOMES } from './traps/observer';

/** The most that likeness to the references takes from an edit's cost, or adds to it. */
export const LIKENESS = 0.5;
const STRAY_READ = 0.8;
/** For an edit after which a condition further away never changes. */
const IDLE_CONDITION = 0.5;
/** In characters: enough on either side of an edit for the phrases that run through it. */
const CONTEXT = 30;
const PHRASE_LENGTHS = [3, 5];
const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g;
const KEYWORDS =
  /^(if|else|for|while|return|break|continue|new|of|in|true|false|null|Infinity|Math)$/;

/** The version of the attempt that is being edited, and what it is compared with. */
export interface Baseline {
  program: EditRunner;
  profile?: Profile;
  /** The checks that `profile` is of. */
  profiled: Check[];
  references: EditRunner[];
}

/** What one version of the program does on the sample. */
interface Conduct {
  /** How many places read past an end, or make a NaN. */
  strayReads: number;
  /** The text of each condition, and of each that came out both ways. */
  conditions: Set<string>;
  varying: Set<string>;
  /** Those that ran, and always came out the same. `line` is that of the learner's own file. */
  constant: { text: string; file: string; line: number }[];
  usesMemo: boolean;
  deadStatements: number;
  /** How many comparators treat their two items differently. */
  lopsided: number;
}

/** How oddly the code behaves after an edit. */
export interface Oddity {
  /** What that adds to the edit's cost. */
  cost: number;
  hasStrayReads: boolean;
  addsStrayReads: boolean;
}

export class Plausibility {
  private readonly known: Set<string>;
  private readonly program: EditRunner;
  private own?: Conduct;
  private profiles?: (Profile | undefined)[];

  constructor(
    private readonly baseline: Baseline,
    private readonly checks: Check[],
  ) {
    this.program = baseline.program;
    this.known = new Set(baseline.references.flatMap(({ files }) => phrasesOf(files[0].text)));
  }

  /** The characters of the attempt's code, without its comments and spaces. */
  get size(): number {
    return this.program.files[0].text.replace(COMMENTS, '').replace(/\s/g, '').length;
  }

  /** What each reference holds on the checks that the attempt was profiled on. */
  async referenceProfiles(): Promise<(Profile | undefined)[]> {
    if (this.profiles) return this.profiles;
    const { references, profiled } = this.baseline;
    this.profiles = [];
    for (const reference of references) this.profiles.push(await reference.profile(profiled));
    return this.profiles;
  }

  /** How much nearer its variables come to holding what a reference's do, from -1 to 1. */
  async convergenceOf({ edits }: Candidate): Promise<number> {
    const { profile: before, profiled } = this.baseline;
    const files = patched(this.program.files, edits);
    const after = files && (await this.program.of(files).profile(profiled));
    if (!before || !after) return 0;
    const theirs = (await this.referenceProfiles()).flatMap((it) => Object.values(it?.held ?? {}));
    const nearness = (values: string[]): number =>
      Math.max(0, ...theirs.map((it) => resemblance(values, it.values)));
    const gains = Object.entries(before.held).map(([name, { values }]) => {
      const now = Object.hasOwn(after.held, name) ? after.held[name].values : [];
      const isChanged = now.length > 0 && values.length > 0 && now.join() !== values.join();
      return isChanged ? nearness(now) - nearness(values) : 0;
    });
    return Math.tanh(gains.reduce((sum, it) => sum + it, 0));
  }

  /** Gives `undefined` for a candidate that cannot be the fix. */
  async oddityOf({ edits }: Candidate): Promise<Oddity | undefined> {
    const { files } = this.program;
    const after = patched(files, edits);
    if (!after) return undefined;
    const own = (this.own ??= await this.conductOf(this.program));
    const conduct = await this.conductOf(this.program.of(after));
    const isRewritten = conduct.constant.some(({ text }) => !own.conditions.has(text));
    const idle = conduct.constant.filter(({ text }) => own.varying.has(text));
    const isBesideIdle = edits.some(({ file, lines: [line] }) => {
      const origin = files.find((it) => it.file === file)!.origins?.[line - 1] ?? line;
      return idle.some((it) => it.file === file && Math.abs(it.line - origin) <= 1);
    });
    const isSwitchedOff =
      (own.usesMemo && !conduct.usesMemo) || conduct.deadStatements > own.deadStatements;
    if (isRewritten || isBesideIdle || isSwitchedOff || conduct.lopsided > own.lopsided)
      return undefined;

    const addsStrayReads = conduct.strayReads > own.strayReads;
    return {
      cost: (addsStrayReads ? STRAY_READ : 0) + (idle.length > 0 ? IDLE_CONDITION : 0),
      hasStrayReads: conduct.strayReads > 0,
      addsStrayReads,
    };
  }

  /** How much more the code reads like a reference after these edits, from -1 to 1. */
  gainOf(edits: Edit[]): number {
    const [{ added, file }] = edits;
    const { text } = this.program.files.find((it) => it.file === file)!;
    // A new statement is judged by itself, so that it weighs the same in every gap. A copy of one
    // of the attempt's own is no news.
    if (added) return text.includes(added) ? 0 : this.knownShare(phrasesOf(added), []);
    const splices = edits.flatMap((it) => (it.file === file ? it.splices : []));
    const head =
      text.lastIndexOf('\n', Math.min(...splices.map(({ start }) => start)) - CONTEXT) + 1;
    const end = text.indexOf('\n', Math.max(...splices.map(({ end }) => end)) + CONTEXT);
    const tail = end < 0 ? 0 : text.length - end;
    const [old, now] = [text, applySplices(text, splices)].map((it) =>
      phrasesOf(it.slice(head, it.length - tail)),
    );
    return this.knownShare(now, old) - this.knownShare(old, now);
  }

  /** Of the phrases that only the first list has, how many the references have too. */
  private knownShare(phrases: string[], others: string[]): number {
    const spare = new Map<string, number>();
    for (const it of others) spare.set(it, (spare.get(it) ?? 0) + 1);
    const own = phrases.filter((it) => spare.set(it, (spare.get(it) ?? 0) - 1).get(it)! < 0);
    return own.filter((it) => this.known.has(it)).length / (own.length || 1);
  }

  private async conductOf(program: EditRunner): Promise<Conduct> {
    const hooks = ['step', 'read', 'binary', 'use'] as const;
    const { runs, outcomes, sites } = await program.observe(this.checks, hooks);
    const codes = program.files.map(({ file, text }) => new Code(file, text));
    // An array that grows as its cells are written is meant to be read past its end.
    const written = codes.flatMap((code) =>
      code.spots.flatMap((it) =>
        isMember(it.node) && isWritten(it) ? code.text(it.node.object) : [],
      ),
    );
    const strays = runs
      .flat()
      .filter(({ facts }) =>
        facts.trap === 'out-of-bounds'
          ? !written.includes(facts.array) || !/^\d+$/.test(facts.index)
          : /arithmetic|not-a/.test(facts.trap),
      );
    const varied = sites.filter((_, site) => outcomes[site] === BOTH_OUTCOMES);
    const varying = new Set(varied.map(({ text }) => tidy(text)));
    // A search that is promised an answer always leaves its loop early, and is right to.
    const loopTests = codes.flatMap((code) =>
      code.spots.flatMap(({ node }) =>
        isLoop(node) && 'test' in node && node.test ? tidy(code.text(node.test)) : [],
      ),
    );
    const constant = sites
      .filter(({ text }, site) => {
        const isLeftEarly = outcomes[site] === ALWAYS_TRUE && loopTests.includes(tidy(text));
        return outcomes[site] && !varying.has(tidy(text)) && !isLeftEarly;
      })
      .map(({ text, file, line }) => {
        const { origins } = program.files.find((it) => it.file === file)!;
        return { text: tidy(text), file, line: origins?.[line - 1] ?? line };
      });
    const memos = codes.flatMap(memosIn);
    return {
      strayReads: new Set(strays.map(({ site }) => site)).size,
      conditions: new Set(
        sites.filter(({ name }) => name === 'tested').map(({ text }) => tidy(text)),
      ),
      varying,
      constant,
      deadStatements: codes.reduce((sum, code) => sum + code.deadStatements, 0),
      lopsided: codes.flatMap((code) => code.spots.filter((it) => isLopsided(it, code))).length,
      usesMemo: memos.some((memo) =>
        varied.some((it) => it.file === memo.file && it.line === memo.line),
      ),
    };
  }
}

/** Such as `(a, b) => a[0] - b[1]`. */
function isLopsided({ node, parent }: Spot, code: Code): boolean {
  if (node.type !== 'ArrowFunctionExpression' || node.params.length !== 2) return false;
  if (!/^(sort|toSorted)$/.test(methodOf(parent!.node)) || node.body.type === 'BlockStatement')
    return false;
  const [a, b] = node.params.map((it) => code.text(it));
  const isMirrored = (it: Node): boolean => {
    if (it.type === 'LogicalExpression')
      return it.operator === '||' && isMirrored(it.left) && isMirrored(it.right);
    if (it.type !== 'BinaryExpression') return true;
    const mirror = code
      .text(it.left)
      .replace(WORD, (word) => (word === a ? b : word === b ? a : word));
    return it.operator === '-' && mirror === code.text(it.right);
  };
  return !isMirrored(node.body);
}

/** The share of a text's phrases that another has too. */
export function likeness(text: string, other: string): number {
  const [own, known] = [phrasesOf(text), new Set(phrasesOf(other))];
  return own.filter((it) => known.has(it)).length / (own.length || 1);
}

/** Runs of tokens, in which every variable has the same name. */
function phrasesOf(text: string): string[] {
  const code = text.replace(COMMENTS, '');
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
