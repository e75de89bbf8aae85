export const DEGREES_BEHIND: Record<string, number> = { '1/solution1': 1 };
