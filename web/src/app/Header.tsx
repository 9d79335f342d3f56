import { common, PRODUCT_NAME } from "../text/common";
import { clickWithoutFocus } from "../ui/focus";
import { IconButton } from "../ui/Icon";
import logo from "./logo.svg";

const TOOLS = ["help", "statistics", "settings", "menu"] as const;

export function Header({ onOpen }: { onOpen: (tool: (typeof TOOLS)[number]) => void }) {
  return (
    <header className="header">
      <img src={logo} alt="" width="24" height="24" />
      <h1>{PRODUCT_NAME}</h1>
      <div className="tools" onMouseDown={clickWithoutFocus}>
        {TOOLS.map((tool) => (
          <IconButton key={tool} icon={tool} label={common().titles[tool]} onClick={() => onOpen(tool)} />
        ))}
      </div>
    </header>
  );
}
