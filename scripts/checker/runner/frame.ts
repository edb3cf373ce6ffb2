// Opens a document in a frame that can run scripts and do nothing else.

/** Gives the text that the runner sends back, or null if none comes in time. */
export type Sandbox = (html: string, signal?: AbortSignal) => Promise<string | null>;

export const TIME_LIMIT_MS = 10_000;

/** Lets only so many visits run at once, so that each one's time limit is its own. */
export function takeTurns(lanes: Sandbox[]): Sandbox {
  const queues: Promise<unknown>[] = [];
  let count = 0;
  return (html, signal) => {
    const lane = count++ % lanes.length;
    const result = Promise.resolve(queues[lane]).then(() =>
      signal?.aborted ? null : (lanes[lane] as Sandbox)(html, signal),
    );
    queues[lane] = result;
    return result;
  };
}

function makeFrame(html: string): HTMLIFrameElement {
  const frame = document.createElement("iframe");
  // Without allow-forms a form would send no submit event. The page's policy stops the sending.
  frame.setAttribute("sandbox", "allow-scripts allow-forms");
  frame.setAttribute("aria-hidden", "true");
  frame.tabIndex = -1;
  // A frame that is not laid out can't tell what shows in it, so this one lies off the screen.
  frame.style.cssText = "position: fixed; top: 0; left: -2000px; width: 1280px; height: 800px";
  frame.srcdoc = html;
  return frame;
}

/** Chromium ends the frames' process with its last frame, so an empty one saves starting another. */
let keeper: HTMLIFrameElement | undefined;

function runInFrame(html: string, signal?: AbortSignal): Promise<string | null> {
  keeper ??= document.body.appendChild(makeFrame(""));
  const frame = makeFrame(html);
  const listening = new AbortController();
  let timer = 0;
  return new Promise<string | null>((resolve) => {
    function receive({ source, data }: MessageEvent): void {
      if (source === frame.contentWindow && typeof data === "string") {
        resolve(data);
      }
    }
    function giveUp(): void {
      // The process may have hung, so it is let go.
      keeper?.remove();
      keeper = undefined;
      resolve(null);
    }
    window.addEventListener("message", receive, { signal: listening.signal });
    signal?.addEventListener("abort", giveUp, { signal: listening.signal });
    timer = window.setTimeout(giveUp, TIME_LIMIT_MS);
    document.body.append(frame);
  }).finally(() => {
    window.clearTimeout(timer);
    listening.abort();
    frame.remove();
  });
}

export const openInFrame = takeTurns([runInFrame, runInFrame, runInFrame]);
