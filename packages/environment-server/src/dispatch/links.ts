/** The ways in which text spells a URL's `://`: plainly, in JSON with escaped slashes, and percent-encoded. */
const SPELLINGS: readonly ((origin: string) => string)[] = [
  (origin) => origin,
  (origin) => origin.replaceAll('/', '\\/'),
  encodeURIComponent,
];

/** Where an origin ends: not before more of a host name, a port or the `@` of userinfo. */
const END = '(?![\\w@-]|\\.\\w|(?::|%3A)\\d)';

function literal(text: string): string {
  return text.replace(/[^\w]/g, '\\$&');
}

/** Points the links in a text that name some origins at another. */
export class LinkRewriter {
  readonly #hostnames: string[];
  readonly #pattern: RegExp;

  constructor(origins: readonly string[]) {
    const urls = origins.map((origin) => new URL(origin));
    this.#hostnames = urls.map(({ hostname }) => (hostname.startsWith('[') ? '' : hostname));
    // An application behind a proxy often links to itself with the other scheme.
    const names = urls.flatMap(({ host, port }) =>
      port
        ? [`http://${host}`, `https://${host}`]
        : [`http://${host}:80`, `https://${host}:443`, `http://${host}`, `https://${host}`],
    );
    const spelled = SPELLINGS.map((spell) => `(${names.map((name) => literal(spell(name))).join('|')})`);
    const schemeless = `(?<=["'(=])//(?:${urls.map(({ host }) => literal(host)).join('|')})`;
    this.#pattern = new RegExp(`(?:${spelled.join('|')}|${schemeless})${END}`, 'g');
  }

  mayLink(text: string | Buffer): boolean {
    return this.#hostnames.some((hostname) => text.includes(hostname));
  }

  rewrite(text: string, origin: string): string {
    if (!this.mayLink(text)) return text;
    return text.replace(this.#pattern, (_link, ...groups: unknown[]) => {
      const spell = SPELLINGS.find((_spelling, at) => groups[at] !== undefined);
      return spell ? spell(origin) : origin.slice(origin.indexOf('//'));
    });
  }
}
