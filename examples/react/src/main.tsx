import { createClient } from "@fivesix/client";
import { Board, FivesixProvider, Keyboard, useDaily, useGame, type GameView } from "@fivesix/react";
import "@fivesix/react/styles.css";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

const client = createClient({ url: import.meta.env.VITE_API_URL ?? "http://localhost:8080" });

function Play({ game, title, next, onNext }: { game: GameView; title: string; next: string; onNext: () => void }) {
  const isOver = game.status !== "loading" && game.status !== "incomplete";
  return (
    <>
      <h1>{title}</h1>
      <Board game={game} />
      <p role="status" style={{ minHeight: "1.5em" }}>{game.message}</p>
      {isOver ? <button onClick={onNext}>{next}</button> : <Keyboard game={game} />}
    </>
  );
}

function Daily({ onPractice }: { onPractice: () => void }) {
  const daily = useDaily();
  return <Play game={daily} title={`Daily · Streak ${daily.streak ?? "–"}`} next="Practice" onNext={onPractice} />;
}

function Practice() {
  const game = useGame();
  return <Play game={game} title="Practice" next="Play again" onNext={game.newGame} />;
}

function App() {
  const [isPractice, setIsPractice] = useState(false);
  return isPractice ? <Practice /> : <Daily onPractice={() => setIsPractice(true)} />;
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <FivesixProvider client={client}>
      <App />
    </FivesixProvider>
  </StrictMode>,
);
