// A TypeError names the field that could not be read, but not the thing that was null.
import type { Failure } from '../../judge/result';
import type { TrapFacts } from '../../judge/trap';
import { isMember, lineOf, nameOf } from '../../syntax/parse';
import type { Code } from '../rules/code';
import { codeOf } from './brief';

const OVER_NULL = /of null \((?:reading|setting) '(\w+)'\)/;

export function nullAccess({ reason, location }: Failure, codes: Code[]): TrapFacts | undefined {
  const [, field] = (reason.kind === 'threw' && OVER_NULL.exec(reason.message)) || [];
  const code = codes.find(({ file }) => file === location?.file);
  if (!field || !code) return undefined;
  const { line, column } = location!;
  const members = code.spots
    .map(({ node }) => node)
    .filter(isMember)
    .filter(({ property }) => nameOf(property) === field && lineOf(property) === line);
  const exact = members.filter(({ property }) => property.loc!.start.column + 1 === column);
  const holders = new Set((exact.length > 0 ? exact : members).map((it) => code.text(it.object)));
  if (holders.size !== 1) return undefined;
  return { trap: 'null-access', holder: codeOf([...holders][0]), field };
}
