import type { Catalog, Difficulty, Puzzle } from "@fivesix/client";
import { useRef, useState } from "react";
import { textLanguage } from "../../text";
import { common } from "../../text/common";
import { languageOptions, Select, Switch } from "../../ui/choices";
import { ErrorMessage, Field, Form } from "../../ui/forms";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { languageOf, playableLanguages, type Rules } from "../game/rules";
import { submitChallenge, type WordError } from "./submitChallenge";
import { text } from "messages:game/challenges";

interface Props {
  /** The player's own rules, which the challenge starts from. */
  rules: Rules;
  catalog: Catalog;
  onCreated: (challenge: Puzzle) => void;
}

const MAX_CLUE_LENGTH = 200;
const MAX_NOTE_LENGTH = 1000;

const oneOf = (lengths: number[]) => new Intl.ListFormat(textLanguage, { type: "disjunction" }).format(lengths.map(String));

export function ChallengeForm({ rules: ownRules, catalog, onCreated }: Props) {
  const [word, setWord] = useState("");
  const [rules, setRules] = useState(ownRules);
  const [hints, setHints] = useState(true);
  const [clue, setClue] = useState("");
  const [note, setNote] = useState("");
  const [wordError, setWordError] = useState<WordError | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const mutation = useMutation();
  const languages = playableLanguages(catalog);
  const t = text();

  function create(keepUnlisted: boolean) {
    if (mutation.isPending) return;
    setWordError(null);
    mutation.mutate(
      (call) => submitChallenge({ word, rules, hints, clue, note, keepUnlisted }, catalog, call),
      (outcome) => {
        if ("wordError" in outcome) return setWordError(outcome.wordError);
        for (const clear of [setWord, setClue, setNote]) clear("");
        onCreated(outcome.made);
      },
    );
  }

  function edit(typed: string) {
    setWord(typed);
    setWordError(null);
  }

  function chooseLanguage(language: string) {
    setRules({ ...rules, language });
    setWordError(null);
  }

  function correct() {
    setWordError(null);
    field.current?.focus();
  }

  return (
    <>
      <Form onSubmit={() => create(false)}>
        <Field
          ref={field}
          label={t.word}
          hint={wordError ? undefined : t.wordHint}
          dir="auto"
          autoCapitalize="none"
          autoCorrect="off"
          readOnly={mutation.isPending}
          value={word}
          onChange={(event) => edit(event.target.value)}
        >
          <button className="button primary">{t.create}</button>
        </Field>
      </Form>
      <RequestStatus of={mutation} />
      {wordError?.kind === "letter" && <ErrorMessage>{wordError.letter.trim() ? t.notALetter(wordError.letter) : t.oneWord}</ErrorMessage>}
      {wordError?.kind === "length" && <ErrorMessage>{t.wrongLength(oneOf(wordError.lengths))}</ErrorMessage>}
      {wordError?.kind === "unlisted" && (
        <div className="callout">
          <p role="alert">
            <b>
              <bdi>{wordError.word}</bdi> {t.notListed}
            </b>{" "}
            {t.ifKept}
          </p>
          <div className="actions">
            <button className="button primary" onClick={correct}>
              {t.correct}
            </button>
            <button className="button" onClick={() => create(true)}>
              {t.keep}
            </button>
          </div>
        </div>
      )}
      <div className="challenge-rules">
        {languages.length > 1 && (
          <Select
            label={t.language}
            options={languageOptions(languages)}
            value={languageOf(rules, catalog)}
            onChange={chooseLanguage}
          />
        )}
        <Select
          label={t.difficulty}
          options={Object.entries(common().difficulties).map(([value, label]) => ({ value: value as Difficulty, label }))}
          value={rules.difficulty}
          onChange={(difficulty) => setRules({ ...rules, difficulty })}
        />
      </div>
      <Switch label={t.allowHints} hint={t.hintsHint} checked={hints} onChange={setHints} />
      <details className="challenge-extras">
        <summary>{t.extras}</summary>
        <Field label={common().clue} hint={t.clueHint} dir="auto" maxLength={MAX_CLUE_LENGTH} disabled={!word.trim()} value={clue} onChange={(event) => setClue(event.target.value)} />
        <Field label={t.note} hint={t.noteHint} dir="auto" maxLength={MAX_NOTE_LENGTH} value={note} onChange={(event) => setNote(event.target.value)} />
      </details>
    </>
  );
}
