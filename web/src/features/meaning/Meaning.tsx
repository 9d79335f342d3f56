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
function spelt({ secret, history, spelling }: Pick<Game, "secret" | "history" | "spelling">) {
  const onBoard = secret ?? history.slice(-1)[0]?.guess ?? "";
  if (!spelling || spelling === onBoard.toLowerCase()) return onBoard;
  // Upper case would turn ß into SS.
  return spelling.replaceAll("ß", "ẞ").toLocaleUpperCase(onBoard.includes("İ") ? "tr" : "en");
}

/** A finished game's word with its first sense, which opens all of them. Several words, or one with no known sense, stand alone. */
export function Meaning({ game }: { game: Game }) {
  const { value, errorMessage } = useQuery(["definition", game.id], (call) => client.defineSecret({ id: game.id }, call), { isStatic: true });
  const [open, setOpen] = useState(false);
  const words = (game.boards ?? [game]).map(spelt);
  const word = words.join(", ");
  const definitions = value ? (value.boards ?? [value]) : [];
  const isOne = words.length === 1;
  const source = definitions.find(({ source }) => source)?.source;

  if (!definitions.some(({ senses }) => senses.length > 0)) {
    return (
      <div className="meaning" data-several={isOne ? undefined : ""}>
        <p className="word-alone">
          {isOne ? text().wordWas : text().wordsWere} <b dir="auto" translate="no">{word}</b>
          {errorMessage && <small>{text().notLoaded}</small>}
        </p>
        {value && isOne && game.secret_from !== "anything" && !isPlayerList(game.language) && <ReportButton language={game.language} word={value.word} reason="unfit" />}
      </div>
    );
  }

  return (
    <div className="meaning" data-several={isOne ? undefined : ""}>
      <button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="gloss" dir="auto">
          <b translate="no">{word}</b> {isOne && value?.senses[0]?.text}
        </span>{" "}
        <span className="more">
          {text().label}
          <Icon name="onward" />
        </span>
      </button>
      {open && (
        <Dialog title={isOne ? word : text().label} onClose={() => setOpen(false)}>
          {definitions.map((definition, index) => (
            <Entry key={index} title={isOne ? undefined : words[index]} language={game.language} {...definition} />
          ))}
          {source && <p className="hint">{source === "Model-written" ? text().modelWritten : text().source(source)}</p>}
        </Dialog>
      )}
    </div>
  );
}

function Entry({ title, language, word, senses }: { title?: string; language: string; word: string; senses: Sense[] }) {
  return (
    <section className="entry">
      {title && <h3 dir="auto" translate="no">{title}</h3>}
      {/* Without this a keyboard could not scroll a long list. */}
      <ol className="senses" aria-label={text().label} tabIndex={0}>
        {senses.map((sense, index) => (
          <SenseItem key={index} {...sense} />
        ))}
      </ol>
      <div className="report-words">
        {senses.length > 0 && <ReportButton language={language} word={word} reason="wrong_meaning" />}
        <ReportButton language={language} word={word} reason="unfit" />
      </div>
    </section>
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
