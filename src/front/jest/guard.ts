import type { AggregatedResult as Totals } from '@jest/test-result';

/** Fails a run that judged nothing. It processes results, since editors replace the reporters. */
export default function refuseEmptyRun(totals: Totals): Totals {
  if (totals.numPassedTests + totals.numFailedTests + totals.numFailedTestSuites > 0) return totals;
  process.stderr.write(`${whyEmpty(totals)}\n`);
  return { ...totals, success: false };
}

function whyEmpty({ numTotalTests, testResults }: Totals): string {
  if (numTotalTests === 0) {
    return 'Nothing was judged: Jest cannot see that an attempt changed. Use npm test or node kata watch.';
  }
  return testResults.some(({ testFilePath }) => /[\\/]spec\.ts$/.test(testFilePath))
    ? "No case's name matches -t. Run without it to see them."
    : 'No test ran: each one is marked test.skip or test.todo, or is left out by -t.';
}
