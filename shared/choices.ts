// Checking an answer

/** Finds the choice that was typed, whole or as its first letter. Gives null if there is none. */
export function findChoice<T extends string>(typed: string, choices: readonly T[]): T | null {
  const answer = typed.trim().toLowerCase();
  for (const choice of choices) {
    if (answer === choice || answer === choice[0]) {
      return choice;
    }
  }
  return null;
}
