// Measures a dialog as a browser would wrap it.

export function countWrappedLines(message) {
  let lines = 0;
  for (const line of message.split("\n")) {
    let width = -1;
    lines++;
    for (const word of line.split(" ")) {
      const length = [...word].length;
      if (width >= 0 && width + 1 + length > 50) {
        lines++;
        width = -1;
      }
      width += 1 + length;
      lines += Math.floor((width - 1) / 50) * Number(width > 50);
    }
  }
  return lines;
}

export function listOversizeDialogs(dialogs) {
  return dialogs.filter(({ text }) => countWrappedLines(text) > 8 || text.includes("\t"));
}
