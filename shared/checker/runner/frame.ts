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

/**
 * Chromium runs a sandbox in another process, and tells it its size only some time later. So each
 * page has a frame inside a lasting one, this host, where it has its size from its first line.
 * A page with no doctype comes as a blob, because a srcdoc is never in quirks mode. The first
 * thing that it sends is its runner's port, and nothing else that it sends is passed on.
 */
const HOST = `<!doctype html><html lang="en"><title>The game</title><body><script>
let frame;
onmessage = async ({ source, data, ports }) => {
  if (source === parent) {
    while (innerWidth === 0 && performance.now() < 1000) {
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    document.body.replaceChildren();
    frame = data && document.createElement("iframe");
    if (frame) {
      frame.title = "The student's page";
      frame.style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0; background: white";
      if (data.startsWith("<!doctype")) {
        frame.srcdoc = data;
      } else {
        frame.src = URL.createObjectURL(new Blob([data], { type: "text/html;charset=utf-8" }));
      }
      // Until its frame is laid out, Firefox gives a page no styles.
      document.body.appendChild(frame).getBoundingClientRect();
    }
  } else if (frame && source === frame.contentWindow) {
    URL.revokeObjectURL(frame.src);
    frame = null;
    parent.postMessage("", "*", ports);
  }
};
</script>`;

/** Without allow-forms a form would send no submit event. The page's policy stops the sending. */
export function addHost(parent: Element, html: string, rights = ""): HTMLIFrameElement {
  const host = document.createElement("iframe");
  host.setAttribute("sandbox", `allow-scripts allow-forms ${rights}`);
  host.srcdoc = HOST;
  host.addEventListener("load", () => host.contentWindow?.postMessage(html, "*"), { once: true });
  return parent.appendChild(host);
}

/** Passes on what the runner in the host says, until the signal. Gives the way to answer it. */
export function listenTo(
  host: HTMLIFrameElement,
  hear: (text: string) => void,
  signal: AbortSignal,
) {
  const line = new Promise<MessagePort>((resolve) => {
    function connect({ source, ports: [port] }: MessageEvent): void {
      if (source === host.contentWindow && port) {
        port.onmessage = ({ data }) => hear(String(data));
        signal.addEventListener("abort", () => port.close());
        resolve(port);
      }
    }
    window.addEventListener("message", connect, { signal });
  });
  return (text: string) => line.then((port) => port.postMessage(text));
}

const idleHosts: HTMLIFrameElement[] = [];

/** A sandbox's process may have hung, and it ends only with the last of its frames. */
export function dropIdleHosts(): void {
  for (const host of idleHosts.splice(0)) {
    host.remove();
  }
}

/** A frame that is not laid out can't tell what shows in it, so these lie off the screen. */
function sendToHost(html: string): HTMLIFrameElement {
  const idle = idleHosts.pop();
  idle?.contentWindow?.postMessage(html, "*");
  const host = idle ?? addHost(document.body, html);
  host.style.cssText =
    "position: fixed; top: 0; left: -2000px; width: 1280px; height: 800px; border: 0";
  host.setAttribute("aria-hidden", "true");
  host.tabIndex = -1;
  return host;
}

function runInFrame(html: string, signal?: AbortSignal): Promise<string | null> {
  const host = sendToHost(html);
  const listening = new AbortController();
  let timer = 0;
  return new Promise<string | null>((resolve) => {
    function receive(text: string): void {
      host.contentWindow?.postMessage("", "*");
      idleHosts.push(host);
      resolve(text);
    }
    function giveUp(): void {
      host.remove();
      dropIdleHosts();
      resolve(null);
    }
    listenTo(host, receive, listening.signal);
    signal?.addEventListener("abort", giveUp, { signal: listening.signal });
    timer = window.setTimeout(giveUp, TIME_LIMIT_MS);
  }).finally(() => {
    window.clearTimeout(timer);
    listening.abort();
  });
}

export const openInFrame = takeTurns([runInFrame, runInFrame, runInFrame]);
