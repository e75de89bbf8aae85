import { UserError } from '../../support/errors';
import type { Page } from '../page/page';
import type { Routine } from '../signature/starter';
import { isLinked, type Type } from '../signature/types';
import type { ExampleValues } from './example-text';
import { INTEGER, isOne } from './input-roles';
import type { Answer, Input } from './model';
import type { Notes } from './notes';
import { settled } from './settle-types';

/** Works out what a function's outputs stand for. */
export function answerOf(
  { name, returns }: Routine,
  inputs: Input[],
  examples: ExampleValues[],
  page: Page,
  notes: Notes,
): Answer {
  if (returns.base === 'void') return inPlaceAnswer(name, inputs, page, notes);
  const outputs = examples.map(({ output }) => output);
  const showsDecimals = examples.some((example) => example.showsDecimals);
  const type = settled(returns, outputs, showsDecimals);

  const owner = inputs.find(isOne(type.base));
  const isOneNode =
    type.depth === 0 && outputs.some(Number.isInteger) && !outputs.some(Array.isArray);
  if (owner && isOneNode && type.base === 'tree') {
    notes.warn(`Each output is read as the value of a node of ${owner.name}.`);
    return { type, role: { shape: 'treeNodeOf', of: owner.name } };
  }
  if (owner && isOneNode && type.base === 'list') {
    notes.ask(
      `Each output is read as the index of a node of ${owner.name}. Check that it is not its value.`,
    );
    return { type, role: { shape: 'listNodeOf', of: owner.name } };
  }
  return { type };
}

/** The type that the answer is written as. */
export function typeOfAnswer({ type, role }: Answer): Type {
  if (!role || role.shape === 'inPlace') return type;
  return { ...INTEGER, nullable: role.shape === 'listNodeOf' };
}

function inPlaceAnswer(name: string, inputs: Input[], page: Page, notes: Notes): Answer {
  const mutable = inputs.filter(({ type }) => type.depth > 0 || isLinked(type.base));
  if (mutable.length === 0) {
    throw new UserError(
      `${name} returns nothing and has no array, list or tree to change, so it has no answer to ` +
        'test. Give its result a type with --signature.',
    );
  }
  const told = /modify ([\w$]+) in-place/i.exec(page.code)?.[1];
  const named = mutable.find((input) => input.name === told);
  const changed = named ?? mutable[0];
  if (!named && mutable.length > 1) {
    notes.ask(
      `${name} returns nothing, and its answer is taken to be ${changed.name}. Check that.`,
    );
  }
  return { type: changed.type, role: { shape: 'inPlace', of: changed.name } };
}
