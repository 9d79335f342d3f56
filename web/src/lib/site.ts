// Site settings, which the server injects as meta tags. Unit tests have no document.

export const siteSetting = (name: string) => globalThis.document?.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

/** The operator's logo, if the site has one. */
export const siteLogo = siteSetting("site-logo");

/** Whether the server loses every player and game when it restarts. */
export const isEphemeral = siteSetting("site-ephemeral") === "true";

/** The base of shared links. It may differ from the URL at which this page was opened. */
export const siteUrl = () => siteSetting("site-url") ?? location.origin + location.pathname;

export const isInIframe = globalThis.self !== globalThis.top;
