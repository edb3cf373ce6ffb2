// For each line of each assignment, an edit of the coursework page that breaks it.

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: These strings are pieces of a script.

/** Each is [line, text, replacement]. */
export const BREAKS = {
  "odd-even": [
    ["O1", "alert(`Goodbye ${name}! You", "alert(`Goodbye! You"],
    ["O2", "I throw on the count of three.", "I throw now."],
    [
      "O3",
      "const left = drawNumber(CONFIG.minFingers, CONFIG.maxFingers,",
      "const left = drawNumber(1, 6,",
    ],
    ["O4", "left + right", "left * right"],
    ["O5", "call === parity ?", 'call === parity && call === "odd" ?'],
    ["O6", "call === parity ?", 'call === parity || call === "even" ?'],
    ["O7", "call === parity ?", 'call === parity && call === "even" ?'],
    ["O8", "call === parity ?", 'call === parity || call === "odd" ?'],
    ["O9", "which is an", "and that is an"],
    ["O10", "tally[round.outcome] += 1", "tally[round.outcome] = 1"],
    ["O11", '"Would you like', '"Good luck! Would you like'],
    ["O12", 'again === "yes"', 'again === "yes" && tally.win < 3'],
    ["O13", "Sorry? For example, type ${choices[0]}.", "Sorry?"],
    [
      "O14",
      "{ win: 0, loss: 0 };",
      "{ win: Number(localStorage.wins ?? 0), loss: 0 }; localStorage.wins = 1;",
    ],
  ],
  "pig-dice": [
    ["P1", "drawNumber(1, CONFIG.dieSides,", "drawNumber(1, CONFIG.dieSides - 1,"],
    ["P2", "this.die = drawNumber", "this.die ||= drawNumber"],
    ["P3", "this.turnTotal += this.die", "this.turnTotal = this.die"],
    [
      "P4",
      'this.endTurn();\n      return "bust";',
      'this.turn = 1 - this.turn;\n      return "bust";',
    ],
    ["P5", "player.totalScore += this.turnTotal", "player.totalScore = this.turnTotal"],
    ["P6", 'this.endTurn();\n    return "hold";', 'this.turn = 1 - this.turn;\n    return "hold";'],
    ["P7", ">= this.goal", "> this.goal"],
    [
      "P8",
      "player.totalScore += this.turnTotal",
      "for (const each of this.players) each.totalScore += this.turnTotal",
    ],
    ["P9", 'this.endTurn();\n      return "bust";', 'this.turnTotal = 0;\n      return "bust";'],
    ["P10", "if (!this.mayMove(seat))", "if (false)"],
    [
      "P11",
      'this.endTurn();\n    return "hold";',
      'if (this.turnTotal > 0) this.endTurn();\n    return "hold";',
    ],
  ],
  "space-battle": [
    [
      "S1",
      'console.log("%c%s", `color: ${colour}; background: midnightblue; padding: 2px`,',
      "console.log(",
    ],
    ["S2", '<button name="retreat">Retreat</button>', ""],
    ["S3", /(?<=\.| {2})attack(?=\()/g, "shoot"],
    ["S4", "CONFIG.shipName, CONFIG.hull,", "CONFIG.shipName, CONFIG.hull + 5,"],
    ["S5", "drawNumber(worstAim, bestAim, random) / 100", "0.7"],
    ["S6", "random() <= this.accuracy", "random() < this.accuracy"],
    ["S7", "if (!target.isDestroyed()) {", "if (true) {"],
    ["S8", "shots.push(...this.returnFire(target, random));", "random();"],
    ["S9", "if (!mission.canRetreat())", "if (false)"],
    ["S10", "You retreat to", "We flee, to"],
    ["S11", "You win!", "Victory!"],
    ["S12", "You lose.", "Defeat."],
  ],
};
