import { scoredCells, Tile } from "@fivesix/react";
import { common, spokenLetter } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { EphemeralNote } from "../../ui/EphemeralNote";
import { Legend } from "./Legend";
import { text as basicsText } from "messages:game/basics";
import { text } from "messages:game/help";
import "./help.css";

interface Props {
  onOpenSettings: () => void;
  onClose: () => void;
}

export function HelpDialog({ onOpenSettings, onClose }: Props) {
  const t = text();
  return (
    <Dialog title={basicsText().title} onClose={onClose}>
      <div className="help">
        <section>
          <p>{basicsText().goal}</p>
          <Legend />
          <Example {...t.example} />
        </section>
        <section>
          <h3>{common().kinds.daily}</h3>
          <p>{t.daily}</p>
          <EphemeralNote />
          <h3>{common().kinds.practice}</h3>
          <p>{t.practice}</p>
        </section>
        <section>
          <h3>{t.repeatsTitle}</h3>
          <p>{t.repeats}</p>
          {Object.values(t.repeatExamples).map((example) => (
            <Example key={example.guess} {...example} />
          ))}
        </section>
        <section>
          <h3>{t.coloursTitle}</h3>
          <p>{t.colours}</p>
          <button className="button" onClick={onOpenSettings}>
            {t.openSettings}
          </button>
        </section>
      </div>
    </Dialog>
  );
}

function Example({ hidden, guess, feedback, why }: { hidden: string; guess: string; feedback: string; why: string }) {
  return (
    <figure>
      <p className="hint">
        {text().hiddenWord} <b>{hidden}</b>
      </p>
      <div className="fs-row">
        {scoredCells({ guess, feedback }).map(({ letter, result }, place) => (
          <Tile key={place} letter={letter} result={result} role="img" aria-label={spokenLetter(letter, result)} />
        ))}
      </div>
      <figcaption className="hint">{why}</figcaption>
    </figure>
  );
}
