const PATHS = {
  help: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M9.3 9.5a2.7 2.7 0 1 1 4.2 2.25c-.9.6-1.5 1-1.5 1.9M12 17v.01",
  settings: "M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  plus: "M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5M12 8v8M8 12h8",
  close: "M6 6l12 12M18 6L6 18",
  enter: "M20 5v6a4 4 0 0 1-4 4H4m5-5l-5 5 5 5",
  backspace: "M9 5h10a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H9l-7-7zM12 9.5l5 5M17 9.5l-5 5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button className="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
