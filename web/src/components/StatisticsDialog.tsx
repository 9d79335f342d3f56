import { useCallback } from "react";
import { readStatistics } from "../api/players";
import type { Call } from "../api/retry";
import { text } from "../text";
import { Distribution, Figures, percent } from "./charts";
import { Countdown } from "./Countdown";
import { Dialog } from "./Dialog";
import { Fault } from "./fields";
import { useAnswer } from "./useRequest";

const KINDS = ["daily", "practice"] as const;

export function StatisticsDialog({ language, onClose }: { language: string; onClose: () => void }) {
  const { value, fault } = useAnswer(useCallback((call: Call) => readStatistics(language, call), [language]));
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
