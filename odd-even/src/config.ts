// The values you can change. Save the file and reload the page to try them.

export const CONFIG = {
  author: "", // Your name, shown under the title.
  minFingers: 1, // The fewest fingers that a hand can show.
  maxFingers: 4, // The most.
};
