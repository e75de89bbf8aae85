interface Totals {
  success: boolean;
  numPassedTests: number;
  numFailedTests: number;
  numFailedTestSuites: number;
  numPendingTests: number;
}

/** Fails a run that judged nothing. It processes results, since editors replace the reporters. */
export default function refuseEmptyRun(totals: Totals): Totals {
  if (totals.numPassedTests + totals.numFailedTests + totals.numFailedTestSuites > 0) return totals;
  process.stderr.write(
    totals.numPendingTests > 0
      ? "No case's name matches -t. Run without it to see them.\n"
      : 'Nothing was judged: Jest cannot see that an attempt changed. Use npm test or node kata watch.\n',
  );
  return { ...totals, success: false };
}
