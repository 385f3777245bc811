import { ruleForName } from '../finding/names.ts';
import type { Place, UnsearchedKind } from '../schemas.ts';
import { Tally } from '../tally.ts';
import type { Vault } from '../vault/vault.ts';
import { applyEdits } from './edits.ts';
import { type Context, editsOf } from './text-edits.ts';

/** What becomes of a body that cannot be searched. `media` keeps only images, fonts, sound, video and WebAssembly. */
export type KeepUnsearched = boolean | 'media';

const MEDIA = /^(?:image|font|audio|video)\/|^application\/(?:wasm|(?:x-)?font|vnd\.ms-fontobject)/i;
const SHORT_TEXT = 160;

/** One pass over a capture. Both passes read it the same way: the first fills the vault, and the second edits. */
export class Scrubber {
  readonly tally = new Tally();
  place: Place = 'other field';
  ordinal: number | null = null;
  /** Most headers are repeated in every entry. */
  readonly #clean = new Set<string>();

  constructor(
    readonly vault: Vault,
    readonly isLearning: boolean,
    readonly keepUnsearched: KeepUnsearched,
  ) {}

  /** The text without its secrets. While learning, it is the same text. */
  text(text: string, context: Context): string {
    if (text === '') return text;
    const { syntax, name, rule } = context;
    const isPlain =
      text.length <= SHORT_TEXT && syntax === 'text' && !rule && !(name && ruleForName(name)) && !text.includes('@');
    if (isPlain && this.#clean.has(text)) return text;
    const edits = editsOf(text, context, this);
    if (edits.length === 0) {
      if (this.#clean.size >= 5000) this.#clean.clear();
      if (isPlain) this.#clean.add(text);
      return text;
    }
    for (const { secrets } of edits) for (const secret of secrets) this.tally.remove(secret, this);
    return applyEdits(text, edits);
  }

  /** Counts a body that cannot be searched, and says whether it stays. */
  keeps(kind: UnsearchedKind, contentType: string): boolean {
    const keeps = this.keepUnsearched === 'media' ? kind === 'binary' && MEDIA.test(contentType) : this.keepUnsearched;
    (keeps ? this.tally.unsearched : this.tally.dropped).add(kind, this);
    return keeps;
  }
}
