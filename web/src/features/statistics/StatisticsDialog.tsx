import { readStatistics } from "../../api/players";
import type { Offer } from "../../api/types";
import { common } from "../../text/common";
import { percent } from "../../text/formats";
import { Distribution, Figures } from "../../ui/charts";
import { Dialog } from "../../ui/Dialog";
import { Fault } from "../../ui/forms";
import { useRead } from "../../ui/useServer";
import { Countdown } from "../daily/Countdown";
import { text } from "./text";
import "./statistics.css";

const KINDS = ["daily", "practice"] as const;

interface Props {
  language: string;
  offer: Offer | null;
  onClose: () => void;
}

export function StatisticsDialog({ language, onClose }: Props) {
  const { value, fault } = useRead((call) => readStatistics(language, call), language);
  const words = text();
  return (
    <Dialog title={common().titles.statistics} onClose={onClose}>
      <Fault>{fault}</Fault>
      {value &&
        KINDS.map((kind) => {
          const { played, won, current_streak, max_streak, distribution } = value[kind];
          return (
            <section key={kind} className="record" aria-label={common().kinds[kind]}>
              <div className="record-title">
                <h3>{common().kinds[kind]}</h3>
                {kind === "daily" && <Countdown />}
              </div>
              <Figures
                figures={[
                  [common().played, played],
                  [common().won, percent(won, played)],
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
