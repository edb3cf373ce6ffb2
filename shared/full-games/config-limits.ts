// Says which values in CONFIG can't work. Each check gives a list of problems, mostly empty.

export function describeBadValue(key: string, value: unknown, allowed: string): string[] {
  return [`CONFIG.${key} is ${JSON.stringify(value)}, but it must be ${allowed}.`];
}

export function checkCount(key: string, value: number, min: number, max: number): string[] {
  const fits = Number.isInteger(value) && value >= min && value <= max;
  return fits ? [] : describeBadValue(key, value, `a whole number from ${min} to ${max}`);
}
