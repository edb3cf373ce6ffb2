// Programs that a test file starts, and that end with it.

import { spawn } from "node:child_process";
import { once } from "node:events";

const running = [];

export function startProgram(command, args, options = {}) {
  const program = spawn(command, args, {
    stdio: "ignore",
    detached: process.platform !== "win32",
    ...options,
  });
  running.push(program);
  return program;
}

/** Ends each program with its children, the latest first. */
export async function stopPrograms() {
  for (const program of running.splice(0).reverse()) {
    if (program.exitCode === null && program.signalCode === null) {
      process.kill(process.platform === "win32" ? program.pid : -program.pid);
      await once(program, "exit");
    }
  }
}

/** Starts a screen with a window manager, and gives the environment that reaches it. */
export async function startScreen() {
  const args = ["-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"];
  const [number] = await once(
    startProgram("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] }).stdout,
    "data",
  );
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}` };
  await once(
    startProgram("openbox", ["--startup", "echo ready"], {
      env,
      stdio: ["ignore", "pipe", "ignore"],
    }).stdout,
    "data",
  );
  return env;
}
