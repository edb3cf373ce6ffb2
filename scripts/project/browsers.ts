// Finds an installed browser or driver for the tests and the benchmark. Nothing is downloaded.

import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const BROWSERS = {
  chromium: {
    setting: "CHROME_PATH",
    commands: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
      "chrome",
      "microsoft-edge",
      "msedge",
    ],
    places: [
      "Google/Chrome/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
      "Chromium/Application/chrome.exe",
      "Google Chrome.app/Contents/MacOS/Google Chrome",
      "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
      "Chromium.app/Contents/MacOS/Chromium",
    ],
    advice: "Install Chrome, Edge or Chromium (Debian: apt install chromium)",
  },
  firefox: {
    setting: "FIREFOX_PATH",
    commands: ["firefox-esr", "firefox"],
    places: ["Mozilla Firefox/firefox.exe", "Firefox.app/Contents/MacOS/firefox"],
    advice: "Install Firefox (Debian: apt install firefox-esr)",
  },
  "Firefox 115": {
    setting: "OLD_FIREFOX_PATH",
    commands: [],
    places: [],
    advice: "Install conda-forge's firefox=115",
  },
  geckodriver: {
    setting: "GECKODRIVER_PATH",
    commands: ["geckodriver"],
    places: [],
    advice: "Install it to drive Firefox (conda-forge: geckodriver)",
  },
  WebKitWebDriver: {
    setting: "WEBKIT_DRIVER_PATH",
    commands: ["WebKitWebDriver"],
    places: [],
    advice: "Install WebKit's driver (Debian: apt install webkit2gtk-driver xvfb openbox)",
  },
  xdotool: {
    setting: "XDOTOOL_PATH",
    commands: ["xdotool"],
    places: [],
    advice: "Install it for tests in a real window (Debian: apt install xdotool xvfb openbox)",
  },
};

export type BrowserName = keyof typeof BROWSERS;

/** This list replaces Playwright's own, so all but its first row come from there. */
const FEATURES_OFF = [
  // Each new window would spend a second on its address bar, which nobody sees.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  // Background traffic, and Edge's sign-in.
  "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,LensOverlay",
  "msForceBrowserSignIn,msEdgeUpdateLaunchServicesPreferredVersion",
  // These get in the way of a driver.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding",
];

export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  `--disable-features=${FEATURES_OFF}`,
];

function joinAll(folders: (string | undefined)[], names: string[]): string[] {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
}

/** Each one that is installed, the likeliest first. One that the setting names is the only one. */
export function listBrowsers(name: BrowserName, env = process.env): string[] {
  const { setting, commands, places } = BROWSERS[name];
  const programs = commands.flatMap((command) => [command, `${command}.exe`]);
  const windowsFolders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  const macFolders = ["/Applications", join(homedir(), "Applications")];
  const usual = [
    ...joinAll((env.PATH ?? "").split(delimiter), programs),
    ...joinAll([...windowsFolders, ...macFolders], places),
  ];
  const paths = (env[setting] ? [env[setting]] : usual).filter((path) => existsSync(path));
  // On many systems /bin is a link to /usr/bin.
  const real = paths.map((path) => realpathSync(path));
  return paths.filter((_, at) => real.indexOf(real[at] as string) === at);
}

export function findBrowser(name: BrowserName, env = process.env): string | undefined {
  return listBrowsers(name, env)[0];
}

export function explainMissing(name: BrowserName): string {
  const { advice, setting } = BROWSERS[name];
  return `No ${name} was found. ${advice}, or set ${setting} to its program file.`;
}
