import type { Game } from "../api/types";
import logo from "../logo.svg";
import { text } from "../text";
import { IconButton } from "./Icon";
import { clickWithoutFocus } from "./usePhysicalKeys";

interface Props {
  game: Game | null;
  onHelp: () => void;
  onSettings: () => void;
  onNewGame: () => void;
}

export function Header({ game, onHelp, onSettings, onNewGame }: Props) {
  return (
    <header className="header">
      <img src={logo} alt="" width="24" height="24" />
      <h1>{text.name}</h1>
      {game && game.difficulty !== "normal" && <span className="badge">{text.settings.difficulties[game.difficulty]}</span>}
      <div className="tools" onMouseDown={clickWithoutFocus}>
        <IconButton icon="help" label={text.help.label} onClick={onHelp} />
        <IconButton icon="settings" label={text.settings.label} onClick={onSettings} />
        <IconButton icon="plus" label={text.newGame.label} onClick={onNewGame} />
      </div>
    </header>
  );
}
