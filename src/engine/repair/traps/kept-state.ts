// The judge decodes in a separate copy of the file. Other sites use one object for both halves, so
// an encoder that keeps something aside passes there.
import { isMember, isWithin, lineOf, nameOf } from '../../syntax/parse';
import type { EditRunner } from '../edit-runner';
import { effectOf } from '../partial';
import { CHANGING } from '../profile';
import type { Check } from '../repair.probe';
import { bindingOf, type Code, methodOf, type Spot } from '../rules/code';
import { failingOf } from '../sample';

/** Where the encoder stores something outside itself, if most failing cases pass with that shared. */
export async function keptState(
  program: EditRunner,
  codes: Code[],
  checks: Check[],
  entries: string[],
): Promise<{ file: string; line: number; name: string } | undefined> {
  const stores = codes.flatMap((code) => {
    const [encoder, decoder] = entries.map(
      (it) => code.functions.get(it) ?? code.functions.get(`this.${it}`),
    );
    return code.spots.flatMap((spot) => {
      const name = outerNameStoredAt(spot, code);
      if (!name || isWithin(spot.node, decoder)) return [];
      // Either half may leave its part to a helper.
      const isRead = !!decoder && code.namesIn(decoder).includes(name);
      const rank = 2 * Number(isRead) + Number(isWithin(spot.node, encoder));
      return { file: code.file, line: lineOf(spot.node), name, rank };
    });
  });
  if (stores.length === 0) return undefined;
  const failing = failingOf(checks).map((it) => ({ ...it, isOneCopy: true }));
  const [marks] = await program.runAll([[]], failing);
  if (effectOf(marks, failing).mended.length <= failing.length / 2) return undefined;
  return stores.sort((a, b) => b.rank - a.rank)[0];
}

/** The field or top-level variable that a function changes here. */
function outerNameStoredAt(spot: Spot, code: Code): string | undefined {
  const { node, owner } = spot;
  if (!owner || ('key' in owner && nameOf(owner.key) === 'constructor')) return undefined;
  const isChange = 'callee' in node && isMember(node.callee) && CHANGING.test(methodOf(node));
  if (!isChange && node.type !== 'AssignmentExpression') return undefined;
  const [name] = code.namesIn(node);
  return bindingOf(spot, name)?.variable.owner === undefined ? name : undefined;
}
