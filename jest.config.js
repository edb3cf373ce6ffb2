export default {
  roots: ["odd-even", "pig-dice", "space-battle", "shared", "scripts"],
  testMatch: ["**/*.test.ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022" } }] },
  globalSetup: "./scripts/testing/set-up.ts",
  globalTeardown: "./scripts/testing/report-skips.ts",
  // No test measures time. This only ends one that hangs.
  testTimeout: 180_000,
};
