// Stands in for what Safari lacks before 15.4 (<dialog>, :has() and dvh) and before 16 (container units).
// Only olderBrowsers.ts may import this file, and only dynamically.

import cssHasPseudo from "css-has-pseudo/browser";
import dialogPolyfill from "dialog-polyfill";

export function installFallbacks() {
  if (!CSS.supports("selector(:has(a))")) cssHasPseudo(document);
  if (!CSS.supports("height: 1dvh")) measureViewport();
  if (!CSS.supports("width: 1cqw")) measureContainers();
}

/** Gives an element a dialog's methods. The polyfill leaves out handing the focus back. */
export function registerDialog(dialog: HTMLDialogElement) {
  dialogPolyfill.registerDialog(dialog);
  const opener = document.activeElement as HTMLElement | null;
  dialog.addEventListener("close", () => opener?.focus());
}

/** On an iPhone, `vh` counts the part of the screen that is behind the toolbars. */
function measureViewport() {
  const { documentElement } = document;
  // `innerHeight` shrinks as the reader zooms in.
  const measure = () => documentElement.style.setProperty("--dvh", `${(innerHeight * (visualViewport?.scale ?? 1)) / 100}px`);
  measure();
  addEventListener("resize", measure);
}

/** Keeps `--cqw` and `--cqh` up to date on each element that the styles make a container. */
function measureContainers() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]).filter((rule) => rule instanceof CSSStyleRule);
  const typeOf = (rule: CSSStyleRule) => rule.style.getPropertyValue("--container-type").trim();
  const containers = rules.filter(typeOf);
  const observed = new Set<Element>();

  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const { style } = target as HTMLElement;
      style.setProperty("--cqw", `${contentRect.width / 100}px`);
      if (containers.some((rule) => typeOf(rule) === "size" && target.matches(rule.selectorText))) style.setProperty("--cqh", `${contentRect.height / 100}px`);
    }
  });

  new MutationObserver(() => {
    for (const element of observed) {
      if (element.isConnected) continue;
      observed.delete(element);
      sizes.unobserve(element);
    }
    for (const element of containers.flatMap((rule) => [...document.querySelectorAll(rule.selectorText)])) {
      if (observed.has(element)) continue;
      observed.add(element);
      sizes.observe(element);
    }
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });
}
