import { type ByteSource, checkInflation, type EncodedInput, LIMITS, ReaError } from '@rea/evidence-core';
import { firstMemberName, openZip, type ZipMember } from '@rea/zip-archive';
import type { AttachmentReader } from './attachments.ts';

export interface ZippedHar {
  document: EncodedInput;
  readAttachment: AttachmentReader;
}

/** macOS adds a `._` twin of each file that it zips. */
function isHar({ name }: ZipMember): boolean {
  return /\.har$/i.test(name) && !/(?:^|\/)\._/.test(name);
}

function onlyHar(members: readonly ZipMember[]): ZipMember {
  const found = members.filter(isHar);
  // Playwright's name for the document. The others are then bodies that happened to be HAR files.
  const document = found.length === 1 ? found[0] : found.find(({ name }) => name === 'har.har');
  if (document) return document;
  const action =
    found.length === 0
      ? 'Check the format: a Fiddler archive is `saz`.'
      : 'Extract the one to read, and give its path.';
  const message = `The ZIP archive holds ${found.length} .har files, and a zipped HAR has one.`;
  throw new ReaError('invalid_request', message, action, { har_members: found.length });
}

export async function holdsHar(source: ByteSource): Promise<boolean> {
  try {
    return (await openZip(source)).members.some(isHar);
  } catch (error) {
    if (!(error instanceof ReaError) || error.code === 'cancelled' || error.code === 'artifact_changed') throw error;
    // Claiming a damaged archive lets the read say what is wrong with it.
    return /\.har$/i.test((await firstMemberName(source)) ?? '');
  }
}

/** `inflatedBytes` limits the document and the bodies together. A body counts each time an entry names it. */
export async function openZippedHar(source: ByteSource, inflatedBytes: number): Promise<ZippedHar> {
  const archive = await openZip(source);
  const har = onlyHar(archive.members);
  const folder = har.name.slice(0, har.name.lastIndexOf('/') + 1);
  const members = new Map(archive.members.map((member) => [member.name, member]));
  let inflated = har.size;
  checkInflation(source.size, inflated, inflatedBytes);
  return {
    document: { size: har.size, chunks: () => archive.chunks(har, har.size) },
    async readAttachment(name) {
      const member = members.get(folder + name);
      if (!member) return undefined;
      inflated += member.size;
      checkInflation(source.size, inflated, inflatedBytes);
      return archive.read(member, LIMITS.recordBytes);
    },
  };
}
