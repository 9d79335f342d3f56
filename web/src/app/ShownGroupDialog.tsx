import { useSyncExternalStore } from "react";
import { languageOf } from "../features/game/rules";
import { common } from "../text/common";
import { LazyDialog } from "./Lazy";
import { closeGroup, shownGroup } from "./shownGroup";
import type { Shell } from "./useShell";

export function ShownGroupDialog({ shell: { state, settings, open } }: { shell: Shell }) {
  const shown = useSyncExternalStore(shownGroup.subscribe, shownGroup.get);

  function playDaily(daily: { language: string; board_count: number }) {
    closeGroup();
    open({ kind: "daily", ...daily });
  }

  return (
    shown && (
      <LazyDialog key={shown.inviteCode} title={common().titles.groups} onClose={closeGroup}>
        {({ GroupsDialog }) => (
          <GroupsDialog boardCount={settings.boardCount} {...shown} catalog={state.catalog} language={languageOf(settings, state.catalog)} onPlayDaily={playDaily} onClose={closeGroup} />
        )}
      </LazyDialog>
    )
  );
}
