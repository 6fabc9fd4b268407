// The one form of picture that this folder works on. An ImageData is one, and so is a decoded PNG.

/** Rows from the top, four bytes a pixel: red, green, blue, alpha. Not premultiplied. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}
