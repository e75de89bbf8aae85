// Says how an attempt's cost grows, and why it is slow where it is.
import { readText } from '../../support/decode';
import type { Evidence } from '../judge/evidence';
import { compileSolution } from '../judge/reference';
import type { Case, LineCost, Note, Reach, Scaling, Slow, Waste } from '../judge/result';
import type { Growth } from '../spec/spec';
import type { Site } from '../syntax/hooks';
import { CALL_LOG_HOOKS } from './call-log';
import type { Finding } from './causes';
import { DEGREES, type Polynomial, slopeOf } from './classes';
import { countsCells, describeFamily, Families } from './families';
import { METER_HOOKS } from './meter';
import { copyOf, LAST_RESORT_MS, stepsAt, surveyOf, type SurveyOptions } from './survey';
import type { Curves } from './survey.probe';
import type { Question, Study } from './waste.probe';

export interface CostFindings {
  /** Absent where the problem has no inputs of rising size. */
  scaling?: Scaling;
  notes: Note[];
}

/** No machine needs two seconds for fewer steps than this, and any does this many in less. */
const STEPS_IN_A_LIMIT = { least: 3e6, most: 1e8 };

const LONGEST_RANDOM = 30;

/** For an attempt that was accepted, or that broke a limit. */
export async function assessCost(evidence: Evidence, isThorough: boolean): Promise<CostFindings> {
  const { suite, runs } = evidence;
  const { growth } = suite.spec.definition;
  const failed = runs.find(({ reason }) => reason)?.testCase;
  const inquest = failed
    ? await inquireIntoLimit(evidence, failed, isThorough)
    : await inquireIntoPass(evidence, isThorough);
  const { curves, sites, isContradicted } = inquest;
  const isOpen = curves?.isSlower && !inquest.study?.mayBeExponential;
  const study = (isOpen && (await exponentialElsewhere(evidence))) || inquest.study;

  const hasClass =
    growth && growth.target !== 'exponential' && (curves || study?.isExponential || study?.byValue);
  let scaling = hasClass ? scalingOf(evidence, growth, curves ?? NO_CURVES, sites) : undefined;
  const byValue = curves?.isSlower && curves.measured ? undefined : study?.byValue;
  if (scaling && study?.isExponential) {
    scaling = { ...scaling, measured: 'exponential', form: undefined, isSlower: true };
  } else if (scaling && byValue) {
    const n = 'the largest number in the input';
    scaling = { kind: 'scaling', n, ...byValue, isSlower: true, lines: [] };
  } else if (scaling && (study?.mayBeExponential || isContradicted)) {
    scaling = { ...scaling, measured: undefined };
  }

  // Too many steps at the least size may only be a fixed table as large as the bounds.
  const costs = scaling?.attempt.map(({ n, steps }) => ({ n, cost: steps })) ?? [];
  const isUnproven = !failed && !scaling?.measured && !slopeOf(costs) && !study?.mayBeExponential;
  if (scaling && isUnproven) return { scaling: { ...scaling, isSlower: false }, notes: [] };
  const waste = study?.finding?.waste;
  const isShift = waste?.kind === 'built-in' && waste.name === 'shift';
  if (scaling && isShift && !failed && suite.spec.params) scaling = { ...scaling, isExcused: true };

  const notes: Note[] = [];
  if (study?.finding && (failed || isWasteful(study.finding.waste, scaling))) {
    notes.push({ ...slowNote(evidence, study.finding, study.input), isByValue: !!byValue });
  }
  if (scaling?.isSlower && (scaling.measured || !failed)) notes.push({ kind: 'growth', scaling });
  else if (scaling?.expected && !failed && couldBeFaster(scaling)) {
    const { n, isGrid, target, expected } = scaling;
    notes.push({ kind: 'faster-exists', n, isGrid, target, expected });
  }
  return { scaling, notes };
}

interface Inquest {
  study?: Study;
  /** The steepest that are too steep, or else the spec's own. */
  curves?: Curves;
  sites: Site[];
  /** The curves predict a quick run on an input that broke a limit. */
  isContradicted?: boolean;
}

async function inquireIntoPass(evidence: Evidence, isThorough: boolean): Promise<Inquest> {
  const { curves, sites } = await steepestOf(evidence, { isThorough });
  const study = curves?.isSlower ? await studyFamily(evidence, curves) : undefined;
  return { curves, sites, study };
}

async function inquireIntoLimit(
  evidence: Evidence,
  failed: Case,
  isThorough: boolean,
): Promise<Inquest> {
  const inputs = [failed.input];
  const first = await studyOf(evidence, { inputs, purpose: 'first-look' });
  // Code that never ends on a small input is wrong, and how it grows on others is beside the point.
  if (!first && failed.kind !== 'large') return { sites: [] };
  if (first?.finding && first.mayBeExponential && !isThorough) return { study: first, sites: [] };

  const { curves, sites } = await steepestOf(evidence, { isThorough, hasFailed: true });
  const size = evidence.suite.spec.size(JSON.parse(failed.input));
  const steps = curves?.isSlower ? ((curves.measured && stepsAt(curves, size)) ?? Infinity) : 0;
  const isContradicted = steps < STEPS_IN_A_LIMIT.least;
  // To remove the logs is no cure where the code's own steps would break the limit too.
  const isLogging = first?.finding?.waste.kind === 'logging';
  const isExplained = first?.finding && !(isLogging && steps > STEPS_IN_A_LIMIT.most);
  let study = first;
  if (!isExplained && !isContradicted) study = await studyFamily(evidence, curves!);
  else if (first?.isCutShort) study = await studyOf(evidence, { inputs, purpose: 'limit' });
  const mayBeExponential = study?.mayBeExponential || first?.mayBeExponential;
  return { curves, sites, isContradicted, study: study && { ...study, mayBeExponential } };
}

/** A search can be polynomial on every worst case, and still exponential on a small random input. */
async function exponentialElsewhere(evidence: Evidence): Promise<Study | undefined> {
  const random = evidence.suite.cases.filter(({ kind }) => kind === 'random');
  const inputs = random.slice(-LONGEST_RANDOM).map(({ input }) => input);
  const study = await studyOf(evidence, { inputs, purpose: 'exponential' });
  return study?.mayBeExponential || study?.isExponential ? study : undefined;
}

async function steepestOf(evidence: Evidence, options: SurveyOptions): Promise<Inquest> {
  if (!evidence.suite.spec.definition.growth) return { sites: [] };
  const { curves, sites } = await surveyOf(evidence, options);
  const slower = curves.filter(({ isSlower }) => isSlower);
  const degreeOf = ({ measured }: Curves): number =>
    measured ? DEGREES[measured] : Number.MAX_VALUE;
  // Every accepted run comes here, and loading lodash's `maxBy` would cost it 30 ms.
  const [steepest] = slower.sort((a, b) => degreeOf(b) - degreeOf(a));
  return { curves: steepest ?? curves[0], sites };
}

function studyFamily(
  evidence: Evidence,
  { family, smallSizes }: Curves,
): Promise<Study | undefined> {
  const { spec } = evidence.suite;
  const families = new Families(spec, spec.definition.growth!);
  const inputs = smallSizes.map((n) => JSON.stringify(families.at(family, n)));
  return studyOf(evidence, { inputs, purpose: 'growth' });
}

const NO_CURVES: Curves = {
  family: {},
  attempt: [],
  reference: [],
  isSlower: false,
  counts: [],
  smallSizes: [],
};

function couldBeFaster({ measured, target }: Scaling): boolean {
  return !!measured && DEGREES[measured as Polynomial] > DEGREES[target as Polynomial] + 0.3;
}

/** One loop, or a heap where a scan would do, is slower than the target without wasting anything. */
function isWasteful(waste: Waste, scaling?: Scaling): boolean {
  if (scaling?.measured === 'n log n') return waste.kind === 'built-in' && /sort/i.test(waste.name);
  const isLinear = scaling?.measured === 'n' || scaling?.measured === 'sqrt n';
  return waste.kind !== 'loops' || waste.outerLine !== undefined || !isLinear;
}

async function studyOf(
  { suite, program, reference: best, runner }: Evidence,
  question: Question,
): Promise<Study | undefined> {
  const [counted, attempt, reference] = await Promise.all([
    copyOf(suite, program, METER_HOOKS),
    copyOf(suite, program, CALL_LOG_HOOKS),
    copyOf(suite, best, CALL_LOG_HOOKS),
  ]);
  const example = suite.spec.definition.examples[0]?.input;
  const payload = { ...question, counted, attempt, reference, example };
  return (await runner.ask('waste', payload, LAST_RESORT_MS)).answer ?? undefined;
}

function slowNote(
  { suite: { spec }, program }: Evidence,
  { site, waste }: Finding,
  shownOn: unknown,
): Slow {
  const { file } = site;
  const lines = (file === program.file ? program.source : readText(file)).split('\n');
  const line = waste.kind === 'new-memo' ? lineNaming(waste.table, lines, site) : lineOf(site);
  const [input, size] = [spec.format(shownOn), spec.size(shownOn)];
  return { kind: 'slow', file, line, code: lines[line - 1], waste, input, size };
}

/** The first line of a function that names this variable, which is where it is made. */
function lineNaming(name: string, lines: string[], { line, endLine }: Site): number {
  const words = (code: string): string[] => code.split('//')[0].split(/[^\w$.#]/);
  const offset = lines.slice(line - 1, endLine).findIndex((it) => words(it).includes(name));
  return line + Math.max(0, offset);
}

/** In a chain of calls, a method stands below the line on which the chain starts. */
function lineOf({ kind, line, text, parts: [receiver] }: Site): number {
  if (kind !== 'call' || !text.startsWith(receiver)) return line;
  const head = receiver + /^\s*/.exec(text.slice(receiver.length))![0];
  return line + head.split('\n').length - 1;
}

function scalingOf(
  { suite, program }: Evidence,
  growth: Growth,
  { family, counts, smallSizes: _, ...counted }: Curves,
  sites: Site[],
): Scaling {
  const byLine = new Map<string, LineCost>();
  for (const [index, steps] of counts.entries()) {
    if (steps === 0) continue;
    const [{ file }, line] = [sites[index], lineOf(sites[index])];
    const key = `${file}:${line}`;
    byLine.set(key, { file, line, steps: steps + (byLine.get(key)?.steps ?? 0) });
  }
  return {
    ...counted,
    kind: 'scaling',
    n: growth.n,
    target: counted.isPerCall ? '1' : growth.target,
    expected: growth.expected,
    isGrid: countsCells(suite.spec, growth),
    form: describeFamily(family),
    source: program.source,
    lines: [...byLine.values()].sort((a, b) => a.line - b.line),
  };
}

const REACH = { sizes: [1, 32], steps: 5e6 } as const;

export async function measureReach(
  { suite, program, runner }: Evidence,
  { n, sizes = REACH.sizes }: Growth,
): Promise<Reach | undefined> {
  const references = suite.problem.references();
  const programs = [
    ...(await Promise.all(references.map((it) => compileSolution(suite, it)))),
    program,
  ];
  const copies = await Promise.all(programs.map((it) => copyOf(suite, it, METER_HOOKS)));
  const { steps } = REACH;
  const { answer } = await runner.ask('reach', { copies, sizes, steps }, LAST_RESORT_MS * 4);
  if (!answer) return undefined;
  const files = programs.map(({ file }, index) => ({ file, n: answer[index] ?? undefined }));
  return { kind: 'reach', n, files: [files.pop()!, ...files], limit: sizes[1], steps };
}
