import { useRef, useState } from "react";
import type { Difficulty, Offer, Puzzle } from "../../api/types";
import { textLanguage } from "../../text";
import { common } from "../../text/common";
import { Select, Switch } from "../../ui/choices";
import { Fault, Field, Form } from "../../ui/forms";
import { Progress } from "../../ui/Progress";
import { useAction } from "../../ui/useServer";
import { languageOf, playableLanguages, type Rules } from "../game/rules";
import { makeChallenge, type Flaw } from "./chosenWord";
import { text } from "./dialogText";

interface Props {
  /** The player's own rules, which the challenge starts from. */
  rules: Rules;
  offer: Offer;
  onMade: (challenge: Puzzle) => void;
}

const oneOf = (lengths: number[]) => new Intl.ListFormat(textLanguage, { type: "disjunction" }).format(lengths.map(String));

export function ChallengeForm({ rules: ownRules, offer, onMade }: Props) {
  const [word, setWord] = useState("");
  const [rules, setRules] = useState(ownRules);
  const [hints, setHints] = useState(true);
  const [flaw, setFlaw] = useState<Flaw | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const action = useAction();
  const languages = playableLanguages(offer);
  const words = text();

  function create(keepUnlisted: boolean) {
    if (action.busy) return;
    setFlaw(null);
    action.run(
      (call) => makeChallenge({ word, rules, hints, keepUnlisted }, offer, call),
      (outcome) => {
        if ("flaw" in outcome) return setFlaw(outcome.flaw);
        setWord("");
        onMade(outcome.made);
      },
    );
  }

  function edit(typed: string) {
    setWord(typed);
    setFlaw(null);
  }

  function chooseLanguage(language: string) {
    setRules({ ...rules, language });
    setFlaw(null);
  }

  function correct() {
    setFlaw(null);
    field.current?.focus();
  }

  return (
    <>
      <Form onSubmit={() => create(false)}>
        <Field
          ref={field}
          label={words.word}
          hint={flaw ? undefined : words.wordHint}
          dir="auto"
          autoCapitalize="none"
          autoCorrect="off"
          readOnly={action.busy}
          value={word}
          onChange={(event) => edit(event.target.value)}
        >
          <button className="button primary">{words.create}</button>
        </Field>
      </Form>
      <Progress of={action} />
      {flaw?.kind === "letter" && <Fault>{flaw.letter.trim() ? words.notALetter(flaw.letter) : words.oneWord}</Fault>}
      {flaw?.kind === "length" && <Fault>{words.wrongLength(oneOf(flaw.lengths))}</Fault>}
      {flaw?.kind === "unlisted" && (
        <div className="callout">
          <p role="alert">
            <b>
              <bdi>{flaw.word}</bdi> {words.notListed}
            </b>{" "}
            {words.ifKept}
          </p>
          <div className="actions">
            <button className="button primary" onClick={correct}>
              {words.correct}
            </button>
            <button className="button" onClick={() => create(true)}>
              {words.keep}
            </button>
          </div>
        </div>
      )}
      <div className="challenge-rules">
        {languages.length > 1 && (
          <Select
            label={words.language}
            options={languages.map(({ code, name }) => ({ value: code, label: name }))}
            value={languageOf(rules, offer)}
            onChange={chooseLanguage}
          />
        )}
        <Select
          label={words.difficulty}
          options={Object.entries(common().difficulties).map(([value, label]) => ({ value: value as Difficulty, label }))}
          value={rules.difficulty}
          onChange={(difficulty) => setRules({ ...rules, difficulty })}
        />
      </div>
      <Switch label={words.allowHints} hint={words.hintsHint} checked={hints} onChange={setHints} />
    </>
  );
}
