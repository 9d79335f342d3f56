import type { CallOptions, Catalog } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { renameIfAllowed } from "../../api/player";
import { common } from "../../text/common";
import { Choice, Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Field, Form } from "../../ui/forms";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { useCloseOnPlayerChange } from "../../ui/useCloseOnPlayerChange";
import { languageOf, nearestSupported, optionsOf, type Rules } from "../game/rules";
import { OwnWordField, useOwnWord } from "./OwnWord";
import { describeLimit, RaceRules } from "./RaceRules";
import { useRacerName } from "./useRacerName";
import { text as hostText } from "messages:game/raceHost";
import { text } from "messages:game/races";
import "./newRace.css";

const TIME_LIMITS = ["60", "120", "300", "600"];
const DEFAULT_LIMIT = "300";

interface Props {
  /** The player's own rules, which the race takes. */
  rules: Rules;
  /** Null until the catalog has loaded. */
  catalog: Catalog | null;
  /** Whether the host is likely to watch, and not race. */
  isForOthers?: boolean;
  onCreated: (id: string) => void;
  onClose: () => void;
}

export function NewRaceDialog({ rules, catalog, isForOthers = false, onCreated, onClose }: Props) {
  const [limit, setLimit] = useState(DEFAULT_LIMIT);
  const [spectator, setSpectator] = useState(isForOthers);
  const { field, newName } = useRacerName();
  const ownWord = useOwnWord(catalog ? languageOf(rules, catalog) : undefined);
  const mutation = useMutation();
  useCloseOnPlayerChange(onClose);
  const t = text().make;
  const { difficulty, dictionary } = rules;
  const options = catalog ? { ...optionsOf(rules, catalog), any_length: nearestSupported(rules, catalog).anyLength } : { difficulty, dictionary };

  async function request(call: CallOptions) {
    const choice = spectator ? await ownWord.check(call) : {};
    if (!choice) return;
    // With `dictionary` unset, the server turns it off for a word that is not in the list.
    const forWord = choice.secret && { ...choice, any_length: false, dictionary: dictionary && undefined };
    await renameIfAllowed(spectator ? undefined : newName, call);
    return client.createRace({ ...options, ...forWord, no_repeats: true, time_limit_seconds: Number(limit), spectator }, call);
  }

  function create() {
    if (!mutation.isPending) mutation.mutate(request, (race) => race && onCreated(race.id));
  }

  return (
    <Dialog title={common().titles.race} onClose={onClose}>
      <Form onSubmit={create}>
        <div className="new-race">
          <div className="new-race-part">
            <p>{t.about}</p>
            <div>
              <RaceRules rules={options} catalog={catalog} />
              <p className="hint">{t.rulesHint}</p>
            </div>
            <Choice
              legend={t.timeLimit}
              options={TIME_LIMITS}
              labels={Object.fromEntries(TIME_LIMITS.map((seconds) => [seconds, describeLimit(Number(seconds))]))}
              value={limit}
              onChange={setLimit}
            />
          </div>
          <div className="new-race-part">
            <Switch label={t.spectator} hint={t.spectatorHint} checked={spectator} onChange={setSpectator} />
            {spectator ? <OwnWordField of={ownWord} /> : <Field {...field} />}
            <RequestStatus of={mutation} />
            <button className="button primary">{spectator && ownWord.isUnlisted ? hostText().word.keep : t.create}</button>
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
