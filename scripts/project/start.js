// Readies Node for a script in TypeScript: node --import ./scripts/project/start.js SCRIPT

import "./check-set-up.js";

await import("tsx");
