import { clickWithoutFocus } from "@fivesix/react";
import type { CSSProperties, ReactNode } from "react";
import { siteLogo } from "../lib/site";
import { common, PRODUCT_NAME } from "../text/common";
import { IconButton } from "../ui/Icon";
import logo from "./logo.svg";

const TOOLS = ["help", "statistics", "settings", "menu"] as const;

/** A name of up to this many letters fits the smallest phone at its full size. */
const SHORT_NAME = 7;

interface Props {
  onOpen: (tool: (typeof TOOLS)[number]) => void;
  children: ReactNode;
}

export function Header({ onOpen, children }: Props) {
  return (
    <header className="header">
      <div className="brand">
        <img src={siteLogo ?? logo} alt="" height="24" />
        <h1 dir="auto" className={PRODUCT_NAME.length > SHORT_NAME ? "long" : undefined} style={{ "--letters": PRODUCT_NAME.length } as CSSProperties}>
          {PRODUCT_NAME}
        </h1>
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
