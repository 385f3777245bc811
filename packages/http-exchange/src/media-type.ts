const ESSENCE = /^[ \t]*([\w!#$%&'*+.^`|~-]+\/[\w!#$%&'*+.^`|~-]+)[ \t]*(?:;|$)/;

/** The lower-case `type/subtype` of a content type, or null when it has no valid one. */
export function mediaType(contentType: string | null): string | null {
  return ESSENCE.exec(contentType ?? '')?.[1]?.toLowerCase() ?? null;
}

export function isJsonMediaType(type: string | null): boolean {
  return type !== null && /^application\/(?:.+\+)?json$/.test(type);
}

export function charsetOf(contentType: string | null): string | null {
  return /;\s*charset\s*=\s*"?([\w.:-]+)/i.exec(contentType ?? '')?.[1]?.toLowerCase() ?? null;
}
