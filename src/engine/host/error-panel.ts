// Puts an error on the page, where it is seen without opening the console.
import { outageIn } from './network.ts';

const PANEL_ID = 'error-panel';
const PANEL_STYLE = `
  position: fixed; inset: auto 16px 16px; z-index: 20000; max-width: 720px; max-height: 60%;
  margin: auto; padding: 16px 20px; overflow: auto; border: 3px solid #d9654b;
  background: #1f1a2e; color: #fff8e7; font: 16px/1.5 ui-monospace, Consolas, monospace;
  white-space: pre-wrap; overflow-wrap: anywhere;`;

/** Presses the Retry button that is on show, where that loses nothing. */
let retryWhenOnline: (() => void) | undefined;

/**
 * Shows an error over the game, in place of any earlier one, until it is closed or cleared. If the
 * network was at fault, the panel has a Retry button. That calls `retry`, or else reloads the page.
 */
export function showError(error: unknown, retry?: () => void): void {
  showPanel(error instanceof Error ? error.message : String(error), error, retry);
}

function showPanel(message: string, error: unknown, retry?: () => void, thrownAt = ''): void {
  clearError();
  const panel = document.createElement('div');
  panel.id = PANEL_ID;
  panel.setAttribute('role', 'alert');
  panel.style.cssText = PANEL_STYLE;
  const close = button('Close', clearError);
  panel.append(close, message);
  document.body.append(panel);

  const outage = outageIn(error);
  if (!outage) return addPlace(panel, error, thrownAt);
  if (retry && !outage.needsReload) {
    retryWhenOnline = () => {
      clearError();
      retry();
    };
    addEventListener('online', retryWhenOnline);
  }
  close.after(button('Retry', retryWhenOnline ?? (() => location.reload())));
}

function button(value: string, onclick: () => void): HTMLInputElement {
  const input = Object.assign(document.createElement('input'), { type: 'button', value, onclick });
  input.style.cssText = 'float: right; margin-left: 16px; padding: 8px 12px; font: inherit';
  return input;
}

/**
 * A stack counts the lines of the compiled code. Only the dev server knows those of the source:
 * see tools/plugin/error-places.ts.
 */
function addPlace(panel: HTMLElement, error: unknown, thrownAt: string): void {
  const hot = import.meta.hot;
  if (!hot || !(error instanceof Error)) return;
  const asked = `${error.stack}\n${thrownAt}`;
  const onAnswer = ({ stack, place }: { stack: string; place: string }): void => {
    if (stack !== asked) return;
    hot.off('pivot2d:place', onAnswer);
    if (place) panel.append(`\n\n${place}`);
  };
  hot.on('pivot2d:place', onAnswer);
  hot.send('pivot2d:find-place', { stack: asked, name: error.name });
}

/** Takes away what `showError` put on the page. */
export function clearError(): void {
  document.getElementById(PANEL_ID)?.remove();
  if (retryWhenOnline) removeEventListener('online', retryWhenOnline);
  retryWhenOnline = undefined;
}

/** From now on, exceptions that nobody catches are shown on the page as well as in the console. */
export function showUncaughtErrors(): void {
  // Chromium keeps only 10 calls of a stack, which may not reach from the engine to the game.
  Object.assign(Error, { stackTraceLimit: 100 });
  addEventListener('error', onUncaught);
  addEventListener('unhandledrejection', onUncaught);
}

function onUncaught(event: ErrorEvent | PromiseRejectionEvent): void {
  const error: unknown = 'reason' in event ? event.reason : event.error;
  // The browser's own notices, and other sites' scripts, come with no error object.
  if (error === null || error === undefined) return;
  // Something that was awaited has been cancelled on purpose, such as a dialogue that was closed.
  if (error instanceof Error && error.name === 'AbortError') return event.preventDefault();
  const advice = "\n\nThe browser's console (F12) has more. Reload the page to start again.";
  // The error for a misspelt import has no calls in its stack, but its event has the place.
  const thrownAt = 'filename' in event ? `${event.filename}:${event.lineno}:${event.colno}` : '';
  showPanel(String(error) + (outageIn(error) ? '' : advice), error, undefined, thrownAt);
}
