import { useState, useSyncExternalStore, type ReactNode } from "react";
import { fetchSite } from "../api/admin";
import { clearKey, dismissRejection, operatorAuth } from "../api/operatorKey";
import { AdminRequestStatus } from "../features/admin/AdminRequestStatus";
import { Audience } from "../features/admin/audience/Audience";
import { Dailies } from "../features/admin/dailies/Dailies";
import { KeyForm } from "../features/admin/KeyForm";
import { Lists } from "../features/admin/lists/Lists";
import { isPasteIncomplete } from "../features/admin/paste/useUnloadWarning";
import { People } from "../features/admin/people/People";
import { Words } from "../features/admin/words/Words";
import { siteLogo } from "../lib/site";
import { textLanguage, translation } from "../text";
import { PRODUCT_NAME } from "../text/common";
import { languageOptions, Select } from "../ui/choices";
import { ConfirmDialog, Dialog } from "../ui/Dialog";
import { useQuery } from "../ui/serverState";
import { Tabs } from "./Tabs";
import { chooseTextLanguage } from "./textLanguage";
import { TEXT_LANGUAGES } from "messages:editor";
import { text } from "messages:editor/shell";
import "./editorPage.css";

const TABS = ["dailies", "words", "lists", "people", "audience"] as const;
const PANEL_ID = "panel";

export function EditorPage() {
  const { key, rejected } = useSyncExternalStore(operatorAuth.subscribe, operatorAuth.get);
  useSyncExternalStore(translation.subscribe, translation.get);
  return (
    <>
      {key ? <Unlocked /> : <Locked rejected={rejected} />}
      <footer className="colophon">
        <Select label={text().textLanguage} options={languageOptions(TEXT_LANGUAGES)} value={textLanguage} onChange={chooseTextLanguage} />
      </footer>
      {key && rejected && (
        <Dialog title={text().keyChanged} onClose={dismissRejection}>
          <p>{text().keyReplaced}</p>
          <p>{text().workStays}</p>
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
        <bdi>{PRODUCT_NAME}</bdi> <span>{text().editor}</span>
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
        <h2>{text().enterKey}</h2>
        <p>{rejected ? text().keyReplaced : text().about}</p>
        <KeyForm />
      </main>
    </>
  );
}

function Unlocked() {
  const { tabs, lock, partWay } = text();
  const [tab, setTab] = useState<(typeof TABS)[number]>("dailies");
  const [asking, setAsking] = useState(false);
  const query = useQuery(["site"], fetchSite);
  const site = query.value;
  return (
    <>
      <Header>
        <Tabs tabs={TABS} labels={tabs} selected={tab} panelId={PANEL_ID} onSelect={setTab} />
        <button className="button" onClick={() => (isPasteIncomplete() ? setAsking(true) : clearKey())}>
          {lock}
        </button>
      </Header>
      <main>
        <div id={PANEL_ID} role="tabpanel" aria-label={tabs[tab]}>
          {site ? (
            <>
              {/* Hidden rather than unmounted, so that a paste keeps saving on another tab. */}
              <div hidden={tab !== "dailies"}>
                <Dailies site={site} />
              </div>
              {tab === "words" && <Words site={site} />}
              <Lists site={site} hidden={tab !== "lists"} />
              {tab === "people" && <People />}
              {tab === "audience" && <Audience site={site} />}
            </>
          ) : (
            <AdminRequestStatus of={query} />
          )}
        </div>
      </main>
      {asking && (
        <ConfirmDialog title={partWay.title} confirmLabel={partWay.confirm} cancelLabel={partWay.cancel} tone="danger" onConfirm={clearKey} onClose={() => setAsking(false)}>
          {partWay.about}
        </ConfirmDialog>
      )}
    </>
  );
}
