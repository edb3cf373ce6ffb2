// Edits a page as a student would.

/** Each edit is [text or pattern, replacement]. One that changes nothing is a fault in the test. */
export function applyEdits(page, edits) {
  let result = page;
  for (const [before, after] of edits) {
    const edited = result.replace(before, () => after);
    if (edited === result) {
      throw new Error(`The page has no ${before}`);
    }
    result = edited;
  }
  return result;
}
