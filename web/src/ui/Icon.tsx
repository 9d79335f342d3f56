import type { KeyboardEventHandler } from "react";

const PATHS = {
  help: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M9.3 9.5a2.7 2.7 0 1 1 4.2 2.25c-.9.6-1.5 1-1.5 1.9M12 17v.01",
  settings: "M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  statistics: "M5 20v-8M12 20V4M19 20V9",
  menu: "M4 6h16M4 12h16M4 18h16",
  giveUp: "M6 21V4M6 5h12l-3 4 3 4H6",
  newGame: "M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5M12 8v8M8 12h8",
  boards: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  archive: "M7 5h10a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4M3 11h18M8 3v4M16 3v4",
  challenge: "M21 3L3 10l7 4 4 7zM10 14L21 3",
  groups: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-7 14-7 14 0M16 4.5a3.4 3.4 0 0 1 0 6M18.5 15c2 .8 3.5 2.5 3.5 5",
  race: "M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M12 13.5l2.5-3M9.5 2.5h5M12 2.5V6M17.5 8l1.5-1.5",
  lists: "M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01",
  pastGames: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 3",
  player: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-8 16-8 16 0",
  hint: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v6a3 3 0 0 0 3 3h8a3 3 0 0 0 3-3v-6",
  onward: "M10 7l5 5-5 5",
  close: "M6 6l12 12M18 6L6 18",
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, ...handlers }: { icon: IconName; label: string; onClick: () => void; onKeyDown?: KeyboardEventHandler }) {
  return (
    <button className="icon-button" aria-label={label} title={label} {...handlers}>
      <Icon name={icon} />
    </button>
  );
}
