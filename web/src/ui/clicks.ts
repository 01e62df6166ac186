/** The second click of a double click, or a later one. */
export const isRepeat = (event: MouseEvent) => event.detail > 1;

/** For a button that may appear under the pointer in the middle of a double click. */
export const onFirstClick = (action: () => void) => (event: MouseEvent) => {
  if (!isRepeat(event)) action();
};
