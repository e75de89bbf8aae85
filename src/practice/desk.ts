import type { Problem } from '../library/problem';
import type { Workspace } from '../library/workspace';
import type { Survey } from './attempts';
import type { Progress } from './progress/progress';

/** What the practice loop works with: the library, the learner's files and their log. */
export interface Desk {
  readonly workspace: Workspace;
  readonly problems: Problem[];
  readonly progress: Progress;
  /** The files under `solutions/` as they are now. */
  survey(): Promise<Survey>;
}
