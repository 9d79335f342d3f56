import type { CallOptions, Race } from "@fivesix/client";
import { client } from "../../api/client";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/forms";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { OwnWordField, useOwnWord } from "./OwnWord";
import { text as hostText } from "messages:game/raceHost";
import { text } from "messages:game/races";
import "./newRace.css";

/** Asks a host who does not play for the word of the rematch. */
export function NextWordDialog({ race, onOpenRace, onClose }: { race: Race; onOpenRace: (id: string) => void; onClose: () => void }) {
  const ownWord = useOwnWord(race.language);
  const mutation = useMutation();
  const t = hostText().word;

  async function request(call: CallOptions) {
    const choice = await ownWord.check(call);
    return choice && client.rematchRace({ id: race.id, secret: choice.secret }, call);
  }

  return (
    <Dialog title={text().rematch} onClose={onClose}>
      <Form onSubmit={() => mutation.isPending || mutation.mutate(request, (next) => next && onOpenRace(next.id))}>
        <div className="new-race-part">
          <OwnWordField of={ownWord} />
          <RequestStatus of={mutation} />
          <button className="button primary">{ownWord.isUnlisted ? t.keep : text().seeRematch}</button>
        </div>
      </Form>
    </Dialog>
  );
}
