// Rules that declare a name in the right way and in the right place, or spell it right.
import { isMisspelling, spellingGap } from '../../syntax/names';
import { findAll, lineOf, nameOf } from '../../syntax/parse';
import { isFunction, targetsIn, targetsOf } from '../../syntax/scopes';
import { bindingOf, type Code, isLabel, type Spot } from './code';
import { rarer, splice } from './edit';
import { rule } from './rule';
import { isRead, isWritten } from './spots';
import { statementsOf } from './statements';

export const NAME_RULES = [
  rule({
    name: 'let a constant change',
    cost: 1,
    cures: ['changed-constant'],
    on: ['VariableDeclaration'],
    *changes({ node, parent }, code) {
      if (node.kind !== 'const') return;
      const names = node.declarations.flatMap(({ id }) => code.namesIn(id));
      const isChanged = targetsIn(parent!.node).some((it) => names.includes(nameOf(it)!));
      if (isChanged) yield code.replace(code.word('const', node.start!), 'let');
    },
  }),
  rule({
    // It starts as `undefined`, and arithmetic on that gives NaN.
    name: 'give a variable a start',
    cost: 1.3,
    on: ['VariableDeclarator'],
    *changes({ node, parent }, code) {
      if (node.init || /^For(In|Of)/.test(parent!.parent!.node.type)) return;
      for (const [rank, it] of ['0', "''", '[]', 'null', '1', 'Infinity', '-Infinity'].entries())
        yield rarer(rank / 20, code.replace(node, node, ` = ${it}`));
    },
  }),
  rule({
    // An inner loop may overwrite an outer one's counter, and a deeper call its caller's variable.
    name: 'give a block its own variable',
    cost: 1.8,
    on: ['AssignmentExpression'],
    *changes(spot, code) {
      const { node, parent, owner } = spot;
      const names = targetsOf(node.left).map((it) => (it.type === 'Identifier' ? it.name : ''));
      if (node.operator !== '=' || !statementsOf(parent!.parent!.node)) return;
      const isShared = (name: string): boolean =>
        isCounterAround(spot, name, code) || bindingOf(spot, name)?.variable.owner !== owner?.start;
      const isFresh = (name: string): boolean => !!name && !code.namesIn(node.right).includes(name);
      if (names.every((it) => isFresh(it) && isShared(it)) && isReadAfter(spot, names, code))
        yield code.replace(node, 'let ', node);
    },
  }),
  rule({
    name: 'drop a declaration that hides a variable',
    cost: 1.4,
    on: ['VariableDeclaration'],
    *changes({ node, bindings }, code) {
      const [{ id, init }, ...more] = node.declarations;
      const alike = bindings.filter(({ variable }) => variable.name === nameOf(id));
      if (init && more.length === 0 && alike.length > 1 && alike.at(-2)!.variable.kind !== 'const')
        yield code.replace({ start: node.start!, end: id.start! }, '');
    },
  }),
  rule({
    name: 'spell a field right',
    cost: 1.2,
    cures: ['missing-field'],
    on: ['MemberExpression', 'OptionalMemberExpression'],
    *changes(spot, code) {
      const { node } = spot;
      const name = !node.computed && nameOf(node.property);
      const isLost = isWritten(spot) && code.source.split(`.${name}`).length === 2;
      if (!name || !(isLost || (isRead(spot) && code.kindsOf(node).length === 0))) return;
      const known = new Set(['length', ...code.labels]);
      for (const it of known) if (isMisspelling(name, it)) yield code.replace(node.property, it);
    },
  }),
  rule({
    name: 'declare a name, or spell it right',
    cost: 1.2,
    cures: ['undeclared-name', 'accidental-global'],
    on: ['Identifier'],
    *changes(spot, code) {
      const { node, parent } = spot;
      if (isLabel(node, parent!.node) || node.name in globalThis || /^[A-Z_]/.test(node.name))
        return;
      if (!isUndeclared(spot)) return;
      if (isDeclarable(spot, code)) yield code.replace(node, 'let ', node);
      const uses = code
        .spotsOf(node.name)
        .filter(isUndeclared)
        .map((it) => it.node);
      const names = [...code.variablesAt(spot), ...[...code.functions.keys()].slice(0, 12)];
      for (const name of names.filter((it) => it !== node.name)) {
        const extra = Math.min(1.5, spellingGap(node.name, name.replace('this.', '')) / 3);
        const change = rarer(extra, code.replace(node, name));
        yield change;
        // Where nothing uses the declared name, that is the one that is misspelt.
        const [declared, ...others] = uses.length > 1 ? code.spotsOf(name) : [];
        if (declared && others.length === 0) {
          const lines = [lineOf(declared.node), lineOf(node)];
          yield { ...code.replace(declared.node, node.name), lines, extra: extra - 0.1 };
        }
        if (uses.length > 1)
          yield { ...change, splices: uses.map((it) => splice(it, name)), extra: extra + 0.1 };
      }
    },
  }),
];

function isUndeclared(spot: Spot): boolean {
  const binding = bindingOf(spot);
  return !binding || binding.variable.kind === 'global';
}

/** Whether `let` could stand before this name, and some code in its scope would then use it. */
function isDeclarable({ node, parent }: Spot, code: Code): boolean {
  const holder = parent!.node;
  if (!('left' in holder) || holder.left !== node) return false;
  if (holder.type !== 'AssignmentExpression') return holder.type.startsWith('For');
  const statement = parent!.parent!;
  if (holder.operator !== '=' || !/^(Expression|For)Statement$/.test(statement.node.type))
    return false;
  const uses = findAll(statement.parent!.node, 'Identifier');
  return uses.some((it) => it !== node && it.name === code.text(node));
}

function isCounterAround({ parent }: Spot, name: string, code: Code): boolean {
  if (!parent || isFunction(parent.node)) return false;
  const { node } = parent;
  const isCounter =
    node.type === 'ForStatement' && node.update && code.namesIn(node.update)[0] === name;
  return isCounter || isCounterAround(parent, name, code);
}

/** Whether a later statement of the same block uses one of these names. */
function isReadAfter({ node, parent }: Spot, names: string[], code: Code): boolean {
  return statementsOf(parent!.parent!.node)!
    .filter((it) => it.start! > node.end!)
    .some((it) => code.namesIn(it).some((name) => names.includes(name)));
}
