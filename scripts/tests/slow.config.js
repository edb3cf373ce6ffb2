// npm run test:slow: the tests that take too long for npm test.

import config from "../../jest.config.js";

export default {
  ...config,
  rootDir: "../..",
  testMatch: ["<rootDir>/scripts/tests/slow/*.test.ts"],
  testPathIgnorePatterns: [],
  // Real clicks and keys keep their pace only while no other test wants the processor.
  maxWorkers: 1,
  globals: {
    browsers: ["chromium", "firefox", "Firefox 115", "geckodriver", "WebKitWebDriver", "xdotool"],
  },
};
