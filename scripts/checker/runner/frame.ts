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

// Without allow-forms a form would send no submit event. The page's policy stops the sending.
// A frame that is not laid out can't tell what shows in it, so this one lies off the screen.
const FRAME = `<iframe sandbox="allow-scripts allow-forms" aria-hidden="true" tabindex="-1"
  style="position: fixed; top: 0; left: -2000px; width: 1280px; height: 800px"></iframe>`;

/**
 * Chromium runs a sandbox in another process, and tells it its size only some time later. So each
 * visit has a frame inside a lasting one, this host, where it has its size from its first line.
 */
const HOST = `<!doctype html><template>${FRAME}</template><body><script>
let frame;
onmessage = ({ source, data }) => {
  if (source === parent) {
    frame = document.querySelector("template").content.firstChild.cloneNode();
    frame.srcdoc = data;
    document.body.append(frame);
  } else if (source === frame.contentWindow && typeof data === "string") {
    frame.remove();
    parent.postMessage(data, "*");
  }
};
</script>`;

const idleHosts: HTMLIFrameElement[] = [];

function sendToHost(html: string): HTMLIFrameElement {
  const idle = idleHosts.pop();
  if (idle) {
    idle.contentWindow?.postMessage(html, "*");
    return idle;
  }
  const host = document.createRange().createContextualFragment(FRAME)
    .firstChild as HTMLIFrameElement;
  host.srcdoc = HOST;
  host.addEventListener("load", () => host.contentWindow?.postMessage(html, "*"), { once: true });
  return document.body.appendChild(host);
}

function runInFrame(html: string, signal?: AbortSignal): Promise<string | null> {
  const host = sendToHost(html);
  const listening = new AbortController();
  let timer = 0;
  return new Promise<string | null>((resolve) => {
    function receive({ source, data }: MessageEvent): void {
      if (source === host.contentWindow) {
        idleHosts.push(host);
        resolve(data);
      }
    }
    function giveUp(): void {
      // The process may have hung, and it ends only with the last of its frames.
      for (const each of [host, ...idleHosts.splice(0)]) {
        each.remove();
      }
      resolve(null);
    }
    window.addEventListener("message", receive, { signal: listening.signal });
    signal?.addEventListener("abort", giveUp, { signal: listening.signal });
    timer = window.setTimeout(giveUp, TIME_LIMIT_MS);
  }).finally(() => {
    window.clearTimeout(timer);
    listening.abort();
  });
}

export const openInFrame = takeTurns([runInFrame, runInFrame, runInFrame]);
