// What whoever serves the page has written into it about the site. Unit tests have no document.

export const siteSetting = (name: string) => globalThis.document?.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;

/** The operator's logo, if the site has one. */
export const siteLogo = siteSetting("site-logo");

/** Whether the server loses every player and game when it restarts. */
export const isEphemeral = siteSetting("site-ephemeral") === "true";

/** Where a link for other people leads. The page itself may have been reached at another address. */
export const siteAddress = () => siteSetting("site-url") ?? location.origin + location.pathname;

/** Whether the page is embedded in another. */
export const isFramed = globalThis.self !== globalThis.top;
