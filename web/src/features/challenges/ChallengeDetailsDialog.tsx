import { ignoring, localDate, type Catalog, type Puzzle } from "@fivesix/client";
import { useState, type ReactNode } from "react";
import { client } from "../../api/client";
import { secretsOf } from "../../lib/boards";
import { siteUrl } from "../../lib/site";
import { common } from "../../text/common";
import { shortDate } from "../../text/formats";
import { ConfirmRequestDialog } from "../../ui/ConfirmRequestDialog";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { ShareButton } from "../game/ShareButton";
import { ResultsDialog } from "../results/ResultsDialog";
import { describeRules } from "./describeRules";
import { text } from "messages:game/challenges";

interface Props {
  challenge: Puzzle;
  catalog: Catalog | null;
  namePrompt: ReactNode;
  onPlay: () => void;
  onDeleted: () => void;
  onClose: () => void;
}

/** One of the player's own challenges: its rules, its link and its actions. */
export function ChallengeDetailsDialog({ challenge, catalog, namePrompt, onPlay, onDeleted, onClose }: Props) {
  const [step, setStep] = useState<"results" | "delete" | null>(null);
  const { id, secret, expires_at } = challenge;
  const link = `${siteUrl()}?puzzle=${id}`;
  const t = text();
  const back = () => setStep(null);

  return (
    <Dialog title={t.made} onClose={onClose}>
      <div className="made-challenge">
        <p className="word">
          <bdi translate="no">{secretsOf(challenge).join(", ") || t.drawn}</bdi>
        </p>
        <ul className="terms">
          {describeRules(challenge, catalog).map((term, index) => (
            <li key={index}>{term}</li>
          ))}
        </ul>
      </div>
      {namePrompt}
      <LinkField link={link} hint={expires_at ? t.expires(shortDate(localDate(new Date(expires_at)))) : ""} />
      <div className="actions challenge-actions">
        <ShareButton message={`${t.invitation}\n${link}`} primary />
        {!secret && (
          <button className="button" onClick={onPlay}>
            {t.play}
          </button>
        )}
        <button className="button" onClick={() => setStep("results")}>
          {common().titles.results}
        </button>
        <button className="button danger" onClick={() => setStep("delete")}>
          {t.delete}
        </button>
      </div>
      {step === "results" && <ResultsDialog puzzleId={id} boardCount={challenge.board_count} onClose={back} />}
      {step === "delete" && (
        <ConfirmRequestDialog title={t.deleteTitle} confirmLabel={t.delete} request={(call) => ignoring(client.deletePuzzle({ id }, call), "puzzle_not_found")} onDone={onDeleted} onClose={back}>
          {t.deleteBody}
        </ConfirmRequestDialog>
      )}
    </Dialog>
  );
}
