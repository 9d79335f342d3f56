import { useState } from "react";
import { operator } from "../../../api/admin";
import { formatDuration } from "../../../lib/dates";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { useQuery } from "../../../ui/serverState";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { Named } from "../Finder";
import { LinkedPlayerDialog } from "../people/PlayerDialog";
import { text } from "messages:editor/dailies";

export function RankingDialog({ language, date, onClose }: { language: string; date: string; onClose: () => void }) {
  const says = text().ranking;
  const [openPlayer, setOpenPlayer] = useState<string>();
  const query = useQuery(["ranking", language, date], async (call) => {
    const { id } = await operator.getDaily({ language, date }, call);
    return (await operator.getResults({ id }, call)).ranking;
  });

  return (
    <Dialog title={says.title} onClose={onClose}>
      <p className="hint">{says.about}</p>
      <AdminRequestStatus of={query} />
      <ol className="list">
        {query.value?.map(({ player_id, name, rank, attempts, duration_ms }) => (
          <li key={player_id}>
            <button onClick={() => setOpenPlayer(player_id)}>
              <Named name={name}>{says.line({ rank, attempts, time: formatDuration(duration_ms) })}</Named>
              <Icon name="onward" />
            </button>
          </li>
        ))}
      </ol>
      {openPlayer && <LinkedPlayerDialog id={openPlayer} onClose={() => setOpenPlayer(undefined)} />}
    </Dialog>
  );
}
