// The address at which a browser finds a file.

import { pathToFileURL } from "node:url";

/** Under WSL the browser runs on Windows, which reaches Linux's files by other names. */
export function findAddress(path: string, wslName = process.env.WSL_DISTRO_NAME): string {
  const { href, pathname } = pathToFileURL(path);
  if (!wslName) {
    return href;
  }
  const [, drive, rest] = /^\/mnt\/([a-z])(\/.*)/.exec(pathname) ?? [];
  return drive
    ? `file:///${drive.toUpperCase()}:${rest}`
    : `file://wsl.localhost/${encodeURIComponent(wslName)}${pathname}`;
}
