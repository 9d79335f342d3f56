import { useState, useSyncExternalStore, type ReactNode } from "react";
import { clearKey, dismissRejection, operatorAuth } from "../api/operatorKey";
import { Dailies } from "../features/admin/dailies/Dailies";
import { KeyForm } from "../features/admin/KeyForm";
import { isPasteIncomplete } from "../features/admin/paste/useUnloadWarning";
import { Players } from "../features/admin/players/Players";
import { siteLogo } from "../lib/site";
import { PRODUCT_NAME } from "../text/common";
import { ConfirmDialog, Dialog } from "../ui/Dialog";
import { Tabs } from "./Tabs";
import "./editorPage.css";

const TABS = ["Dailies", "Players"] as const;
const PANEL_ID = "panel";
const KEY_REPLACED = "The server no longer accepts this tab’s key. It may have been replaced: ask for the new one.";

export function EditorPage() {
  const { key, rejected } = useSyncExternalStore(operatorAuth.subscribe, operatorAuth.get);
  if (!key) return <Locked rejected={rejected} />;
  return (
    <>
      <Unlocked />
      {rejected && (
        <Dialog title="The key has changed" onClose={dismissRejection}>
          <p>{KEY_REPLACED} Your work stays on the page meanwhile.</p>
          <KeyForm />
        </Dialog>
      )}
    </>
  );
}

function Header({ children }: { children?: ReactNode }) {
  return (
    <header className="masthead">
      <h1>
        {siteLogo && <img src={siteLogo} alt="" />}
        <bdi>{PRODUCT_NAME}</bdi> <span>Editor</span>
      </h1>
      {children}
    </header>
  );
}

function Locked({ rejected }: { rejected?: boolean }) {
  return (
    <>
      <Header />
      <main className="card stack locked">
        <h2>Enter the key</h2>
        <p>{rejected ? KEY_REPLACED : "This page chooses the daily words and looks after players. Whoever runs the site has its key."}</p>
        <KeyForm />
      </main>
    </>
  );
}

function Unlocked() {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Dailies");
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Header>
        <Tabs tabs={TABS} selected={tab} panelId={PANEL_ID} onSelect={setTab} />
        <button className="button" onClick={() => (isPasteIncomplete() ? setAsking(true) : clearKey())}>
          Lock page
        </button>
      </Header>
      <main>
        <div id={PANEL_ID} role="tabpanel" aria-label={tab}>
          {/* Hidden rather than unmounted, so that a paste keeps saving on the other tab. */}
          <div hidden={tab !== "Dailies"}>
            <Dailies />
          </div>
          {tab === "Players" && <Players />}
        </div>
      </main>
      {asking && (
        <ConfirmDialog title="Lock part-way?" confirmLabel="Lock anyway" cancelLabel="Stay" tone="danger" onConfirm={clearKey} onClose={() => setAsking(false)}>
          Some of the pasted words are not set yet. If you lock the page now, those that are set stay, and the rest are dropped.
        </ConfirmDialog>
      )}
    </>
  );
}
