import type { CallOptions, Schemas } from "@fivesix/client";
import { useEffect, useState } from "react";
import { client } from "../../api/client";
import { downloadCsv } from "../../lib/download";
import { Choice } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation, usePages } from "../../ui/serverState";
import { gridOf } from "./report";
import { ReportGrid } from "./ReportGrid";
import { text } from "messages:game/lists";
import "./report.css";

/** Older games than the latest so many are read only when they are asked for. */
const READ_UNASKED = 3000;

export function ReportDialog({ list, onClose }: { list: Schemas["List"]; onClose: () => void }) {
  const { code } = list;
  const report = usePages(["listReport", code], async (cursor, call) => {
    const { plays, next_cursor } = await client.getListReport({ code, cursor }, call);
    return { items: plays, next_cursor };
  });
  const [scope, setScope] = useState<"current" | "all">("current");
  const download = useMutation();
  const t = text().report;
  const { items = [], fetchMore, isPending, errorMessage } = report;

  const readsOn = fetchMore && items.length < READ_UNASKED && !errorMessage;
  useEffect(() => {
    if (readsOn && !isPending) fetchMore();
  });

  const current = new Set(list.words.map(({ word }) => word));
  const ofCurrent = items.filter(({ word }) => current.has(word));
  const grid = gridOf(scope === "all" ? items : ofCurrent, [...current]);
  const fetchFile = (call: CallOptions) => downloadCsv(`${list.name}.csv`, `/lists/${code}/report`, { ...call, token: client.player.get().token });

  return (
    <Dialog title={t.title} onClose={onClose}>
      {report.items && !readsOn && (
        <div className="report">
          {ofCurrent.length < items.length && <Choice legend={t.scope} options={["current", "all"]} labels={t.scopes} value={scope} onChange={setScope} />}
          {grid.pupils.length > 0 ? <ReportGrid {...grid} /> : <p>{t.empty}</p>}
          <div className="actions">
            {fetchMore && (
              <button className="button" onClick={fetchMore}>
                {t.older}
              </button>
            )}
            {items.length > 0 && (
              <button className="button" onClick={() => download.mutate(fetchFile)}>
                {t.download}
              </button>
            )}
          </div>
          <RequestStatus of={download} />
        </div>
      )}
      <RequestStatus of={report} />
    </Dialog>
  );
}
