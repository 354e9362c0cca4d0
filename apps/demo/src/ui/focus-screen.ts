/** For a control that is about to vanish, or has: the screen takes the focus, and a game there its keys. */
export function focusScreen(): void {
  document.querySelector<HTMLElement>('.screen')?.focus({ preventScroll: true })
}

/** Leaves the focus where it is, unless that is nowhere. */
export function catchFocus(): void {
  if (document.activeElement === document.body) focusScreen()
}
