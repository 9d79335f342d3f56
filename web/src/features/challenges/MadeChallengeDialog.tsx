import { useState, type ReactNode } from "react";
import { deleteChallenge } from "../../api/challenges";
import type { Offer, Puzzle } from "../../api/types";
import { localDate } from "../../lib/dates";
import { siteAddress } from "../../lib/site";
import { common } from "../../text/common";
import { shortDate } from "../../text/formats";
import { ConfirmRequest } from "../../ui/ConfirmRequest";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { ShareButton } from "../game/ShareButton";
import { ResultsDialog } from "../results/ResultsDialog";
import { text } from "./dialogText";
import { describeTerms } from "./terms";

interface Props {
  challenge: Puzzle;
  offer: Offer | null;
  namePrompt: ReactNode;
  onPlay: () => void;
  onDeleted: () => void;
  onClose: () => void;
}

/** One of the player's own challenges: its terms, its link, and what can be done with it. */
export function MadeChallengeDialog({ challenge, offer, namePrompt, onPlay, onDeleted, onClose }: Props) {
  const [step, setStep] = useState<"results" | "delete" | null>(null);
  const { id, secret, expires_at } = challenge;
  const link = `${siteAddress()}?puzzle=${id}`;
  const words = text();
  const back = () => setStep(null);

  return (
    <Dialog title={words.made} onClose={onClose}>
      <div className="made-challenge">
        <p className="word">
          <bdi>{secret ?? words.drawn}</bdi>
        </p>
        <ul className="terms">
          {describeTerms(challenge, offer).map((term, index) => (
            <li key={index}>{term}</li>
          ))}
        </ul>
      </div>
      {namePrompt}
      <LinkField link={link} hint={expires_at ? words.expires(shortDate(localDate(new Date(expires_at)))) : ""} />
      <div className="actions challenge-actions">
        <ShareButton message={`${words.invitation}\n${link}`} primary />
        {!secret && (
          <button className="button" onClick={onPlay}>
            {words.play}
          </button>
        )}
        <button className="button" onClick={() => setStep("results")}>
          {common().titles.results}
        </button>
        <button className="button danger" onClick={() => setStep("delete")}>
          {words.delete}
        </button>
      </div>
      {step === "results" && <ResultsDialog puzzleId={id} onClose={back} />}
      {step === "delete" && (
        <ConfirmRequest title={words.deleteTitle} action={words.delete} request={(call) => deleteChallenge(id, call)} onDone={onDeleted} onClose={back}>
          {words.deleteBody}
        </ConfirmRequest>
      )}
    </Dialog>
  );
}
