// Checking an answer

/** Gives the choice that was typed, whole or as its first letter, or else null. */
export function findChoice<T extends string>(typed: string, choices: readonly T[]): T | null {
  const answer = typed.trim().toLowerCase();
  return choices.find((choice) => answer === choice || answer === choice[0]) || null;
}
