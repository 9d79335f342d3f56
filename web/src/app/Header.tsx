import type { ReactNode } from "react";
import { common, PRODUCT_NAME } from "../text/common";
import { clickWithoutFocus } from "../ui/focus";
import { IconButton } from "../ui/Icon";
import logo from "./logo.svg";

const TOOLS = ["help", "statistics", "settings", "menu"] as const;

interface Props {
  onOpen: (tool: (typeof TOOLS)[number]) => void;
  children: ReactNode;
}

export function Header({ onOpen, children }: Props) {
  return (
    <header className="header">
      <div className="brand">
        <img src={logo} alt="" width="24" height="24" />
        <h1>{PRODUCT_NAME}</h1>
      </div>
      <div className="tools" onMouseDown={clickWithoutFocus}>
        {TOOLS.map((tool) => (
          <IconButton key={tool} icon={tool} label={common().titles[tool]} onClick={() => onOpen(tool)} />
        ))}
      </div>
      {children}
    </header>
  );
}
