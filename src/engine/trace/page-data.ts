import type { OwnPicture } from './own-picture';
import type { Recording } from './recording';

/** The element that holds the data, as JSON. */
export const DATA_ID = 'trace-data';

/** All that the page shows. Every string in it is plain text. */
export interface PageData {
  heading: string;
  input: string;
  answer?: string;
  expected?: string;
  verdict?: { name: string; isRight: boolean; message?: string };
  /** What was cut, as sentences. */
  notes: string[];
  suspect?: { file: number; line: number; text: string };
  /** Where the run first goes wrong, or why that is not known. Steps count from 1. */
  comparison?: { step?: number; text: string };
  /** The command that would add the comparison, where it is allowed and has not been made. */
  compareCommand?: string;
  recording: Recording;
  picture?: OwnPicture;
}
