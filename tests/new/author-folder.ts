import { Kata } from '../../src/app/kata';
import { createProblem, type NewProblem } from '../../src/authoring/importer/create';
import { workspaceAt } from '../../src/engine/library/workspace';
import { PracticeFolder } from '../support/practice-folder';

/**
 * A practice folder that imports as if only problems 1 and 52 were shipped. The checkout's owner may
 * have added problems with any number or slug that a test expects to be free.
 */
export class AuthorFolder extends PracticeFolder {
  create(request: NewProblem) {
    const workspace = workspaceAt(this.root);
    const problems = new Kata(workspace).problems.filter(({ number }) => [1, 52].includes(number));
    return createProblem(request, { workspace, problems });
  }
}
