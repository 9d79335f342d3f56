import type { Game, Sense } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { isPlayerList } from "../../lib/playerLists";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useQuery } from "../../ui/serverState";
import { ReportButton } from "../game/ReportButton";
import { text } from "messages:game/meaning";
import "./meaning.css";

/** The word in capitals, as on the board, but with its accents. */
function spelt({ secret, history, spelling }: Game) {
  const onBoard = secret ?? history.slice(-1)[0]?.guess ?? "";
  if (!spelling || spelling === onBoard.toLowerCase()) return onBoard;
  // Upper case would turn ß into SS.
  return spelling.replace(/[^ß]/g, (letter) => letter.toLocaleUpperCase(onBoard.includes("İ") ? "tr" : "en"));
}

/** A finished game's word with its first sense, which opens all of them. Until a sense is known, the word stands alone. */
export function Meaning({ game }: { game: Game }) {
  const { value, errorMessage } = useQuery(["definition", game.id], (call) => client.defineSecret({ id: game.id }, call), { isStatic: true });
  const [open, setOpen] = useState(false);
  const word = spelt(game);
  const first = value?.senses[0];

  if (!first) {
    return (
      <div className="meaning">
        <p className="word-alone">
          {text().wordWas} <b dir="auto" translate="no">{word}</b>
          {errorMessage && <small>{text().notLoaded}</small>}
        </p>
        {value && game.secret_from !== "anything" && !isPlayerList(game.language) && <ReportButton language={game.language} word={value.word} reason="unfit" />}
      </div>
    );
  }

  return (
    <div className="meaning">
      <button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="gloss" dir="auto">
          <b translate="no">{word}</b> {first.text}
        </span>{" "}
        <span className="more">
          {text().label}
          <Icon name="onward" />
        </span>
      </button>
      {open && (
        <Dialog title={word} onClose={() => setOpen(false)}>
          {/* Nothing else below the title takes the focus, so without this a keyboard could not scroll the list. */}
          <ol className="senses" aria-label={text().label} tabIndex={0}>
            {value.senses.map((sense, index) => (
              <SenseItem key={index} {...sense} />
            ))}
          </ol>
          {value.source && <p className="hint">{text().source(value.source)}</p>}
          <div className="report-words">
            <ReportButton language={game.language} word={value.word} reason="wrong_meaning" />
            <ReportButton language={game.language} word={value.word} reason="unfit" />
          </div>
        </Dialog>
      )}
    </div>
  );
}

function SenseItem({ part_of_speech, text: meaning }: Sense) {
  const translated = Object.entries(text().partsOfSpeech).find(([english]) => english === part_of_speech)?.[1];
  return (
    <li>
      {part_of_speech && <i className="hint">{translated ?? part_of_speech}</i>}
      <p dir="auto">{meaning}</p>
    </li>
  );
}
