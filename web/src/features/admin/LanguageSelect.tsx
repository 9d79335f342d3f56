import { findLanguage, type Language } from "@fivesix/client";
import { useState } from "react";
import type { Site } from "../../api/admin";
import { languageOptions, Select } from "../../ui/choices";
import { text } from "messages:editor/common";

/** The language that a tab shows. If its list is deleted, the tab goes back to the site's default. */
export function useLanguage(site: Site) {
  const [code, setCode] = useState(site.default_language);
  return [findLanguage(code, site) ?? (findLanguage(site.default_language, site) as Language), setCode] as const;
}

export function LanguageSelect({ site, value, onChange }: { site: Site; value: Language; onChange: (code: string) => void }) {
  return site.languages.length > 1 && <Select label={text().language} options={languageOptions(site.languages)} value={value.code} onChange={onChange} />;
}
