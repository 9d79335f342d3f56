// How every build of the page finds its imports.

/** The two packages are built from their source. */
export const conditions = ["fivesix-source"];

/** The page is written for React, and runs on Preact, which takes 63 KB and a quarter of a second off a phone's start. */
export const alias = { react: "preact/compat", "react-dom": "preact/compat" };
