interface ImportMetaEnv {
  /** Where the API is, when it is not on the page's own origin. */
  readonly VITE_API_URL?: string;
}

declare module "css-has-pseudo/browser" {
  export default function cssHasPseudo(document: Document): void;
}
