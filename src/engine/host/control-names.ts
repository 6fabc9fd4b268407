// Every name that a control can have, so that a misspelt one is refused and not just dead.

/** In the order of the browser's standard mapping, named as on an Xbox pad. */
export const PAD_BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ');

const WAYS = 'Left Right Up Down';
/** Keys that few keyboards have, and the number pad's signs. */
const RARE_KEY = /^(Numpad|Intl|Media|Audio|Browser|Launch)[A-Z][a-z]|^(F|Lang)\d+$|Convert$|^Kana/;

/** Each of the starts with each of the ends. */
const join = (starts: string, ends: string): string[] =>
  starts.split(' ').flatMap((start) => ends.split(' ').map((end) => start + end));

function allNames(): string[] {
  const pads = (name: string): string => join(name, ' 1 2 3 4').join(' ');
  return [
    ...join('Key', [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].join(' ')),
    ...join('Digit Numpad', [...'0123456789'].join(' ')),
    ...join(`Arrow Touch TouchAim ${pads('Stick Aim')}`, WAYS),
    ...join('Shift Control Alt Meta Bracket', 'Left Right'),
    ...join(pads('Pad'), PAD_BUTTONS.join(' ')),
    ...`Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown Pause Minus Equal
      Comma Period Slash Backslash Semicolon Quote Backquote CapsLock NumLock ScrollLock
      PrintScreen ContextMenu Pointer PointerRight Tap Touch TouchAim`.split(/\s+/),
  ];
}

/** Throws for the first name that no control has, and suggests the right one. */
export function checkControlNames(given: readonly string[]): void {
  const names = allNames();
  const mistake = given.find((name) => !names.includes(name) && !RARE_KEY.test(name));
  if (mistake === undefined) return;
  const typed = mistake.toLowerCase();
  const word = { ' ': 'space', ctrl: 'control', return: 'enter' }[typed] ?? typed;
  const spellings = ['', 'key', 'digit', 'arrow'].map((start) => start + word);
  const meant =
    names.find((name) => spellings.includes(name.toLowerCase())) ??
    names.find((name) => name.toLowerCase().startsWith(word));
  const remedy = meant ? `Write '${meant}'.` : "Write 'KeyW', 'Digit1', 'Space', 'PadA' and so on.";
  throw new Error(`No control is named '${mistake}'. ${remedy}`);
}
