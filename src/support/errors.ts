/** Something that the user can put right. The message names the cause and the fix. */
export class UserError extends Error {}

/** Works on errors from another realm too, which `instanceof` does not. */
export function messageOf(error: unknown): string {
  const message = (error as { message?: unknown } | null)?.message;
  return typeof message === 'string' ? message : String(error);
}

/** The system's code for a failed call, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** What every front end says of an error that ends a command or a request. */
export function errorText(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const { syscall, stack = error } = error as NodeJS.ErrnoException;
  if (syscall) return `${messageOf(error)}\nCheck the path, its permissions and the free space.`;
  return `This is a bug in interview-kata:\n${stack}`;
}
