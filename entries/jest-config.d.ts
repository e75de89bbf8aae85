import type { Config } from 'jest';

/** The Jest configuration that judges the attempts in the current practice folder. */
declare function createConfig(): Config;

export = createConfig;
