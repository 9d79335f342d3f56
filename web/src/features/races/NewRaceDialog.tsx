import { useState } from "react";
import { underName } from "../../api/players";
import { createRace } from "../../api/races";
import type { Call } from "../../api/retry";
import type { Offer } from "../../api/types";
import { common } from "../../text/common";
import { Choice, Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Field, Form } from "../../ui/forms";
import { Progress } from "../../ui/Progress";
import { useCloseOnSwitch } from "../../ui/useCloseOnSwitch";
import { useAction } from "../../ui/useServer";
import { nearestOnOffer, optionsOf, type Rules } from "../game/rules";
import { describeLimit, Terms } from "./Terms";
import { text } from "./text";
import { useRacerName } from "./useRacerName";
import "./newRace.css";

const TIME_LIMITS = ["60", "120", "300", "600"];
const USUAL_LIMIT = "300";

interface Props {
  /** The player's own rules, which the race takes. */
  rules: Rules;
  /** This is null until the server has said which languages it offers. */
  offer: Offer | null;
  onMade: (id: string) => void;
  onClose: () => void;
}

export function NewRaceDialog({ rules, offer, onMade, onClose }: Props) {
  const [limit, setLimit] = useState(USUAL_LIMIT);
  const [spectator, setSpectator] = useState(false);
  const { field, newName } = useRacerName();
  const action = useAction();
  useCloseOnSwitch(onClose);
  const words = text().make;
  const { difficulty, dictionary } = rules;
  const options = offer ? { ...optionsOf(rules, offer), any_length: nearestOnOffer(rules, offer).anyLength } : { difficulty, dictionary };

  function create() {
    if (action.busy) return;
    const ask = (call: Call) => createRace({ ...options, no_repeats: true, time_limit_seconds: Number(limit), spectator }, call);
    action.run(
      (call) => underName(spectator ? undefined : newName, ask, call),
      (race) => onMade(race.id),
    );
  }

  return (
    <Dialog title={common().titles.race} onClose={onClose}>
      <Form onSubmit={create}>
        <div className="new-race">
          <div className="new-race-part">
            <p>{words.about}</p>
            <div>
              <Terms rules={options} offer={offer} />
              <p className="hint">{words.rulesHint}</p>
            </div>
            <Choice
              legend={words.timeLimit}
              options={TIME_LIMITS}
              labels={Object.fromEntries(TIME_LIMITS.map((seconds) => [seconds, describeLimit(Number(seconds))]))}
              value={limit}
              onChange={setLimit}
            />
          </div>
          <div className="new-race-part">
            <Switch label={words.spectator} hint={words.spectatorHint} checked={spectator} onChange={setSpectator} />
            {!spectator && <Field {...field} />}
            <Progress of={action} />
            <button className="button primary">{words.create}</button>
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
