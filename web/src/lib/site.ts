// Site settings, which the server injects as meta tags. Unit tests have no document.

export const siteSetting = (name: string) => globalThis.document?.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

/** The operator's logo, if the site has one. */
export const siteLogo = siteSetting("site-logo");

/** Whether the server loses every player and game when it restarts. */
export const isEphemeral = siteSetting("site-ephemeral") === "true";

/** The base of shared links. It may differ from the URL at which this page was opened. */
export const siteUrl = () => siteSetting("site-url") ?? location.origin + location.pathname.replace(/admin$/, "");

export const recoveryLink = (code: string) => `${siteUrl()}#recover=${code}`;

export const isInIframe = globalThis.self !== globalThis.top;

/** A frame can see its element only if the page around it has the same origin. */
export const isInForeignFrame = isInIframe && !globalThis.frameElement;

/** Unless the API is elsewhere, its paths are relative to the page, which a proxy may serve under a prefix. */
export const apiUrl = (import.meta.env.VITE_API_URL || ".").replace(/\/+$/, "");

/** Whether the API is on the page's own origin. */
export const hasOwnApi = !import.meta.env.VITE_API_URL;
