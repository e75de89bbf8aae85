import { Audit } from './audit';
import { type Checker, isReadyMade, SEVERAL_ANSWERS } from './checkers';
import type { Form } from './forms';
import type { NodeKind } from './nodes';
import { formatValue, NotationError, parseValue } from './notation';
import type { BorrowedPicture, Picture } from './picture';
import type { Random } from './random';
import type { Shape, Shapes } from './shape';

/** A case with its answer written out. */
export interface WrittenCase<Input = unknown, Output = unknown> {
  input: Input;
  output: Output;
}

export type GrowthClass =
  '1' | 'log n' | 'sqrt n' | 'n' | 'n log n' | 'n sqrt n' | 'n^2' | 'n^3' | 'exponential';

export interface Growth<Input = unknown> {
  /** What `n` counts, such as `nums.length`. */
  n: string;
  /** The best reference's time on these inputs. */
  target: GrowthClass;
  /** What an interview expects, where that is slower than `target`. */
  expected?: GrowthClass;
  /** A worst case of size `n`. It may pass the bounds, but keeps every other promise. */
  input(n: number, random: Random): Input;
  /** The least and the greatest `n` that `input` supports. */
  sizes?: readonly [number, number];
  /** For a class whose methods must each take O(1) time: on `average`, or even at `worst`. */
  perCall?: 'average' | 'worst';
}

/** What the statement demands of the code itself. Breaking one earns a note, not a verdict. */
export interface Restrictions {
  /**
   * Keyed by the rule's wording, such as `no division`. Each item is an operator (`/`), a global or
   * its member (`Set`, `Math.sqrt`), a built-in method (`.sort`), `Number(input)` or `[0]`.
   */
  forbids?: Record<string, string[]>;
  /** The most extra space that the statement allows, on the inputs of `growth`. */
  space?: GrowthClass;
  /** The same, where only a follow-up asks for it. */
  followUpSpace?: GrowthClass;
}

/** What every kind of spec is written with. */
export interface Definition<Input, Output> {
  /** What other sites call the entry, such as NeetCode's `hasDuplicate`. */
  otherEntries?: string[];
  /** Constraints that no single shape can hold, keyed by their wording. */
  rules?: Record<string, (input: Input) => boolean>;
  /** Where they are left out, they are read from the statement in `README.md`. */
  examples?: WrittenCase<Input, Output>[];
  /** Keyed by what each one catches. Write `'nums = [1,2] => 3'`, or give values that are computed. */
  edges?: Record<string, string | WrittenCase<Input, Output>>;
  /** One small input. `draw` makes one from the shapes alone. Invalid inputs are dropped. */
  random?(random: Random, draw: () => Input): Input;
  /** Worst cases, keyed by what each one strains. */
  large?: Record<string, (random: Random) => Input>;
  growth?: Growth<Input>;
  /** Forms of the worst case that are too slow for code which an interviewer accepts, and why. */
  unfairForms?: Partial<Record<Form, string>>;
  restrictions?: Restrictions;
  /** The problem's own picture of a run, for the page of `kata trace`. */
  picture?: Picture<Input> | BorrowedPicture;
  /** Smaller inputs to try first, for parameters that are valid only when they shrink together. */
  shrink?(input: Input): Iterable<Input>;
  /** References that are excused from the large cases, such as `solution1`. */
  slowReferences?: string[];
  /** Bounds that no valid or fair input reaches, such as `nums[i] = 0`, each with the reason. */
  unreachable?: Record<string, string>;
  /** Constraints not yet written as shapes or rules. While any remain, generated inputs decide no verdict. */
  unread?: string[];
  /** What a draft's author still has to decide. */
  todo?: string[];
}

export interface Declaration {
  name: string;
  params: { name: string; type: string }[];
  /** Absent for a constructor. */
  returns?: string;
}

export interface Signature {
  /** Present when the declarations are this class's members. */
  className?: string;
  declarations: Declaration[];
  nodeKinds: NodeKind[];
  /** Present when the entry takes a given API, and returns the declared function. */
  wrapper?: Declaration;
  /** A given API that is a global function. */
  predefined?: Declaration;
}

/** An argument in a list of calls. Its type depends on the method, which a rule knows best. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- `unknown` would need a cast at each use
export type Argument = any;

/** A method's name and its arguments. The first call of an input names the class. */
export type Call = [name: string, ...args: Argument[]];

export type Callable = (...args: unknown[]) => unknown;

/** The loaded attempt, as a spec sees it. */
export interface Subject {
  /** Each `copy` is a separate evaluation of the file, with its own state. */
  entry(name: string, copy?: number): Callable;
  /** The entry is a method of a class such as `Solution`, as on NeetCode. */
  readonly isWrapped?: boolean;
  /** Runs the attempt's own code, which is all that counts against the time limit. */
  timed<T>(call: () => T): T;
  /** Says how far the case has come. Read only if it fails. */
  progress?: () => string;
}

/** A problem's tests. The judge knows problems through this alone, whatever their kind. */
export interface Spec<Input = unknown, Output = unknown> {
  readonly definition: Omit<Definition<Input, Output>, 'edges'> & {
    examples: WrittenCase<Input, Output>[];
    edges: Record<string, WrittenCase<Input, Output>>;
  };
  /** As the author wrote them. They are in `definition` only after `withStatedEdges`. */
  readonly statedEdges?: Definition<Input, Output>['edges'];
  /** The author left `examples` out. They are empty until `withStatedExamples` fills them in. */
  readonly usesStatedExamples?: boolean;
  readonly signature: Signature;
  /** The names that an attempt must define. */
  readonly entries: string[];
  /** What the problem predefines for the attempt, such as a given API. */
  readonly globals?: Record<string, unknown>;
  /** The named inputs and the answer's shape. A class, driven by calls, has neither. */
  readonly params?: Shapes;
  readonly returns?: Shape;
  /** Every input that the shapes allow, where there are few. */
  domain(): Input[] | undefined;
  audit(input: Input, audit: Audit): void;
  draw(random: Random): Input;
  shrink(input: Input): Iterable<Input>;
  /** How many elements, nodes or calls the input's largest part has. */
  size(input: Input): number;
  format(input: Input): string;
  parse(text: string): Input;
  /** The answer's notation, which is JSON unless given. Call the functions of these names below. */
  formatAnswer?(answer: Output, input: Input): string;
  parseAnswer?(text: string, input: Input): Output;
  /** Why an expected answer cannot be judged against. That is the problem's fault. */
  faultInExpected?(expected: Output, input: Input): string | undefined;
  /** Throws `BadAnswer`, or whatever the attempt throws. */
  run(subject: Subject, input: Input): Output;
  check(...args: Parameters<Checker<Output, Input>>): string | undefined;
}

/** An answer as people read it, such as `2, nums = [1,2,_]`. */
export function formatAnswer(spec: Spec, answer: unknown, input: unknown): string {
  return spec.formatAnswer ? spec.formatAnswer(answer, input) : formatValue(answer);
}

/** The reverse of `formatAnswer`. Throws `NotationError`. */
export function parseAnswer(spec: Spec, text: string, input: unknown): unknown {
  return spec.parseAnswer ? spec.parseAnswer(text, input) : parseValue(text);
}

/** The first constraint that the input breaks. Throws `NotationError` if its types are wrong. */
export function brokenConstraint(
  spec: Spec,
  input: unknown,
  audit = new Audit(),
): string | undefined {
  spec.audit(input, audit);
  return audit.broken;
}

export function isValid(spec: Spec, input: unknown): boolean {
  try {
    return brokenConstraint(spec, input) === undefined;
  } catch (error) {
    if (error instanceof NotationError) return false;
    throw error;
  }
}

/** The `todo` that asks for a checker, until one is written. A different answer may then be right. */
export function missingCheckOf({ definition }: Spec): string | undefined {
  const {
    todo = [],
    check,
    randomised,
  } = definition as typeof definition & { check?: Checker; randomised?: unknown };
  if (randomised || (check && !isReadyMade(check))) return undefined;
  return todo.find(
    (it) => it.startsWith(SEVERAL_ANSWERS) || /Write (?:a check|randomised)/.test(it),
  );
}

/** A wrong solution that people really write. */
export interface Mistake {
  /** Completes "Your answers match a solution that …", with no full stop. */
  flaw: string;
  verdict: 'wrong-answer' | 'runtime-error' | 'time-limit' | 'memory-limit';
  /** The function or class; for a round trip, an object that holds both functions by name. */
  solution: object;
}

export function mistakes(list: Mistake[]): Mistake[] {
  return list;
}
