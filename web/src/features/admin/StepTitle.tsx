/** As a `ref`, it gives an element the focus when it appears. */
export const takeFocus = (element: HTMLElement | null) => element?.focus();

/** A step replaces the button that led to it, so its title takes the focus. */
export function StepTitle({ children }: { children: string }) {
  return (
    <h2 ref={takeFocus} tabIndex={-1}>
      {children}
    </h2>
  );
}
