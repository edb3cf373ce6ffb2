export default {
  modulePathIgnorePatterns: ["<rootDir>/.stryker-tmp", "<rootDir>/dist"],
  testMatch: ["**/*.test.ts"],
  transform: { "\\.[jt]s$": ["@swc/jest", { jsc: { target: "es2022" } }] },
  // This one dependency is published only as an ES module.
  transformIgnorePatterns: ["node_modules/(?!ts-blank-space/out/)"],
  globalSetup: "./scripts/testing/set-up.ts",
  globalTeardown: "./scripts/testing/report-skips.ts",
  maxWorkers: "100%",
  // No test measures time. This only ends one that hangs.
  testTimeout: 180_000,
};
