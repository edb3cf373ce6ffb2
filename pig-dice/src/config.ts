// The values you can change. Save the file and reload the page to try them.

export const CONFIG = {
  author: "", // Your name, shown under the title.
  player1: "Player 1",
  player2: "Player 2",
  goal: 100, // The total score that wins.
  dieSides: 6, // A roll is a number from 1 to this.
};
