export { firstMemberName, openZip, type ZipArchive } from './archive.ts';
export type { ZipMember } from './directory.ts';
