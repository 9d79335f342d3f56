import { useState } from "react";
import { textLanguage } from "../../text";
import { common } from "../../text/common";
import { bidiIsolate } from "../../text/names";
import { Dialog } from "../../ui/Dialog";
import type { Play, Pupil, WordColumn } from "./report";
import { text } from "messages:game/lists";

const markOf = ({ status, guesses }: Play) => ({ win: guesses.length, game_over: "✕", incomplete: "…" })[status];

function outcomeOf({ status, guesses }: Play) {
  const t = text().report;
  return { win: t.found(guesses.length), game_over: t.lost, incomplete: t.inPlay }[status];
}

export function ReportGrid({ pupils, columns }: { pupils: Pupil[]; columns: WordColumn[] }) {
  const [shown, setShown] = useState<{ pupil: Pupil; plays: Play[] }>();
  const t = text().report;
  const misspelt = columns.filter(({ refused }) => refused.length > 0);
  const namesOf = (ids: Set<string>) => new Intl.ListFormat(textLanguage).format(pupils.filter(({ player_id }) => ids.has(player_id)).map(({ name }) => bidiIsolate(name)));

  return (
    <>
      <p className="hint">{t.key}</p>
      <div className="report-grid" role="region" aria-label={t.title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <td />
              {columns.map(({ word }) => (
                <th key={word} scope="col" translate="no">
                  <span>{word}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.player_id}>
                <th scope="row">
                  <bdi>{pupil.name}</bdi>
                </th>
                {columns.map((column) => {
                  const plays = column.plays.get(pupil.player_id);
                  return <td key={column.word}>{plays && <Cell plays={plays} onOpen={() => setShown({ pupil, plays })} />}</td>;
                })}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t.lostBy}</th>
              {columns.map(({ word, lost, finished }) => (
                <td key={word}>{finished > 0 && `${lost}/${finished}`}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {misspelt.length > 0 && (
        <section className="misspelt">
          <h3>{t.refused}</h3>
          <dl>
            {misspelt.map(({ word, refused }) => (
              <div key={word}>
                <dt translate="no">{word}</dt>
                {refused.map(([spelling, ids]) => (
                  <dd key={spelling}>
                    <bdi translate="no">{spelling}</bdi> <small>{namesOf(ids)}</small>
                  </dd>
                ))}
              </div>
            ))}
          </dl>
        </section>
      )}
      {shown && (
        <Dialog title={shown.pupil.name} onClose={() => setShown(undefined)}>
          {shown.plays.map((play, index) => (
            <PlayDetails key={index} play={play} />
          ))}
        </Dialog>
      )}
    </>
  );
}

/** Shows the first game that was finished, since a pupil who plays the word again has seen it. */
function Cell({ plays, onOpen }: { plays: Play[]; onOpen: () => void }) {
  const first = plays.find(({ status }) => status !== "incomplete") ?? (plays[0] as Play);
  return (
    <button data-status={first.status} aria-label={outcomeOf(first)} onClick={onOpen}>
      {markOf(first)}
    </button>
  );
}

function PlayDetails({ play }: { play: Play }) {
  const t = text().report;
  return (
    <section className="play-details">
      <h3>
        <bdi translate="no">{play.word}</bdi> · {outcomeOf(play)}
        {play.hints_used > 0 && ` · ${common().hintsUsed(play.hints_used)}`}
      </h3>
      <p translate="no">{play.guesses.join(", ")}</p>
      {play.refused.length > 0 && (
        <p>
          <b>{t.refused}</b> <span translate="no">{play.refused.join(", ")}</span>
        </p>
      )}
    </section>
  );
}
