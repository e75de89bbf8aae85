// Runs in Jest's sandbox before a learner's own tests. It also stands in for `interview-kata/spec`
// there, so that the nodes which that builds are of the global classes.
import { installGlobals } from '../../engine/judge/child/globals';

export * from '../../engine/spec';

installGlobals();
