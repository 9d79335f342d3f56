import { findLanguage, type Catalog } from "@fivesix/client";
import { client } from "../../api/client";
import { isPlayerList } from "../../lib/playerLists";
import { useQuery } from "../../ui/serverState";
import { languageName } from "./rules";

/** Finds a language in the catalog, or else asks for it, as the catalog lacks the players' lists. */
export function useLanguage(code: string, catalog: Catalog | null) {
  const listed = findLanguage(code, catalog);
  const query = useQuery(["language", code], (call) => client.getLanguage({ code }, { ...call, token: null }), { enabled: !listed && isPlayerList(code) });
  return listed ?? query.value;
}

export function LanguageName({ code, catalog }: { code: string; catalog: Catalog | null }) {
  return <bdi>{useLanguage(code, catalog)?.name || languageName(code, catalog)}</bdi>;
}
