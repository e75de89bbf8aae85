// jest-circus ships no types for its runner.
declare module 'jest-circus/runner' {
  export default function run(
    globalConfig: unknown,
    projectConfig: unknown,
    environment: { global: object },
    runtime: unknown,
    testPath: string,
    ...rest: unknown[]
  ): Promise<object>;
}
