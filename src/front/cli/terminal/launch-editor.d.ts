declare module 'launch-editor/guess' {
  /** The command of an editor that is running, or else of `VISUAL` or `EDITOR`. */
  export default function guessEditor(): (string | null)[];
}
