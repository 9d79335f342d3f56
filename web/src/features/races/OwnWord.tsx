// A host's own word for a race. The screen may be on a projector, so nothing here shows it unless asked.

import type { CallOptions } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { ErrorMessage, Field } from "../../ui/forms";
import { text as hostText } from "messages:game/raceHost";

/** A word that is ready to send, or no fields for one that the server should draw. */
interface Choice {
  secret?: string;
  word_length?: number;
}

export function useOwnWord(language: string | undefined) {
  const [word, setWord] = useState("");
  const [warnedOf, setWarnedOf] = useState<string>();
  const secret = word.trim();
  const isUnlisted = secret === warnedOf;

  /** Resolves to nothing the first time that a word is not in the list, as a hidden word is easily mistyped. */
  async function check(call: CallOptions): Promise<Choice | undefined> {
    if (!secret) return {};
    // No route only checks a word, so this starts an anonymous game.
    const { dictionary, word_length } = await client.createGame({ secret, language, any_length: true }, { ...call, token: null });
    if (dictionary || isUnlisted) return { secret, word_length };
    setWarnedOf(secret);
  }

  return { word, setWord, isUnlisted, check };
}

export function OwnWordField({ of: { word, setWord, isUnlisted } }: { of: ReturnType<typeof useOwnWord> }) {
  const [isShown, setShown] = useState(false);
  const t = hostText().word;
  return (
    <>
      <Field
        label={t.label}
        hint={isUnlisted ? undefined : t.hint}
        type={isShown ? "text" : "password"}
        // With any other value, a browser fills in a saved password, or offers to save this.
        autoComplete="one-time-code"
        autoCapitalize="none"
        autoCorrect="off"
        dir="auto"
        value={word}
        onChange={(event) => setWord(event.target.value)}
      >
        <button type="button" className="button" onClick={() => setShown(!isShown)}>
          {isShown ? t.hide : t.show}
        </button>
      </Field>
      <ErrorMessage>{isUnlisted ? t.unlisted : ""}</ErrorMessage>
    </>
  );
}
