// Runs before every script, with nothing but Node, and says in one line what is missing.

import { existsSync, readFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);
const { engines, devDependencies } = JSON.parse(readFileSync(new URL("package.json", root)));

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Reads a range of the form "^20.17 || >=24". */
function fitsNode(range) {
  const [major, minor] = process.versions.node.split(".").map(Number);
  return range.split("||").some((part) => {
    const [leastMajor, leastMinor = 0] = part.match(/\d+/g).map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.includes(">");
  });
}

if (!fitsNode(engines.node)) {
  stop(`Node ${process.versions.node} can't run the tools. Install Node ${engines.node}.`);
}
for (const name of Object.keys(devDependencies)) {
  if (!existsSync(new URL(`node_modules/${name}`, root))) {
    stop(`The tool ${name} is not installed. Run "npm ci --include=dev" first.`);
  }
}
