import type { KeyboardEvent } from "react";
import { text } from "messages:editor/shell";

interface Props<T extends string> {
  tabs: readonly T[];
  labels: Record<T, string>;
  selected: T;
  panelId: string;
  onSelect: (tab: T) => void;
}

/** A tab list with a roving tabindex: the arrow keys move within it. */
export function Tabs<T extends string>({ tabs, labels, selected, panelId, onSelect }: Props<T>) {
  function moveByKey(event: KeyboardEvent) {
    const at = tabs.indexOf(selected);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const button = event.currentTarget.querySelectorAll("button")[(to + tabs.length) % tabs.length];
    button?.focus();
    button?.click();
  }

  return (
    <div role="tablist" aria-label={text().sections} onKeyDown={moveByKey}>
      {tabs.map((tab) => (
        <button key={tab} role="tab" aria-selected={tab === selected} aria-controls={panelId} tabIndex={tab === selected ? 0 : -1} onClick={() => onSelect(tab)}>
          {labels[tab]}
        </button>
      ))}
    </div>
  );
}
