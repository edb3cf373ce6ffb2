// npm run test:slow: the tests that take too long for npm test.

import { fileURLToPath } from "node:url";
import config from "../../jest.config.js";

const rootDir = fileURLToPath(new URL("../..", import.meta.url));
const { maxWorkers, testTimeout, globalSetup, globalTeardown, ...common } = config;
const browsers = [
  "chromium",
  "firefox",
  "Firefox 115",
  "geckodriver",
  "WebKitWebDriver",
  "xdotool",
];
const project = { ...common, rootDir, testPathIgnorePatterns: ["/node_modules/"] };

export default {
  rootDir,
  maxWorkers,
  testTimeout,
  projects: [
    {
      ...project,
      testMatch: ["**/slow/*.test.ts"],
      globals: { browsers },
      globalSetup,
      globalTeardown,
    },
    {
      ...project,
      testMatch: ["**/real-input/*.test.ts"],
      runner: "<rootDir>/scripts/testing/run-alone.js",
    },
  ],
};
