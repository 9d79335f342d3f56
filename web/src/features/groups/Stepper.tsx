import { Icon } from "../../ui/Icon";
import { describeSpan, type Period, type Span } from "./periods";
import { text } from "messages:game/groups";

interface Props {
  period: Period;
  span: Span;
  stepsBack: number;
  onStep: (stepsBack: number) => void;
}

/** Names the dates that are shown, between buttons for the period before and the one after. */
export function Stepper({ period, span, stepsBack, onStep }: Props) {
  const t = text().periods;
  const isLatest = stepsBack === 0;
  return (
    <div className="stepper">
      <button className="icon-button" aria-label={t.earlier} title={t.earlier} onClick={() => onStep(stepsBack + 1)}>
        <Icon name="onward" />
      </button>
      <p aria-live="polite">
        <b>{Object.values(t.recent[period])[stepsBack]}</b> <span>{describeSpan(span)}</span>
      </p>
      {/* A disabled button would drop the focus. */}
      <button className="icon-button" aria-label={t.later} title={t.later} aria-disabled={isLatest} onClick={() => isLatest || onStep(stepsBack - 1)}>
        <Icon name="onward" />
      </button>
    </div>
  );
}
