import { clip } from '../../support/words';
import { ANSWERS_DIFFER, type Checker, exactly } from '../checkers';
import { formatValue, NotationError, parseItems, type Value } from '../notation';
import { Scene } from '../scene';
import { type Shape, type Shapes, withoutRuns, withSimplerItem } from '../shape';
import type { Callable, Definition, Spec } from '../spec';
import { declare, nodeKindsOf, readAnswer } from './params';

/** A method's name and its arguments. The first call of an input names the class. */
export type Call = [name: string, ...args: Value[]];

export interface Method {
  params?: Shapes;
  /** Absent for `void`, whose answer is written `null`. */
  returns?: Shape;
}

export interface ClassDefinition extends Definition<Call[], Value[]> {
  entry: string;
  /** The constructor's parameters. */
  params?: Shapes;
  methods: Record<string, Method>;
  /** The most method calls that one input may make. */
  maxCalls?: number;
  /** Applied to each call's answer. Exact equality unless given. */
  check?: Checker;
}

/** A problem that is solved by a class, driven by a list of calls. */
export function classSpec(definition: ClassDefinition): Spec<Call[], Value[]> {
  const { entry, params = {}, methods, maxCalls = Infinity, check = exactly() } = definition;
  const methodNames = Object.keys(methods);
  const members: [string, Method][] = [[entry, { params }], ...Object.entries(methods)];
  const paramsByName = new Map(
    members.map(([name, member]) => [name, Object.entries(member.params ?? {})]),
  );
  const paramsOf = (name: string): [string, Shape][] => paramsByName.get(name) ?? [];

  return {
    definition,
    entries: [entry],
    signature: {
      className: entry,
      declarations: [
        declare('constructor', params),
        ...Object.entries(methods).map(([name, method]) =>
          declare(name, method.params ?? {}, method.returns?.type ?? 'void'),
        ),
      ],
      nodeKinds: nodeKindsOf(
        members.flatMap(([, member]) => [...Object.values(member.params ?? {}), member.returns]),
      ),
    },
    domain: () => undefined,
    audit(calls, audit) {
      audit.expectType(calls[0]?.[0] === entry, 'The first call', `"${entry}"`, calls[0]?.[0]);
      audit.within('calls', calls.length - 1, [-Infinity, maxCalls]);
      const choices = `one of ${methodNames.join(', ')}`;
      calls.forEach(([name, ...args], index) => {
        audit.expectType(index === 0 || methodNames.includes(name), 'A method', choices, name);
        const shapes = paramsOf(name);
        if (args.length !== shapes.length) {
          const wanted = `[${shapes.map(([param]) => param).join(', ')}]`;
          audit.expectType(false, `The argument list of ${name}`, wanted, args);
        }
        shapes.forEach(([param, shape], position) => shape.audit(args[position], param, audit));
      });
      audit.rules(definition.rules ?? {}, calls);
    },
    draw(random) {
      const call = (name: string): Call => [
        name,
        ...paramsOf(name).map(([, shape]) => shape.random(random) as Value),
      ];
      const count = Math.min(maxCalls, random.length(1, maxCalls) + random.length(0, maxCalls));
      return [call(entry), ...random.array(count, () => call(random.pick(methodNames)))];
    },
    *shrink(calls) {
      for (const fewer of withoutRuns(calls.slice(1))) yield [calls[0], ...fewer];
      yield* withSimplerItem(calls, function* ([name, ...args]): Iterable<Call> {
        const simpler = (arg: Value, position: number): Iterable<Value> =>
          paramsOf(name)[position][1].shrink(arg) as Iterable<Value>;
        for (const simplerArgs of withSimplerItem(args, simpler)) yield [name, ...simplerArgs];
      });
    },
    size: (calls) => calls.length,
    format: (calls) =>
      `${formatValue(calls.map(([name]) => name))} ${formatValue(calls.map((call) => call.slice(1)))}`,
    parse: (text) => parseCalls(text, entry),
    run(subject, calls) {
      const scene = new Scene({});
      const argLists = calls.map((call) =>
        paramsOf(call[0]).map(([param, shape], i) => shape.build(call[i + 1], scene, param)),
      );
      const Class = subject.entry(entry) as unknown as new (...args: unknown[]) => object;
      const answers: Value[] = [];
      subject.progress = () => `in ${describeCall(calls, answers.length)}`;
      subject.timed(() => {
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
      });
      return answers;
    },
    check(actual, expected, calls) {
      for (const [index, answer] of actual.entries()) {
        const complaint = answer !== expected[index] && check(answer, expected[index], calls);
        if (!complaint) continue;
        const [got, wanted] = [answer, expected[index]].map((item) => clip(formatValue(item), 40));
        const detail = complaint === ANSWERS_DIFFER ? '' : ` ${complaint}`;
        return `In ${describeCall(calls, index)}: expected ${wanted}, got ${got}.${detail}`;
      }
      return actual.length === expected.length ? undefined : 'Each call needs one answer.';
    },
  };
}

/** Counts from the constructor, which is call 1, as the notation lists them. */
function describeCall(calls: Call[], index: number): string {
  const [name, ...args] = calls[index];
  return `call ${index + 1}, ${name}(${clip(args.map(formatValue).join(', '), 40)})`;
}

function parseCalls(text: string, entry: string): Call[] {
  const values = parseItems(text).map((item) => item.value);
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
