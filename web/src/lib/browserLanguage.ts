/** Returns the option that the browser most prefers. `pt-BR` matches `pt-br` or `pt_BR` if there is one, and otherwise `pt`. */
export function browserLanguage<T extends { code: string }>(
  options: readonly T[],
  preferred: readonly string[] = globalThis.navigator?.languages ?? [],
): T | undefined {
  const plain = (tag: string) => tag.toLowerCase().replaceAll("_", "-");
  return preferred
    .map(plain)
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .flatMap((tag) => options.filter(({ code }) => plain(code) === tag))[0];
}
