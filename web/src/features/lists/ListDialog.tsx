import { ignoring, type Catalog } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { listLink } from "../../lib/playerLists";
import { common } from "../../text/common";
import { ConfirmRequestDialog } from "../../ui/ConfirmRequestDialog";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { QrCode } from "../../ui/QrCode";
import { RequestStatus } from "../../ui/RequestStatus";
import { useQuery } from "../../ui/serverState";
import { useLanguage } from "../game/LanguageName";
import type { Rules } from "../game/rules";
import { ShareButton } from "../game/ShareButton";
import { NewRaceDialog } from "../races/NewRaceDialog";
import { ListFormDialog } from "./ListFormDialog";
import { ReportDialog } from "./ReportDialog";
import { text } from "messages:game/lists";

interface Props {
  code: string;
  rules: Rules;
  catalog: Catalog;
  onPlay: () => void;
  onRace: (id: string) => void;
  onClose: () => void;
}

/** One of the player's own lists. It shows no word, as it may be on the projector. */
export function ListDialog({ code, rules, catalog, onPlay, onRace, onClose }: Props) {
  const query = useQuery(["list", code], (call) => client.getList({ code }, call));
  const language = useLanguage(code, null);
  const [step, setStep] = useState<"report" | "edit" | "race" | "delete">();
  const list = query.value;
  const link = listLink(code);
  const t = text();
  const back = () => setStep(undefined);
  const button = (to: typeof step, label: string, tone = "") => (
    <button className={`button ${tone}`} onClick={() => setStep(to)}>
      {label}
    </button>
  );

  return (
    <Dialog title={list?.name ?? common().wordList} onClose={onClose}>
      {list && (
        <>
          <div className="invite">
            <div>
              <QrCode content={link} label={t.qrCode} />
            </div>
            <div>
              <LinkField link={link} hint={t.linkHint(list.word_count)} />
              <div className="list-actions">
                <ShareButton message={`${list.name}\n${link}`} primary />
                {button("report", t.report.title)}
                {button("edit", t.edit)}
                {button("race", common().titles.race)}
                <button className="button" onClick={onPlay}>
                  {t.play}
                </button>
                {button("delete", t.delete, "danger")}
              </div>
            </div>
          </div>
          {step === "report" && <ReportDialog list={list} onClose={back} />}
          {step === "edit" && <ListFormDialog list={list} rules={rules} catalog={catalog} onSaved={back} onClose={back} />}
          {step === "race" && language && (
            <NewRaceDialog
              rules={{ ...rules, language: code, anyLength: true }}
              catalog={{ ...catalog, languages: [language] }}
              isForOthers
              onCreated={onRace}
              onClose={back}
            />
          )}
        </>
      )}
      {step === "delete" ? (
        <ConfirmRequestDialog title={t.deleteTitle} confirmLabel={t.delete} request={(call) => ignoring(client.deleteList({ code }, call), "list_not_found")} onDone={onClose} onClose={back}>
          {t.deleteBody}
        </ConfirmRequestDialog>
      ) : (
        <RequestStatus of={query} />
      )}
    </Dialog>
  );
}
