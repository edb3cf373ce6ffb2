// Turns a chosen file into the text of a web page, or says why it is none.

const MOST_BYTES = 2_000_000;

function findEncoding([first, second]: Uint8Array): string {
  // Without a byte order mark, UTF-16 shows in the empty half of its first character.
  if ((first === 0xff && second === 0xfe) || second === 0) {
    return "utf-16le";
  }
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}

function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(findEncoding(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export async function readPage(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) {
    throw new Error(`This file is ${(file.size / 1e6).toFixed(1)} MB, and the limit is 2 MB.`);
  }
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.startsWith("{\\rtf")) {
    throw new Error("This file is rich text, not a web page. Save it as plain text.");
  }
  if (text.includes("\0") || !/<(!doctype html|html|body|script)\b/i.test(text)) {
    throw new Error("This file is not a web page. Choose the game's index.html.");
  }
  return text;
}
