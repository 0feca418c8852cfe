/** For a step's main button: if the last step's button had the keyboard and took it away with it, this one gets it. */
export function catchFocus(button: HTMLElement): void {
  // A held key would otherwise run through step after step.
  button.addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
  );
  queueMicrotask(() => {
    if (document.activeElement === document.body) button.focus({ preventScroll: true });
  });
}
