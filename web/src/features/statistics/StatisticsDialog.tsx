import { readStatistics } from "../../api/players";
import { text } from "../../text";
import { percent } from "../../text/formats";
import { Distribution, Figures } from "../../ui/charts";
import { Dialog } from "../../ui/Dialog";
import { Fault } from "../../ui/forms";
import { useRead } from "../../ui/useServer";
import { Countdown } from "../daily/Countdown";
import "./statistics.css";

const KINDS = ["daily", "practice"] as const;

export function StatisticsDialog({ language, onClose }: { language: string; onClose: () => void }) {
  const { value, fault } = useRead((call) => readStatistics(language, call), language);
  const words = text.statistics;
  return (
    <Dialog title={words.label} onClose={onClose}>
      <Fault>{fault}</Fault>
      {value &&
        KINDS.map((kind) => {
          const { played, won, current_streak, max_streak, distribution } = value[kind];
          return (
            <section key={kind} className="record" aria-label={text.modes[kind]}>
              <div className="record-title">
                <h3>{text.modes[kind]}</h3>
                {kind === "daily" && <Countdown />}
              </div>
              <Figures
                figures={[
                  [words.played, played],
                  [words.won, percent(won, played)],
                  [words.streak, current_streak],
                  [words.bestStreak, max_streak],
                ]}
              />
              <Distribution wins={distribution} />
            </section>
          );
        })}
    </Dialog>
  );
}
