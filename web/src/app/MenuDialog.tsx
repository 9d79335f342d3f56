import { allowsPlayerLists } from "../lib/playerLists";
import { common } from "../text/common";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

const ITEMS = ["newGame", "giveUp", "boards", "archive", "groups", "race", "challenge", "lists", "pastGames", "player"] as const;

export type MenuItem = (typeof ITEMS)[number];

interface Props {
  canGiveUp: boolean;
  onChoose: (item: MenuItem) => void;
  onClose: () => void;
}

export function MenuDialog({ canGiveUp, onChoose, onClose }: Props) {
  const items = ITEMS.filter((item) => (item !== "giveUp" || canGiveUp) && (item !== "lists" || allowsPlayerLists));
  return (
    <Dialog title={common().titles.menu} onClose={onClose}>
      <ul className="list menu">
        {items.map((item) => (
          <li key={item}>
            <button onClick={() => onChoose(item)}>
              <Icon name={item} />
              {common().titles[item]}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
