import { useState } from "react";
import { readDefinition } from "../../api/games";
import type { Sense } from "../../api/types";
import { Dialog } from "../../ui/Dialog";
import { useRead } from "../../ui/useServer";
import { text } from "./text";
import "./meaning.css";

/** The first sense of a finished game's word, which opens all of them. A word with no senses shows nothing. */
export function Meaning({ gameId }: { gameId: string }) {
  const { value } = useRead((call) => readDefinition(gameId, call), gameId);
  const [open, setOpen] = useState(false);
  const first = value?.senses[0];
  if (!first) return null;

  return (
    <div className="meaning">
      <button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="gloss" dir="auto">
          <b>{value.word}</b> {first.text}
        </span>{" "}
        <span className="more">{value.source || text().label}</span>
      </button>
      {open && (
        <Dialog title={value.word} onClose={() => setOpen(false)}>
          {/* Nothing else below the title takes the focus, so without this a keyboard could not scroll the list. */}
          <ol className="senses" aria-label={text().label} tabIndex={0}>
            {value.senses.map((sense, index) => (
              <SenseItem key={index} {...sense} />
            ))}
          </ol>
          {value.source && <p className="hint">{text().source(value.source)}</p>}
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
