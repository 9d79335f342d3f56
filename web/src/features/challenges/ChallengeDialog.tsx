import { useState } from "react";
import { createPuzzle } from "../../api/puzzles";
import type { Offer } from "../../api/types";
import { localDate } from "../../lib/dates";
import { common } from "../../text/common";
import { shortDate } from "../../text/formats";
import { Dialog } from "../../ui/Dialog";
import { Fault, Field, Form, LinkField } from "../../ui/forms";
import { useAction } from "../../ui/useServer";
import { alphabetOf, spell } from "../game/keyboard/alphabet";
import { languageOf, nearestOnOffer, optionsOf, type Rules } from "../game/rules";
import { ResultsDialog } from "../results/ResultsDialog";
import { saveChallenge, savedChallenges } from "./savedChallenges";
import { text } from "./text";

interface Props {
  rules: Rules;
  offer: Offer;
  onOpenPuzzle: (id: string) => void;
  onClose: () => void;
}

export function ChallengeDialog({ rules, offer, onOpenPuzzle, onClose }: Props) {
  const [word, setWord] = useState("");
  const [linked, setLinked] = useState("");
  const [resultsOf, setResultsOf] = useState("");
  const { busy, fault, run } = useAction();
  const made = savedChallenges();
  const words = text();
  const spelled = (word: string, language = languageOf(rules, offer)) => spell(word, alphabetOf({ language, keyboard: {} }, offer));

  function create() {
    if (busy) return;
    const secret = word.trim();
    // If `dictionary` is left out, the server turns it off for a word that it does not list, such as a name.
    const options = { ...optionsOf(rules, offer), dictionary: rules.dictionary && undefined, secret: secret || undefined };
    // Where the length may be any, the word itself gives it.
    if (secret) options.word_length ??= nearestOnOffer({ ...rules, wordLength: [...spelled(secret)].length }, offer).wordLength;
    setLinked("");
    run(
      (call) => createPuzzle(options, call),
      ({ id, language }) => {
        saveChallenge({ id, word: secret, language, date: localDate() });
        setLinked(id);
      },
    );
  }

  if (resultsOf) return <ResultsDialog puzzleId={resultsOf} onClose={() => setResultsOf("")} />;
  return (
    <Dialog title={common().titles.challenge} onClose={onClose}>
      <Form onSubmit={create}>
        <Field label={words.word} hint={words.wordHint} dir="auto" value={word} onChange={(event) => setWord(event.target.value)}>
          <button className="button primary">{words.create}</button>
        </Field>
      </Form>
      <Fault>{fault}</Fault>
      {linked && <LinkField link={`${location.origin}${location.pathname}?puzzle=${linked}`} hint={words.linkHint} />}
      {made.length > 0 && (
        <div>
          <h3>{words.yours}</h3>
          <ul className="list challenges">
            {made.map(({ id, word, language, date }) => (
              <li key={id}>
                <button onClick={() => setLinked(id)}>
                  <span>
                    <b>{spelled(word, language) || words.drawn}</b> <small>{shortDate(date)}</small>
                  </span>
                </button>
                {!word && (
                  <button className="button" onClick={() => onOpenPuzzle(id)}>
                    {text().play}
                  </button>
                )}
                <button className="button" onClick={() => setResultsOf(id)}>
                  {common().titles.results}
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}
