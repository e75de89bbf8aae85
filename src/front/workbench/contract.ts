// What the page may ask, and what the server answers. Each call is a POST to /api/<name>. A request
// names a problem by its number, and never a path. No string is ever shown as HTML.
import * as v from 'valibot';
import type { PageData } from '../../engine/trace/page-data';

const problem = v.pipe(v.number(), v.integer());
const language = v.picklist(['ts', 'js']);
const text = v.string();
const maybeText = v.optional(text);
const flag = v.optional(v.boolean());
const attempt = { problem, language };

export const REQUESTS = {
  status: v.strictObject({}),
  today: v.strictObject({ by: maybeText, minutes: maybeText, list: maybeText }),
  next: v.strictObject({ pattern: maybeText }),
  problems: v.strictObject({}),
  lessons: v.strictObject({}),
  lesson: v.strictObject({ name: text }),
  template: v.strictObject({ lesson: text, name: text, call: text }),

  drill: v.strictObject({}),
  answerCard: v.strictObject({
    kind: v.picklist(['recall', 'pattern', 'break-it']),
    problem,
    grade: v.optional(v.picklist(['again', 'hard', 'good', 'easy'])),
    pattern: maybeText,
    cost: maybeText,
    input: maybeText,
  }),
  mock: v.strictObject({}),
  beginMock: v.strictObject({ problems: maybeText, minutes: maybeText, difficulty: maybeText }),
  answerMock: v.strictObject({ problem, answers: v.record(text, text) }),
  endMock: v.strictObject({}),
  debrief: v.strictObject({ problem }),

  problem: v.strictObject({ problem }),
  hint: v.strictObject({ problem }),
  explain: v.strictObject({ problem, spoil: flag }),
  note: v.strictObject({ problem, text }),
  review: v.strictObject({ problem }),
  reset: v.strictObject({ problem }),
  restore: v.strictObject({ problem, place: v.number() }),

  read: v.strictObject({ ...attempt, latest: flag }),
  open: v.strictObject(attempt),
  save: v.strictObject({ ...attempt, text, base: text }),
  shelve: v.strictObject({ ...attempt, text }),
  language: v.strictObject(attempt),
  types: v.strictObject({
    ...attempt,
    text,
    ask: v.picklist(['errors', 'completions', 'hover']),
    offset: v.number(),
    /** With `hover`: describe this completion instead of what is at the offset. */
    name: maybeText,
  }),

  run: v.strictObject({ ...attempt, version: text, input: text, save: flag }),
  submit: v.strictObject({ ...attempt, version: text, reveal: flag, growth: flag }),
  trace: v.strictObject({
    ...attempt,
    input: maybeText,
    solution: maybeText,
    spoil: flag,
    compare: flag,
  }),
};

export type CallName = keyof typeof REQUESTS;
export type RequestOf<Name extends CallName> = v.InferOutput<(typeof REQUESTS)[Name]>;

export interface Answers {
  status: { logFault?: string };
  today: TodayView;
  next: { problem?: number };
  problems: ProblemRow[];
  lessons: LessonRow[];
  lesson: LessonRow & {
    markdown: string;
    problems: ProblemRow[];
    templates: { name: string; code: string; call?: string }[];
  };
  template: PageData;

  drill: { left: number; card?: CardView };
  answerCard: { markdown: string; trial?: TrialView; isDone: boolean };
  mock: { mock?: MockView };
  beginMock: MockView;
  answerMock: null;
  endMock: null;
  debrief: { facts: Pairs; answers: string; report: Report; followUps: { markdown: string } };

  problem: ProblemView;
  hint: { approach?: string; hasMore: boolean };
  explain: { markdown: string; references: { number: string; code: string }[] };
  note: ProblemView;
  review: ProblemView;
  reset: ProblemView;
  restore: ProblemView;

  read: FileText;
  open: FileText;
  save: { isSaved: boolean; attempt: FileText };
  shelve: null;
  language: FileText;
  types: TypeFact[];

  run: TryoutView[];
  submit: Report;
  trace: PageData;
}

/** These answer with lines of JSON: the answer so far, again and again, and last the whole of it. */
export const STREAMS = ['run', 'submit'] as const satisfies CallName[];
export type StreamLine<Answer> = { sofar: Answer } | { answer: Answer } | Refusal;

export interface Refusal {
  error: string;
  /** The error is a question. Ask it, and call again with `spoil` if the learner agrees. */
  wouldSpoil?: boolean;
}

export interface ProblemRow {
  number: number;
  title: string;
  titleZh?: string;
  difficulty: string;
  topic: string;
  lists: string[];
  patterns: string[];
  status: 'new' | 'started' | 'solved' | 'due';
  /** Such as `review in 3 days`. */
  remark: string;
}

export interface LessonRow {
  name: string;
  title: string;
  summary: string;
  solved: number;
  total: number;
}

export interface TodayView {
  settings: { by?: string; minutes: number; list: string };
  lists: { name: string; solved: number; total: number }[];
  tasks: {
    kind: string;
    title: string;
    minutes: number;
    lesson?: string;
    problem?: number;
    problems?: number;
  }[];
  /** The heading of the problem that `next` opens. */
  next?: string;
  troubles: { text: string; lesson?: string }[];
  prospects: string;
  due: ProblemRow[];
  lessons: LessonRow[];
}

/** Each is a name and its words. */
export type Pairs = [string, string][];

export interface CardView extends Pick<RequestOf<'answerCard'>, 'kind' | 'problem'> {
  markdown: string;
  prompt: string;
  /** Of a recall card, as Markdown. */
  back?: string;
  patterns?: Pairs;
  cost?: { prompt: string; choices: Pairs };
  /** The code to break, and what an input looks like. */
  code?: string;
  example?: string;
}

export interface MockView {
  isOver: boolean;
  /** It has gone on to its debrief. */
  isEnded: boolean;
  msLeft: number;
  score: string;
  problems: { number: number; heading: string; isSolved: boolean; questions: Pairs }[];
}

export interface ProblemView {
  heading: string;
  difficulty: string;
  status: ProblemRow['status'];
  isInMock: boolean;
  /** The interview that has it, until that is ended. */
  mock?: MockView;
  notes: { markdown: string };
  /** It is due, and the attempt is still the last solution. */
  awaitsReview: boolean;
  markdown: string;
  examples: string[];
  hints: { title: string; markdown: string }[];
  /** Newest first. One with no `place` in the archive is still a file in `solutions/`. */
  earlier: { at: number; place?: number; files: { name: string; text: string }[] }[];
}

export interface FileText {
  /** As it is shown. */
  file: string;
  language: RequestOf<'read'>['language'];
  text: string;
  version: string;
}

/** An error, a completion or a description, with TypeScript's own `kind` for it. */
export interface TypeFact {
  from: number;
  to: number;
  text: string;
  kind?: string;
  detail?: string;
  /** Lower comes first. */
  rank?: number;
}

/** One input and what came of it. */
export interface TrialView {
  input?: string;
  values: Pairs;
  pictures: string[];
  message?: string;
  frame?: string;
  logs?: string;
  /** In the attempt's own file, as every line here is. */
  line?: number;
}

export type Tone = 'right' | 'wrong' | 'unsure';

export interface TryoutView extends TrialView {
  title: string;
  tone: Tone;
}

export interface NoteView {
  kind: string;
  text: string;
  /** The main one first. */
  lines: number[];
  diff?: string;
  /** As a link from the package's root. */
  lesson?: string;
}

export interface Report {
  title: string;
  tone: Tone;
  summary: string;
  failure?: TrialView;
  notes: NoteView[];
  canReveal: boolean;
  canMeasure: boolean;
  growth?: GrowthView;
  /** What follows an accepted run. */
  afterword?: { markdown: string; answer?: string };
  /** From the solution before this one, as a unified diff. */
  difference?: string;
}

export interface GrowthView {
  title?: string;
  facts: Pairs;
  curves: { name: string; points: [n: number, steps: number][] }[];
  lines: { line: number; steps: number }[];
}
