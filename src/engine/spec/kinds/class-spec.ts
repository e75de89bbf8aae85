import { clip } from '../../../support/words';
import { ANSWERS_DIFFER, exactly, tally } from '../checkers';
import {
  formatValue,
  type Notation,
  NotationError,
  parseItems,
  parseValue,
  splitArray,
  splitItems,
  type Value,
} from '../notation';
import { withParts } from '../parts';
import { Scene } from '../scene';
import {
  arrayNotation,
  formatAs,
  parseAs,
  type Shape,
  type Shapes,
  withoutRuns,
  withSimplerItem,
} from '../shape';
import type { Argument, Call, Callable, Definition, Spec } from '../spec';
import { complaintOfChance, type Randomised, withSeededMathRandom } from './randomised';
import {
  auditNamed,
  declare,
  defined,
  drawNamed,
  lostPrecision,
  nodeKindsOf,
  readAnswer,
} from './params';

/** Says what is wrong with the answer of `calls[index]`. It is asked only if the two differ. */
export type CallChecker = (
  actual: unknown,
  expected: unknown,
  calls: Call[],
  index: number,
) => string | undefined;

export interface Method {
  params?: Shapes;
  /** Absent for `void`, whose answer is written `null`. */
  returns?: Shape;
  /** Replaces the class's `check` for this method. */
  check?: CallChecker;
}

export interface ClassDefinition extends Definition<Call[], Value[]> {
  entry: string;
  /** The constructor's parameters. */
  params?: Shapes;
  methods: Record<string, Method>;
  /** The most method calls that one input may make. */
  maxCalls?: number;
  /** Applied to each call's answer. Exact equality unless given. */
  check?: CallChecker;
  /** For methods that answer at random. It is given the constructor's arguments. */
  randomised?(...args: Argument[]): Randomised;
}

/** A problem that is solved by a class, driven by a list of calls. */
export function classSpec(definition: ClassDefinition): Spec<Call[], Value[]> {
  const { entry, params = {}, methods, maxCalls = Infinity, randomised } = definition;
  const methodNames = Object.keys(methods);
  const members: [string, Method][] = [[entry, { params }], ...Object.entries(methods)];
  const paramsByName = new Map(
    members.map(([name, member]) => [name, Object.entries(member.params ?? {})]),
  );
  const paramsOf = (name: string): [string, Shape][] => paramsByName.get(name) ?? [];
  const returnsOf = (call?: Call): Shape | undefined => call && methods[call[0]]?.returns;
  const answersTo = (calls: Call[]): Notation<unknown[]> =>
    arrayNotation((index) => returnsOf(calls[index]));
  const exact = exactly();
  const checkOf = ([name]: Call): CallChecker =>
    methods[name]?.check ?? definition.check ?? methods[name]?.returns?.check ?? exact;
  const shapes = members.flatMap(([, it]) => [...Object.values(it.params ?? {}), it.returns]);
  const hasOwnNotation = shapes.some((shape) => shape?.notation);

  return {
    ...defined(definition),
    entries: [entry],
    signature: {
      className: entry,
      declarations: [
        declare('constructor', params),
        ...Object.entries(methods).map(([name, method]) =>
          declare(name, method.params ?? {}, method.returns?.type ?? 'void'),
        ),
      ],
      nodeKinds: nodeKindsOf(shapes),
    },
    domain: () => undefined,
    audit(calls, audit) {
      audit.expectType(calls[0]?.[0] === entry, 'The first call', `"${entry}"`, calls[0]?.[0]);
      audit.within('calls', calls.length - 1, [-Infinity, maxCalls]);
      const choices = `one of ${methodNames.join(', ')}`;
      calls.forEach(([name, ...args], index) => {
        audit.expectType(index === 0 || methodNames.includes(name), 'A method', choices, name);
        const own = paramsOf(name);
        if (args.length !== own.length) {
          const wanted = `[${own.map(([param]) => param).join(', ')}]`;
          audit.expectType(false, `The argument list of ${name}`, wanted, args);
        }
        // The constructor's arguments stay in `audit.input`, so they may bound those of a method.
        if (index === 0) {
          auditNamed(params, Object.fromEntries(own.map(([it], i) => [it, args[i]])), audit);
        } else {
          own.forEach(([param, shape], position) => shape.audit(args[position], param, audit));
        }
      });
      audit.rules(definition.rules ?? {}, calls);
    },
    draw(random) {
      const call = (name: string): Call => [
        name,
        ...paramsOf(name).map(([, shape]) => shape.random(random)),
      ];
      const count = Math.min(maxCalls, random.length(1, maxCalls) + random.length(0, maxCalls));
      const first: Call = [entry, ...Object.values(drawNamed(params, random))];
      return [first, ...random.array(count, () => call(random.pick(methodNames)))];
    },
    *shrink(calls) {
      for (const fewer of withoutRuns(calls.slice(1))) yield [calls[0], ...fewer];
      yield* withSimplerItem(calls, function* ([name, ...args]): Iterable<Call> {
        const simpler = withSimplerItem(args, (arg, i) => paramsOf(name)[i][1].shrink(arg));
        for (const simplerArgs of simpler) yield [name, ...simplerArgs];
      });
      // A key that several calls share must change in all of them at once.
      const args = calls.flatMap(([name, ...values]) =>
        values.map((value, position) => ({ value, shape: paramsOf(name)[position][1] })),
      );
      const counts = tally(args.map(({ value }) => value));
      const shared = new Set([...counts.keys()].filter((value) => counts.get(value)! > 1));
      for (const { value, shape } of args) {
        if (!shared.delete(value)) continue;
        for (const simpler of shape.shrink(value)) {
          yield withParts({}, calls, (it) => (it === value ? simpler : it)) as Call[];
        }
      }
    },
    size: (calls) => calls.length,
    format(calls) {
      const argLists = calls.map(([name, ...args]) =>
        arrayNotation((i) => paramsOf(name)[i]?.[1]).format(args, {}),
      );
      return `${formatValue(calls.map(([name]) => name))} [${argLists.join()}]`;
    },
    parse(text) {
      if (!hasOwnNotation)
        return toCalls(
          parseItems(text).map(({ value }) => value),
          entry,
        );
      const [names, ...rest] = splitItems(text).map(({ value }) => value);
      const lists = rest.map((list) => splitArray(list).map(splitArray));
      return toCalls([parseValue(names ?? ''), ...lists], entry).map(([name, ...args]) => [
        name,
        ...args.map((arg, i) => parseAs(paramsOf(name)[i]?.[1], arg)),
      ]);
    },
    ...(hasOwnNotation && {
      formatAnswer: (answers, calls) => answersTo(calls).format(answers, {}),
      parseAnswer: (text, calls) => answersTo(calls).parse(text) as Value[],
    }),
    faultInExpected: (answers, calls) =>
      answers.map((answer, i) => lostPrecision(returnsOf(calls[i]), answer)).find(Boolean),
    run(subject, calls) {
      const scene = new Scene({});
      const argLists = calls.map((call) =>
        paramsOf(call[0]).map(([param, shape], i) => shape.build(call[i + 1], scene, param)),
      );
      const Class = subject.entry(entry) as unknown as new (...args: unknown[]) => object;
      const answers: Value[] = [];
      subject.progress = () => `in ${describeCall(calls, answers.length)}`;
      const makeCalls = (): void => {
        const instance = new Class(...argLists[0]) as Record<string, Callable>;
        answers.push(null);
        for (let index = 1; index < calls.length; index++) {
          const name = calls[index][0];
          if (typeof instance[name] !== 'function') {
            throw new TypeError(`${entry} has no method called ${name}`);
          }
          const returned = instance[name](...argLists[index]);
          // Read at once: a later call may change an array that this one returned.
          const { returns } = methods[name];
          answers.push(returns ? (readAnswer(returns, returned, scene) as Value) : null);
        }
      };
      subject.timed(randomised ? withSeededMathRandom(formatValue(calls), makeCalls) : makeCalls);
      return answers;
    },
    check(actual, expected, calls) {
      if (actual.length !== expected.length || actual.length !== calls.length) {
        return 'Each call needs one answer.';
      }
      const model = randomised?.(...calls[0].slice(1));
      for (const [index, answer] of actual.entries()) {
        const call = calls[index];
        if (model && Object.hasOwn(model.odds, call[0])) continue;
        const complaint =
          answer !== expected[index] && checkOf(call)(answer, expected[index], calls, index);
        if (!complaint) continue;
        const [got, wanted] = [answer, expected[index]].map((item) =>
          clip(formatAs(returnsOf(call), item), 40),
        );
        const detail = complaint === ANSWERS_DIFFER ? '' : ` ${complaint}`;
        return `In ${describeCall(calls, index)}: expected ${wanted}, got ${got}.${detail}`;
      }
      return model && complaintOfChance(model, calls, actual);
    },
  };
}

/** Counts from the constructor, which is call 1, as the notation lists them. */
function describeCall(calls: Call[], index: number): string {
  const [name, ...args] = calls[index];
  return `call ${index + 1}, ${name}(${clip(args.map(formatValue).join(', '), 40)})`;
}

function toCalls(values: Value[], entry: string): Call[] {
  const [names, argLists] = values;
  if (
    values.length === 2 &&
    Array.isArray(names) &&
    Array.isArray(argLists) &&
    names.length === argLists.length &&
    argLists.every(Array.isArray)
  ) {
    return names.map((name, index) => [name, ...argLists[index]]);
  }
  throw new NotationError(
    `Expected two arrays of equal length, the calls and their arguments: ["${entry}", …] [[…], …]`,
  );
}
