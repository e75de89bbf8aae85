import { MAX_PHRASE } from '../page/limits';
import type { Page } from '../page/page';
import { readComparisons, readDefinition, spreadBounds } from './comparisons';
import { type Facts, holdingOf, labelOf, type Part } from './facts';
import { isGuarantee, promisesIn } from './promises';
import { readSentence } from './sentences';

const SPELLINGS: [RegExp, string][] = [
  [/[≤⩽≦]/g, '<='],
  [/[≥⩾≧]/g, '>='],
  [/≠/g, '!='],
  [/[−–]/g, '-'],
  [/[×·]|(?<=\d ?)x(?= ?10)/g, '*'],
  [/(?<=\d) ?\*\* ?(?=-?\d)/g, '^'],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  // 10,000 is a number, but [1,100] is a range.
  [/(?<=\d),(?=\d{3}\b(?![^[]*\]))/g, ''],
  [/\blen\(([\w$[\]]+)\)/gi, '$1.length'],
  [/ +/g, ' '],
  [/ ?[.。;]$/, ''],
];

/** Fills in `facts`, and gives whatever limits the inputs but could not be put into them. */
export function readConstraints(
  { constraints, statement, examples }: Page,
  facts: Facts,
): string[] {
  // Twice, since a name may be defined below its first use.
  const unread = constraints
    .filter((text) => !read(text, facts))
    .filter((text) => !read(text, facts));
  spreadBounds(facts);
  const prose = statement.map(({ text }) => text);
  const afterExamples = examples.flatMap(({ output, explanation }) => [...output, ...explanation]);
  return [
    ...unread,
    ...promisesIn(prose, facts),
    ...afterExamples.filter(isGuarantee),
    ...gapsIn(facts),
  ];
}

function read(written: string, facts: Facts): boolean {
  if (written.length > MAX_PHRASE) return false;
  const text = SPELLINGS.reduce(
    (result, [pattern, replacement]) => result.replace(pattern, replacement),
    written.normalize('NFKC'),
  );
  const chains = text.split(/(?<=\d) ?(?:[,;]|and) ?(?=-?\d[^<>,]*<)/i);
  return (
    readSentence(text, facts) ||
    readDefinition(text, facts) ||
    chains.map((chain) => readComparisons(chain, facts)).every(Boolean)
  );
}

/** A bound that the page leaves out is as unsafe as one that was not understood. */
function gapsIn(facts: Facts): string[] {
  return facts.inputs.flatMap((input) =>
    Array.from({ length: input.type.depth + 2 }, (_, level) =>
      gapsOf(facts.part(input, level)),
    ).flat(),
  );
}

function gapsOf(part: Part): string[] {
  const holding = holdingOf(part);
  const { type } = part.input;
  const label = labelOf(part);
  const hasLength = holding === 'array' || holding === 'nodes' || holding === 'text';
  const hasLetters = part.level === type.depth && (holding === 'text' || holding === 'letter');
  return [
    hasLength && part.length[1] === Infinity && `the bounds of ${label}.length`,
    holding === 'number' && !part.value.every(Number.isFinite) && `the bounds of ${label}`,
    hasLetters && !part.alphabet && `the characters of ${label}`,
  ].filter((gap) => gap !== false);
}
