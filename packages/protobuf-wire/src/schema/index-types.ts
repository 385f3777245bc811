import type { Budget } from '@rea/evidence-core';
import { LARGEST_FIELD_NUMBER } from '../wire/field-reader.ts';
import type { EnumProto, FieldProto, FileProto, MessageProto } from './descriptor-protos.ts';
import { descriptorError, quoted } from './errors.ts';
import type { ScalarType } from './scalars.ts';
import type { DescriptorSet, EnumType, FieldType, MessageType, Method } from './types.ts';

/** By their numbers in FieldDescriptorProto.Type. */
const SCALARS: Record<number, ScalarType> = {
  1: 'double',
  2: 'float',
  3: 'int64',
  4: 'uint64',
  5: 'int32',
  6: 'fixed64',
  7: 'fixed32',
  8: 'bool',
  9: 'string',
  12: 'bytes',
  13: 'uint32',
  15: 'sfixed32',
  16: 'sfixed64',
  17: 'sint32',
  18: 'sint64',
};
const [GROUP, MESSAGE, ENUM] = [10, 11, 14];
const REPEATED = 3;
const DELIMITED_ENCODING = 2;

/** Looks for a relative name in each enclosing scope, from the innermost. */
function lookUp<Type>(types: Map<string, Type>, reference: string, scope: string): Type | undefined {
  if (reference.startsWith('.')) return types.get(reference.slice(1));
  for (let end = scope.length; end > 0; end = scope.lastIndexOf('.', end - 1)) {
    const found = types.get(`${scope.slice(0, end)}.${reference}`);
    if (found) return found;
  }
  return types.get(reference);
}

function unresolved(user: string, reference: string): never {
  const cause = `${quoted(user)} has the type ${quoted(reference) || '(none)'}, which it does not declare as such`;
  throw descriptorError('unresolved-type', cause);
}

function checkFields(message: string, fields: FieldProto[]): void {
  const [numbers, names] = [new Set<number>(), new Set<string>()];
  for (const { name, number } of fields) {
    if (name === '' || number < 1 || number > LARGEST_FIELD_NUMBER) {
      throw descriptorError('invalid-field', `a field of ${quoted(message)} lacks a name or a valid number`);
    }
    if (numbers.has(number)) {
      throw descriptorError('duplicate-field-number', `${quoted(message)} has the duplicate field number ${number}`);
    }
    if (names.has(name))
      throw descriptorError('duplicate-name', `${quoted(message)} has two fields named ${quoted(name)}`);
    numbers.add(number);
    names.add(name);
  }
}

/** Declares every name first, and then resolves the references between them. */
class TypeIndex {
  readonly messages = new Map<string, MessageType>();
  readonly methods = new Map<string, Method>();
  readonly #enums = new Map<string, EnumType>();
  readonly #names = new Set<string>();
  readonly #links: (() => void)[] = [];

  constructor(
    files: FileProto[],
    private readonly budget: Budget,
  ) {
    for (const file of files) this.#addFile(file);
    for (const link of this.#links) link();
  }

  #declare(scope: string, local: string): string {
    if (local === '') throw descriptorError('unnamed-declaration', 'one of its declarations has no name');
    this.budget.charge(2 * (scope.length + local.length));
    const name = scope === '' ? local : `${scope}.${local}`;
    if (this.#names.has(name)) throw descriptorError('duplicate-name', `it declares ${quoted(name)} twice`);
    this.#names.add(name);
    return name;
  }

  #addFile(file: FileProto): void {
    const scope = file.package;
    for (const message of file.messageType) this.#addMessage(scope, message, file);
    for (const proto of file.enumType) this.#addEnum(scope, proto);
    for (const { name } of file.extension) this.#declare(scope, name);
    for (const service of file.service) {
      const serviceName = this.#declare(scope, service.name);
      for (const { name, inputType, outputType } of service.method) {
        const method = this.#declare(serviceName, name);
        const typeOf = (reference: string): MessageType =>
          lookUp(this.messages, reference, scope) ?? unresolved(method, reference);
        this.#links.push(() => {
          this.methods.set(`${serviceName}/${name}`, { request: typeOf(inputType), response: typeOf(outputType) });
        });
      }
    }
  }

  #addEnum(scope: string, proto: EnumProto): void {
    const type: EnumType = { name: this.#declare(scope, proto.name), names: new Map() };
    for (const { name, number } of proto.value) {
      if (!type.names.get(number)?.push(name)) type.names.set(number, [name]);
    }
    this.#enums.set(type.name, type);
  }

  #addMessage(scope: string, proto: MessageProto, file: FileProto): void {
    const name = this.#declare(scope, proto.name);
    checkFields(name, proto.field);
    const message: MessageType = { name, fields: new Map(), mapEntry: proto.options?.mapEntry === true };
    this.messages.set(name, message);
    for (const nested of proto.nestedType) this.#addMessage(name, nested, file);
    for (const nested of proto.enumType) this.#addEnum(name, nested);
    for (const extension of proto.extension) this.#declare(name, extension.name);
    this.#links.push(() => {
      for (const field of proto.field) {
        message.fields.set(field.number, {
          name: field.name,
          number: field.number,
          type: this.#typeOf(field, message, file),
          repeated: field.label === REPEATED,
          oneof: Object.hasOwn(field, 'oneofIndex') ? field.oneofIndex : undefined,
        });
      }
    });
  }

  #typeOf(field: FieldProto, parent: MessageType, file: FileProto): FieldType {
    const declared = Object.hasOwn(field, 'type') ? field.type : undefined;
    const scalar = SCALARS[declared ?? 0];
    if (scalar) return { kind: 'scalar', name: scalar };
    const message = declared === ENUM ? undefined : lookUp(this.messages, field.typeName, parent.name);
    if (message) {
      // Editions replace groups with a feature, which maps ignore.
      const encoding = field.options?.features?.messageEncoding || file.options?.features?.messageEncoding;
      const delimited = encoding === DELIMITED_ENCODING && !message.mapEntry && !parent.mapEntry;
      return { kind: declared === GROUP || delimited ? 'group' : 'message', message };
    }
    const isEnum = declared !== MESSAGE && declared !== GROUP;
    const type = isEnum ? lookUp(this.#enums, field.typeName, parent.name) : undefined;
    return type ? { kind: 'enum', enum: type } : unresolved(`${parent.name}.${field.name}`, field.typeName);
  }
}

/** The messages and methods of admitted files. Each name must mean one declaration, and each reference resolve. */
export function indexTypes(files: FileProto[], budget: Budget): Pick<DescriptorSet, 'messages' | 'methods'> {
  const { messages, methods } = new TypeIndex(files, budget);
  return { messages, methods };
}
