import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';

const LONGEST_TYPE = 240;

/** Any other entry point is only for rea's own packages. */
const PUBLIC_ENTRIES = ['.', './schemas'];

interface Manifest {
  name: string;
  exports: Record<string, { types: string }>;
}

function entryPoints(): { specifier: string; file: string }[] {
  return readdirSync('packages').flatMap((folder) => {
    const { name, exports } = JSON.parse(readFileSync(join('packages', folder, 'package.json'), 'utf8')) as Manifest;
    return Object.entries(exports)
      .filter(([path]) => PUBLIC_ENTRIES.includes(path))
      .map(([path, { types }]) => ({
        specifier: name + path.slice(1),
        file: resolve('packages', folder, types),
      }));
  });
}

/** A long type is cut, and a digest stands for the rest, so that a change in it still shows. */
function spell(checker: ts.TypeChecker, type: ts.Type): string {
  const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
  const text = checker.typeToString(type, undefined, flags).replace(/import\("[^"]*"\)\./g, '');
  if (text.length <= LONGEST_TYPE) return text;
  // The compiler orders members and unions by when it first met them, which differs from build to build.
  const words = text
    .split(/[\s;|]+/)
    .sort()
    .join(' ');
  return `${text.slice(0, LONGEST_TYPE / 2)}… #${createHash('sha256').update(words).digest('hex').slice(0, 8)}`;
}

function isOwn(member: ts.Symbol): boolean {
  return (
    !member.name.startsWith('#') &&
    !member.name.startsWith('__') &&
    !member.declarations?.[0]?.getSourceFile().fileName.includes('/typescript/lib/')
  );
}

function typeFacts(checker: ts.TypeChecker, name: string, type: ts.Type): string[] {
  const members = type.isUnion() || checker.isArrayLikeType(type) ? [] : type.getProperties().filter(isOwn);
  if (members.length === 0) return [`type ${name} = ${spell(checker, type)}`];
  return members.map(
    (member) =>
      `type ${name}.${member.name}${member.flags & ts.SymbolFlags.Optional ? '?' : ''}: ${spell(checker, checker.getTypeOfSymbol(member))}`,
  );
}

function valueFacts(checker: ts.TypeChecker, name: string, type: ts.Type): string[] {
  // A schema's shape shows in the type that is derived from it.
  if (type.getProperty('static')) return [`schema ${name}`];
  const constructors = type
    .getConstructSignatures()
    .map((signature) => `new ${name}${checker.signatureToString(signature)}`);
  return constructors.length > 0 ? constructors : [`value ${name}: ${spell(checker, type)}`];
}

function exportFacts(checker: ts.TypeChecker, exported: ts.Symbol): string[] {
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  return [
    ...(symbol.flags & ts.SymbolFlags.Value ? valueFacts(checker, exported.name, checker.getTypeOfSymbol(symbol)) : []),
    ...(symbol.flags & ts.SymbolFlags.Type
      ? typeFacts(checker, exported.name, checker.getDeclaredTypeOfSymbol(symbol))
      : []),
  ];
}

/** A line for each export, and each member of an exported type, read from the built declarations. */
export function libraryFacts(): string[] {
  const entries = entryPoints();
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, strict: true, types: ['node'] },
  );
  const checker = program.getTypeChecker();
  return entries.flatMap(({ specifier, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing. Run \`npm run build\` first.`);
    return checker
      .getExportsOfModule(module)
      .flatMap((exported) => exportFacts(checker, exported).map((fact) => `${specifier} ${fact}`));
  });
}
