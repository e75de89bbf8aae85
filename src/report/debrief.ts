// How a mock interview went, in the words that every front end shows.
import type { Debriefing, Interview } from '../app/mock';
import { minutesAndSeconds } from '../app/time';
import { displayPath } from '../support/files';
import { VERDICT_NAMES, verdictName } from './verdict';

export function scoreText(interview: Interview): string {
  const { startedAt, deadline, endedAt = deadline, submissions } = interview.state;
  const total = interview.problems.length;
  const solved = total - interview.unsolved().length;
  const lastAccepted = submissions.findLast(({ verdict }) => verdict === 'accepted');
  const stoppedAt =
    solved === total && lastAccepted ? lastAccepted.at : Math.min(endedAt, deadline);
  const [used, allowed] = [stoppedAt, deadline].map((at) => minutesAndSeconds(at - startedAt));
  const why = stoppedAt === deadline ? 'Time is up. ' : '';
  return `${why}Solved ${solved} of ${total} in ${used} of ${allowed}.`;
}

export function debriefFacts(debriefing: Debriefing, root: string): [string, string][] {
  const { startedAt, submissions, solvedAt, result } = debriefing;
  const clock = (at: number): string => minutesAndSeconds(at - startedAt);
  const verdicts = submissions.map(
    ({ at, verdict }) => `${VERDICT_NAMES[verdict]} at ${clock(at)}`,
  );
  return [
    ['time', solvedAt === undefined ? 'not solved' : `solved at ${clock(solvedAt)}`],
    ['submissions', verdicts.length > 0 ? `${verdicts.length}: ${verdicts.join(', ')}` : 'none'],
    ['your file', `${verdictName(result)} as it stands, in ${displayPath(result.file, root)}`],
    ['growth', growthSummary(debriefing)],
  ];
}

function growthSummary({ result, target }: Debriefing): string {
  if (!target) return 'not measured: this problem has no inputs of rising size';
  if (!result.growth) return `not measured until the small cases pass; the target is ${target}`;
  if (result.growth.kind === 'reach') return 'the target is exponential, so sizes are compared';
  if (result.growth.isSlower) return 'slower than the target';
  return result.growth.expected ? 'as fast as an interview expects' : 'no slower than the target';
}
