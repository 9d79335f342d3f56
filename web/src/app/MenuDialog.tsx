import { text } from "../text";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

const ITEMS = ["newGame", "archive", "challenge", "pastGames", "player"] as const;

export type MenuItem = (typeof ITEMS)[number];

export function MenuDialog({ onChoose, onClose }: { onChoose: (item: MenuItem) => void; onClose: () => void }) {
  return (
    <Dialog title={text.menu.label} onClose={onClose}>
      <ul className="list menu">
        {ITEMS.map((item) => (
          <li key={item}>
            <button onClick={() => onChoose(item)}>
              <Icon name={item} />
              {text[item].label}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
