// Labelled sliders, switches, choices and buttons. Each but a button gives back its Setting.
import { element } from '../../debug/dom.ts';
import { SPEED_UP_LABELS, type SpeedUp } from '../../debug/speed-ups.ts';
import type { SpeedUps } from '../../engine/index.ts';
import { choiceSetting, flagSetting, numberSetting, type Range, type Setting } from './settings.ts';

/** After Back, a browser would fill it with what it remembers. But the address holds the value. */
export function inputOf(properties: Partial<HTMLInputElement>): HTMLInputElement {
  return element('input', { autocomplete: 'off', ...properties });
}

export class Controls {
  constructor(private readonly parent: HTMLElement) {}

  slider(key: string, label: string, initial: number, range: Range): Setting<number> {
    const setting = numberSetting(key, initial, range);
    return setting.watch(this.bareSlider(label, range, (value) => (setting.value = value)));
  }

  /** A slider for a value that is kept elsewhere. Returns a function that shows a value on it. */
  bareSlider(label: string, range: Range, use: (value: number) => void): (value: number) => void {
    const { min, max, step = 1 } = range;
    const input = inputOf({
      type: 'range',
      min: `${min}`,
      max: `${max}`,
      step: `${step}`,
    });
    const shown = element('b', { ariaHidden: 'true' });
    input.oninput = () => use(input.valueAsNumber);
    this.parent.append(
      element('label', { className: 'slider' }, element('span', {}, label), input, shown),
    );
    return (value) => {
      if (shown.textContent !== `${value}`) input.value = shown.textContent = `${value}`;
    };
  }

  toggle(key: string, label: string, initial: boolean): Setting<boolean> {
    const setting = flagSetting(key, initial);
    const input = inputOf({ type: 'checkbox' });
    input.onchange = () => (setting.value = input.checked);
    this.parent.append(element('label', { className: 'toggle' }, input, label));
    return setting.watch((value) => (input.checked = value));
  }

  /** `labels` names each value. */
  choice<T extends string>(
    key: string,
    label: string,
    initial: NoInfer<T>,
    labels: Record<T, string>,
  ): Setting<T> {
    const values = Object.keys(labels) as T[];
    const setting = choiceSetting(key, initial, values);
    const group = element('div', { className: 'choice', role: 'radiogroup', ariaLabel: label });
    group.append(element('span', {}, label));
    for (const value of values) {
      const input = inputOf({ type: 'radio', name: key });
      input.onchange = () => (setting.value = value);
      setting.watch((chosen) => (input.checked = chosen === value));
      group.append(element('label', {}, input, labels[value]));
    }
    this.parent.append(group);
    return setting;
  }

  /** A row of buttons, by their labels. */
  buttons(actions: Record<string, () => void>): void {
    const buttons = Object.entries(actions).map(([label, onclick]) =>
      element('button', { onclick }, label),
    );
    this.parent.append(element('div', { className: 'buttons' }, ...buttons));
  }

  /** A switch for each of these speed-ups of a renderer. */
  speedUps(speedUps: SpeedUps, names: readonly SpeedUp[]): void {
    for (const name of names) {
      this.toggle(name, SPEED_UP_LABELS[name], true).watch((on) => (speedUps[name] = on));
    }
  }
}
