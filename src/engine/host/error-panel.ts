// Puts an error on the page, where it is seen without opening the console.

const PANEL_ID = 'error-panel';
const PANEL_STYLE = `
  position: fixed; inset: auto 16px 16px; z-index: 20000; max-width: 720px; max-height: 60%;
  margin: auto; padding: 16px 20px; overflow: auto; border: 3px solid #d9654b;
  background: #1f1a2e; color: #fff8e7; font: 16px/1.5 ui-monospace, Consolas, monospace;
  white-space: pre-wrap; overflow-wrap: anywhere;`;

/** Shows an error over the game, in place of any earlier one, until it is closed or cleared. */
export function showError(error: unknown): void {
  clearError();
  const panel = document.createElement('div');
  panel.id = PANEL_ID;
  panel.setAttribute('role', 'alert');
  panel.style.cssText = PANEL_STYLE;
  panel.textContent = error instanceof Error ? error.message : String(error);
  const close = Object.assign(document.createElement('input'), { type: 'button', value: 'Close' });
  close.style.cssText = 'float: right; margin-left: 16px; font: inherit';
  close.onclick = clearError;
  panel.prepend(close);
  document.body.append(panel);
}

/** Takes away what `showError` put on the page. */
export function clearError(): void {
  document.getElementById(PANEL_ID)?.remove();
}

/** From now on, exceptions that nobody catches are shown on the page as well as in the console. */
export function showUncaughtErrors(): void {
  addEventListener('error', onUncaught);
  addEventListener('unhandledrejection', onUncaught);
}

function onUncaught(event: ErrorEvent | PromiseRejectionEvent): void {
  const error: unknown = 'reason' in event ? event.reason : event.error;
  // The browser's own notices, and other sites' scripts, come with no error object.
  if (error === null || error === undefined) return;
  const advice = "The browser's console (F12) shows the line. Reload the page to start again.";
  showError(`${String(error)}${placeOf(error)}\n\n${advice}`);
}

/** Only the file: line numbers in a stack count the compiled code, not the TypeScript. */
function placeOf(error: unknown): string {
  const file = error instanceof Error ? error.stack?.match(/\bsrc\/[\w/.-]+\.ts/)?.[0] : undefined;
  return file ? `\nin ${file}` : '';
}
