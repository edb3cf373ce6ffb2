export default {
  modulePathIgnorePatterns: ["<rootDir>/.stryker-tmp", "<rootDir>/dist"],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["/node_modules/", "/slow/", "/real-input/"],
  transform: { "\\.m?[jt]sx?$": "<rootDir>/scripts/testing/transform.js" },
  // These dependencies are published only as ES modules.
  transformIgnorePatterns: [
    "node_modules/(?!ts-blank-space/out/|marked/|@zip.js/|magic-string/|preact/)",
  ],
  // This one has no entry for require, which is how Jest asks.
  moduleNameMapper: { "^@zip.js/zip.js/(.*)": "<rootDir>/node_modules/@zip.js/zip.js/$1" },
  // The browsers that these tests need. The next two files act on any that is missing.
  globals: { browsers: ["chromium"] },
  globalSetup: "<rootDir>/scripts/testing/set-up.ts",
  globalTeardown: "<rootDir>/scripts/testing/report-skips.ts",
  // Looking a global up through Jest's sandbox is slow, and the solvers use these the most.
  sandboxInjectedGlobals: ["Math", "Array", "Object", "Number", "JSON"],
  setupFiles: ["<rootDir>/scripts/testing/load-outside.js"],
  maxWorkers: "100%",
  // No test measures time. This only ends one that hangs.
  testTimeout: 180_000,
};
