import type { Language } from "@fivesix/client";
import { useRef, useState } from "react";
import { operator, type Site } from "../../../api/admin";
import { Field } from "../../../ui/forms";
import { useQuery } from "../../../ui/serverState";
import { AdminRequestStatus, ChangeStatus } from "../AdminRequestStatus";
import { Named } from "../Finder";
import { LanguageSelect, useLanguage } from "../LanguageSelect";
import { tidyWord } from "../spelling";
import { useChange } from "../useChange";
import { useJustChanged } from "../useJustChanged";
import { correct, statusOf, type Correction } from "./correcting";
import { Reports } from "./Reports";
import { text } from "messages:editor/words";
import "./words.css";

export function Words({ site }: { site: Site }) {
  const [language, setLanguage] = useLanguage(site);
  const [changes, setChanges] = useState(0);

  /** A change that is not made among the reports may settle one, so they are read again. */
  async function changeWord(word: string, status: Correction) {
    const news = await correct(language, word, status);
    setChanges((count) => count + 1);
    return news;
  }

  return (
    <div className="narrow stack">
      <div className="toolbar">
        <LanguageSelect site={site} value={language} onChange={setLanguage} />
      </div>
      <div key={language.code} className="stack">
        <AnyWord changeWord={changeWord} />
        <Reports key={changes} language={language} />
        <Corrections language={language} changeWord={changeWord} />
      </div>
    </div>
  );
}

type ChangeWord = (word: string, status: Correction) => Promise<string>;

function AnyWord({ changeWord }: { changeWord: ChangeWord }) {
  const [typed, setTyped] = useState("");
  const change = useChange();
  const apply = (status: Correction) => change.make(() => changeWord(tidyWord(typed), status));
  return (
    <section className="card stack">
      <h2>{text().title}</h2>
      <Field label={text().word} hint={text().hint} dir="auto" autoCapitalize="characters" value={typed} onChange={(event) => setTyped(event.target.value)} />
      <div className="actions">
        {(["guess", "answer", "blocked"] as const).map((status) => (
          <button key={status} className="button" onClick={() => apply(status)}>
            {text().actions[status]}
          </button>
        ))}
      </div>
      <ChangeStatus of={change} />
    </section>
  );
}

function Corrections({ language, changeWord }: { language: Language; changeWord: ChangeWord }) {
  const { corrections: says, actions, actionOn, statuses } = text();
  const query = useQuery(["corrections", language.code], (call) => operator.listCorrections({ language: language.code }, call));
  const words = query.value?.words;
  const title = useRef<HTMLHeadingElement>(null);
  const change = useChange();
  const justChanged = useJustChanged(words?.length);

  function putBack(word: string) {
    change.make(() => changeWord(word, "default"));
    // The button is about to go.
    title.current?.focus({ preventScroll: true });
  }

  return (
    <section className="card stack">
      <h2 ref={title} tabIndex={-1}>
        {says.title}
      </h2>
      <AdminRequestStatus of={query} />
      {words?.length === 0 && <p className="hint">{says.none}</p>}
      {words && words.length > 0 && (
        <ul className="list word-rows scrolls" data-just-changed={justChanged}>
          {words.map((corrected) => (
            <li key={corrected.word}>
              <div>
                <Named name={corrected.word}>{statuses[statusOf(corrected)]}</Named>
              </div>
              <button className="button" aria-label={actionOn({ action: actions.default, word: corrected.word })} onClick={() => putBack(corrected.word)}>
                {actions.default}
              </button>
            </li>
          ))}
        </ul>
      )}
      <ChangeStatus of={change} />
    </section>
  );
}
