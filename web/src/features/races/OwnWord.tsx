// A host's own word for a race. The screen may be on a projector, so nothing here shows it unless asked.

import type { CallOptions } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { splitWords } from "../../lib/boards";
import { common } from "../../text/common";
import { ErrorMessage, Field } from "../../ui/forms";
import { text as hostText } from "messages:game/raceHost";

/** The words that are ready to send, or no fields if the server should draw them. */
interface Choice {
  secrets?: string[];
  word_length?: number;
}

export function useOwnWord(language: string | undefined, boardCount: number) {
  const [word, setWord] = useState("");
  const [warnedOf, setWarnedOf] = useState<string>();
  const [miscounted, setMiscounted] = useState<string>();
  const secrets = boardCount > 1 ? splitWords(word) : [word.trim()];
  const isUnlisted = word.trim() === warnedOf;
  const asked = `${boardCount} ${word}`;

  /** Resolves to nothing the first time that a word is not in the list, as a hidden word is easily mistyped. */
  async function check(call: CallOptions): Promise<Choice | undefined> {
    if (!word.trim()) return {};
    if (secrets.length !== boardCount) return void setMiscounted(asked);
    // No route only checks a word, so this starts an anonymous game.
    const { dictionary, word_length } = await client.createGame({ secrets, language, any_length: true }, { ...call, token: null });
    if (dictionary || isUnlisted) return { secrets, word_length };
    setWarnedOf(word.trim());
  }

  return { word, setWord, boardCount, isUnlisted, isMiscounted: asked === miscounted, check };
}

export function OwnWordField({ of: { word, setWord, boardCount, isUnlisted, isMiscounted } }: { of: ReturnType<typeof useOwnWord> }) {
  const [isShown, setShown] = useState(false);
  const t = hostText().word;
  return (
    <>
      <Field
        label={boardCount > 1 ? t.labelOfSeveral : t.label}
        hint={isUnlisted || isMiscounted ? undefined : t.hint}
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
      <ErrorMessage>{isMiscounted ? common().wordForEach(boardCount) : isUnlisted ? t.unlisted : ""}</ErrorMessage>
    </>
  );
}
