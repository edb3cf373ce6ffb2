// Opens a page in a hidden frame that can run scripts and do nothing else.

const TIME_LIMIT_MS = 10_000;

export function openInFrame(html: string): Promise<string> {
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.hidden = true;
  frame.srcdoc = html;
  const listening = new AbortController();
  return new Promise<string>((resolve, reject) => {
    function receive({ source, data }: MessageEvent): void {
      if (source === frame.contentWindow && typeof data === "string") {
        resolve(data);
      }
    }
    window.addEventListener("message", receive, { signal: listening.signal });
    setTimeout(
      () => reject(new Error("The page did not answer within 10 seconds.")),
      TIME_LIMIT_MS,
    );
    document.body.append(frame);
  }).finally(() => {
    listening.abort();
    frame.remove();
  });
}
