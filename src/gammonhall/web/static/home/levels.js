/** The bots' levels, from 1 up. */
export const LEVELS = ["Beginner", "Casual", "Steady", "Strong", "Master"].map((name, at) => `Bot ${at + 1}: ${name}`);
