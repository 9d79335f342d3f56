// Gives the bundlers the modules that src/text/generated.d.ts declares.

import { join } from "node:path";
import { compileMessages, languageCodes, languagesOf, messagesDir, PAGES, readLanguage } from "./catalog.js";

const PREFIX = "messages:";
const runtime = join(import.meta.dirname, "../src/text/messages.ts");

/** Each section is a module, so that its English goes into the script that uses it, and no other. */
function sourceOf(id) {
  const name = id.slice(id.indexOf(PREFIX) + PREFIX.length);
  if (PAGES.includes(name)) return `export const TEXT_LANGUAGES = ${JSON.stringify(languagesOf(name), ["code", "name", "path"])};`;
  const [part, section] = name.split("/");
  const english = readLanguage("en")[part]?.[section];
  if (!english) throw new Error(`web/messages/en.json has no section ${name}.`);
  const compiled = compileMessages(english, english, `en.json: ${name}`);
  return `import { defineMessages } from ${JSON.stringify(runtime)};
export const text = defineMessages(${JSON.stringify(name)}, ${JSON.stringify(compiled)});`;
}

/** A notice that is shown when no script can run is written in every language. */
function noticeOf(page, key) {
  const escape = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const notices = languageCodes().map((code) => [code, readLanguage(code).html?.[page]?.[key]]);
  return notices.map(([code, notice]) => (notice ? `<p lang="${code}">${escape(notice)}</p>` : "")).join("");
}

/** For Vite and Vitest. A build also writes the translations of `page`. */
export function messages(page) {
  return {
    name: "messages",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      for (const code of languageCodes()) this.addWatchFile(join(messagesDir, `${code}.json`));
      return sourceOf(id);
    },
    transformIndexHtml: (html) => html.replace(/<!-- html\.(\w+)\.(\w+) -->/g, (_, htmlPage, key) => noticeOf(htmlPage, key)),
    generateBundle() {
      for (const { path, source } of languagesOf(page)) if (path) this.emitFile({ type: "asset", fileName: path, source });
    },
    configureServer(server) {
      server.middlewares.use("/assets", (request, reply, next) => {
        const language = PAGES.flatMap(languagesOf).find(({ path }) => path === `assets${request.url}`);
        if (language) reply.setHeader("Content-Type", "application/json").end(language.source);
        else next();
      });
    },
  };
}

/** For the page's tests. */
export const esbuildMessages = {
  name: "messages",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${PREFIX}`) }, ({ path }) => ({ path, namespace: "messages" }));
    build.onLoad({ filter: /./, namespace: "messages" }, ({ path }) => ({ contents: sourceOf(path), resolveDir: messagesDir }));
  },
};
