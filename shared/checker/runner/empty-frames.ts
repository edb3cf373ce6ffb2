/** Takes from each frame in a piece of HTML the page that it would load. Its size stays. */
export function emptyFrames(html: string): string {
  return html.replace(/<i?frame\b(?:"[^"]*"|'[^']*'|[^>"'])*/gi, (tag) =>
    tag.replace(/([\s"'/])(src|srcdoc)(?=\s*=)/gi, "$1data-$2"),
  );
}
