// The few colours of the art's palette that the code draws with.

export const COLORS = {
  ink: '#1f1a2e',
  paper: '#fff8e7',
  sand: '#ddb97c',
  brown: '#63402f',
  gold: '#f7cf55',
  red: '#a83c3f',
  pink: '#e584a5',
  grey: '#7f7b91',
};
