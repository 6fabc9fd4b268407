// A part of a game that needs no page.
export const tally = { presses: 0 };
