import type { Language } from "@fivesix/client";
import { useState } from "react";
import { useMutation } from "../../../ui/serverState";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { checkProposals, type Proposal } from "../proposals";
import { PasteForm } from "./PasteForm";
import { Preview } from "./Preview";
import { Report } from "./Report";
import "./paste.css";

interface Props {
  language: Language;
  range: { first: string; last: string };
  suggestedDate: string;
  onClose: () => void;
}

/** Fills days from a spreadsheet in three steps: the form, a preview that changes nothing, and the report of setting them. */
export function Paste({ language, range, suggestedDate, onClose }: Props) {
  const [proposals, setProposals] = useState<Proposal[]>();
  const [chosen, setChosen] = useState<Proposal[]>();
  const check = useMutation();

  function preview(from: string, words: string[]) {
    check.mutate(
      (call) => checkProposals(language.code, from, words, call),
      (checked) => {
        setProposals(checked);
        setChosen(undefined);
      },
    );
  }

  function previewAgain() {
    const [first] = proposals ?? [];
    if (proposals && first) preview(first.date, proposals.map(({ word }) => word));
  }

  const progress = <AdminRequestStatus of={check} />;
  return (
    <div className="card narrow paste">
      {/* It keeps its state while it is hidden, so that going back finds the text as it was. */}
      <PasteForm hidden={Boolean(proposals)} language={language} range={range} suggestedDate={suggestedDate} onSubmit={preview} onCancel={onClose}>
        {progress}
      </PasteForm>
      {proposals && !chosen && <Preview proposals={proposals} onBack={() => setProposals(undefined)} onConfirm={setChosen} />}
      {proposals && chosen && (
        <Report language={language.code} proposals={proposals} chosen={chosen} onCheckAgain={previewAgain} onClose={onClose}>
          {progress}
        </Report>
      )}
    </div>
  );
}
