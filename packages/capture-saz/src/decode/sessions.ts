import type { ZipArchive, ZipMember } from '@rea/zip-archive';
import { malformedMember } from './faults.ts';

const ROLES = { c: 'request', s: 'response', m: 'metadata', w: 'websocket', g: 'grpc' } as const;
export type Role = (typeof ROLES)[keyof typeof ROLES];

/** The members of one session, in directory order. */
export type Session = Map<Role, ZipMember>;

// An archive that was unpacked and zipped again can have backslashes, a folder on top, and `._` copies from macOS.
const SESSION_MEMBER = /(?:^|[/\\])raw[/\\][^/\\.][^/\\]*_(?:[cswg]\.txt|m\.xml)$/i;
const SUFFIX_LENGTH = 'c.txt'.length;
const BOOKKEEPING = new Set(['_index.htm', '[Content_Types].xml']);

export function isFiddlerMember(name: string): boolean {
  return name === 'raw/' || name === '_index.htm' || SESSION_MEMBER.test(name);
}

/** An archive saved with no session selected has only Fiddler's own members. */
export function isFiddlerArchive({ members }: ZipArchive): boolean {
  if (members.some(({ name }) => SESSION_MEMBER.test(name))) return true;
  return members.length > 0 && members.every(({ name }) => BOOKKEEPING.has(name));
}

/** Pairs members by their stem. Sessions are in the order of their first members. */
export function groupSessions(members: readonly ZipMember[]): { sessions: Session[]; others: ZipMember[] } {
  const sessions = new Map<string, Session>();
  const others: ZipMember[] = [];
  for (const member of members) {
    if (!SESSION_MEMBER.test(member.name)) {
      others.push(member);
      continue;
    }
    const stem = member.name.slice(0, -SUFFIX_LENGTH);
    const role = ROLES[member.name.charAt(stem.length).toLowerCase() as keyof typeof ROLES];
    const session: Session = sessions.get(stem) ?? new Map();
    if (session.has(role)) throw malformedMember(member.name, `is a second ${role} for its session`);
    sessions.set(stem, session.set(role, member));
  }
  return { sessions: [...sessions.values()], others };
}
