// npm run test:fast: every test that works from the source alone, with no browser and no build.

import config from "../../jest.config.js";

export default {
  ...config,
  rootDir: "../..",
  testPathIgnorePatterns: [
    ...config.testPathIgnorePatterns,
    "/scripts/tests/browsers/",
    "/committed.test.ts",
  ],
  globalSetup: undefined,
  globalTeardown: undefined,
};
