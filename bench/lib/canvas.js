// Canvases, for the contestants that make their own.
export const createCanvas = ({ width, height }) =>
  Object.assign(document.createElement('canvas'), { width, height });
