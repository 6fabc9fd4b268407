// pngjs ships a build for browsers, with the same interface but no types of its own.
declare module 'pngjs/browser.js' {
  export { PNG } from 'pngjs';
}
