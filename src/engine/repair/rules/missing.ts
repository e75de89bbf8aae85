// Rules that add a step that people often leave out: a reset, an advance, a return or a guard.
import type { Function as FunctionNode, Node } from '@babel/types';
import { nameOf } from '../../syntax/parse';
import { isFunction } from '../../syntax/scopes';
import { agree, conjunct, isLoop, loopAround, type Spot, type Term, variablesAmong } from './code';
import { rarer } from './edit';
import { gapRule, type Guess, nearby } from './gaps';
import { COMPARATORS } from './javascript';
import { rule } from './rule';
import { statementsOf } from './statements';

/** In characters. */
const MAX_START = 24;

export const MISSING_RULES = [
  gapRule({
    name: 'start a variable again',
    cost: 2.4,
    isBlind: true,
    *guesses(gap, code) {
      for (const { id, init } of nearby(gap, code, 'VariableDeclarator')) {
        const term = gap.terms.find(({ text }) => text === nameOf(id));
        const isOld = (gap.previous?.start ?? gap.block.node.start!) > id.end!;
        if (!init || !term || !isOld) continue;
        const start = code.text(init);
        if (!term.isConstant && start.length <= MAX_START) yield [0, `${term.text} = ${start}`];
        else if (/^new (Set|Map)\(\)$/.test(start)) yield [-0.2, `${term.text}.clear()`];
        else if (start === '[]') yield [0.1, `${term.text}.length = 0`];
      }
    },
  }),
  gapRule({
    name: 'add an advance',
    cost: 2.5,
    isBlind: true,
    *guesses({ terms, block }) {
      const variables = terms.filter(({ isVariable }) => isVariable);
      for (const { text: name, kinds, isConstant } of variables) {
        const links = terms.filter(
          (it) => it.text.startsWith(`${name}.`) && it.kinds.includes('object'),
        );
        for (const { text: link } of links.filter(
          (it) => !it.text.includes('.', name.length + 1),
        )) {
          if (!isConstant) yield [0, `${name} = ${link}`];
          yield [0.1, `${link} = null`];
        }
        if (isConstant) continue;
        if (kinds.includes('number')) for (const step of ['++', '--']) yield [0, name + step];
        if (kinds.includes('number') && loopAround(block)) {
          for (const by of [2, 10]) yield [0.6, `${name} = Math.floor(${name} / ${by})`];
        }
        if (kinds.includes('boolean'))
          for (const it of ['true', 'false', `!${name}`]) yield [0.2, `${name} = ${it}`];
        for (const other of variables.filter((it) => it.text !== name && agree(it.kinds, kinds)))
          yield [0.7, `${name} = ${other.text}`];
      }
    },
  }),
  gapRule({
    name: 'prepare a collection',
    cost: 2.4,
    isBlind: true,
    *guesses({ terms, block }, code) {
      // It is done once, and not on every turn or in every step of a recursion.
      if (loopAround(block) || code.isRecursive(block.owner!)) return;
      for (const name of variablesAmong(terms, 'map')) {
        for (const seed of ['0, 1', '0, -1', '0, 0', 'null, null'])
          yield [-0.2, `${name}.set(${seed})`];
      }
      // Sorted input hides many a fault in code that was not meant to need it.
      const isSortMeant = /sort/i.test(code.references[0]?.source ?? '');
      for (const name of variablesAmong(terms, 'array')) {
        for (const [rank, it] of isSortMeant ? COMPARATORS.entries() : [])
          yield [rank ? 0.3 : -0.2, `${name}.sort(${it})`];
        if (code.held(name).values.some((it) => /\[[a-z]/i.test(it))) yield [0.2, `${name}.sort()`];
        for (const value of [0, 1, true]) yield [0.3, `${name}[0] = ${value}`];
        if (code.held(name).values.some((it) => it.includes('null')))
          yield [0.8, `${name} = ${name}.filter(Boolean)`];
      }
    },
  }),
  gapRule({
    name: 'add a return, break or continue',
    cost: 1.9,
    isBlind: true,
    *guesses({ terms, block, next }) {
      if (next) return;
      const isFunctionBody = isFunction(block.parent!.node);
      for (const value of ['true', 'false', '0', '-1', 'null', ...variablesAmong(terms)])
        yield [isFunctionBody ? 0 : 0.9, `return ${value}`];
      if (!isFunctionBody)
        return yield* ['return', ...jumpsAt(block)].map((it): Guess => [0.4, it]);
      for (const { text } of terms) yield [0.7, `return ${text}`];
      for (const it of variablesAmong(terms, 'map')) yield [0.3, `return [...${it}.values()]`];
      for (const it of variablesAmong(terms, 'set')) yield [0.3, `return [...${it}]`];
    },
  }),
  gapRule({
    name: 'add a guard',
    cost: 2.6,
    *guesses({ terms, block, previous, next }, code) {
      const isEarly = !previous || /^(If|Variable)/.test(previous.type);
      const returns =
        isFunction(block.parent!.node) && isEarly ? code.earlyReturnsOf(block.owner!) : [];
      for (const [extra, test] of next ? emptyCases(terms) : []) {
        const cost = extra + (previous ? 0.3 : 0);
        for (const it of returns) yield [cost, `if (${test}) ${it}`];
        for (const it of jumpsAt(block)) yield [cost + 0.3, `if (${test}) ${it}`];
      }
    },
  }),
  gapRule({
    // In a sorted array, so that no answer comes twice.
    name: 'skip a repeated value',
    cost: 1.9,
    *guesses({ terms, block, previous }, code) {
      const [loop, holder] = [loopAround(block), block.parent!.node];
      const sorted = variablesAmong(terms, 'array').filter((it) =>
        code.source.includes(`${it}.sort(`),
      );
      const [, counter, start] = /^for ?\(\w+ (\w+) ?= ?([^;,]+);/.exec(code.text(holder)) ?? [];
      const [, pointer, sign] =
        /^(\w+) ?([-+])(?:\2|= ?1\b)/.exec(previous ? code.text(previous) : '') ?? [];
      for (const it of sorted) {
        const isRepeat = (at: string, side: string): string =>
          `${it}[${at}] === ${it}[${at} ${side} 1]`;
        if (counter && !previous)
          yield [-0.2, `if (${counter} > ${start} && ${isRepeat(counter, '-')}) continue`];
        if (!pointer || loop?.type !== 'WhileStatement') continue;
        const test = `${code.text(loop.test)} && ${isRepeat(pointer, sign === '+' ? '-' : '+')}`;
        yield [0.2, `while (${test}) ${pointer}${sign}${sign}`];
      }
    },
  }),
  gapRule({
    // As when -1 stands for "not balanced", and a parent takes it for a height.
    name: 'pass a failure up',
    cost: 2.1,
    *guesses({ block: { node, owner }, previous }, code) {
      const resultsIn = (it: Node): string[] =>
        (it.type === 'VariableDeclaration' ? it.declarations : [])
          .filter(({ init }) => init && code.calledBy(init) === owner)
          .map(({ id }) => code.text(id));
      if (!previous || resultsIn(previous).length === 0) return;
      const results = (statementsOf(node) ?? [])
        .filter((it) => it.end! <= previous.end!)
        .flatMap(resultsIn);
      for (const answer of new Set(code.answers.get(owner!)?.map((it) => code.text(it)))) {
        const test = results.map((it) => `${it} === ${answer}`).join(' || ');
        if (/^(-1|false|null|-?Infinity)$/.test(answer)) yield [0, `if (${test}) return ${answer}`];
      }
    },
  }),
  gapRule({
    name: 'allow for an empty input',
    cost: 1.5,
    isNudge: true,
    *guesses({ terms, block, previous }, code) {
      const holder = block.parent!.node;
      if (previous || !isFunction(holder) || code.isCalled(holder)) return;
      for (const [, test] of emptyCases(terms)) {
        for (const it of test.includes('!==') ? [] : code.earlyReturnsOf(block.owner!))
          yield [0, `if (${test}) ${it}`];
      }
    },
  }),
  rule({
    // A walk of a graph may end well, and yet leave some nodes out.
    name: 'require that all were reached',
    cost: 2.1,
    on: ['ReturnStatement'],
    *changes(spot, code) {
      const { node, parent, owner } = spot;
      const { argument } = node;
      if (!argument || !owner || parent!.parent!.node !== owner || code.isCalled(owner)) return;
      const terms = code.termsAt(spot).map(({ text }) => text);
      const totals = (owner as FunctionNode).params
        .map((it) => code.text(it))
        .filter((it) => code.held(it).kinds.includes('number'));
      for (const count of terms.filter((it) => /\.(size|length)$/.test(it))) {
        for (const test of totals.map((it) => `${count} === ${it}`)) {
          if (code.is(argument, 'array'))
            yield code.replace(argument, `${test} ? `, argument, ' : []');
          else if (code.text(argument) === 'true') yield code.replace(argument, test);
          else if (code.mayBe(argument, 'boolean'))
            yield code.replace(argument, ...conjunct(argument), ` && ${test}`);
        }
      }
    },
  }),
  rule({
    // As in `return [i, nums.indexOf(rest)]`.
    name: 'keep an item from pairing with itself',
    cost: 1.8,
    on: ['ArrayExpression'],
    *changes(spot, code) {
      const items = spot.node.elements.filter((it) => !!it && code.mayBe(it, 'number'));
      const [first, second] = items.map((it) => code.text(it!).replace(/ ?\+ ?1$/, ''));
      const isAnswer = /^(Return|Assignment)/.test(spot.parent!.node.type);
      if (!isAnswer || spot.node.elements.length !== 2 || !second) return;
      let extra = 0;
      for (let outer = spot.parent; outer && !isLoop(outer.node); outer = outer.parent) {
        if (outer.node.type !== 'IfStatement') continue;
        const { test } = outer.node;
        yield rarer(extra, code.replace(test, ...conjunct(test), ` && ${first} !== ${second}`));
        extra += 0.05;
      }
    },
  }),
];

function jumpsAt(block: Spot): string[] {
  return loopAround(block) ? ['continue', 'break'] : [];
}

function* emptyCases(terms: Term[]): Iterable<Guess> {
  const sequences = [...variablesAmong(terms, 'array'), ...variablesAmong(terms, 'string')];
  for (const name of variablesAmong(terms, 'object')) yield [0, `!${name}`];
  const numbers = variablesAmong(terms, 'number').filter((it) => !it.startsWith('this.'));
  for (const name of numbers.slice(0, 3)) yield [0.5, `${name} === 0`];
  for (const [index, name] of sequences.entries()) {
    yield [0.5, `${name}.length === 0`];
    for (const other of sequences.slice(index + 1, index + 4))
      yield [0.7, `${name}.length !== ${other}.length`];
  }
}
