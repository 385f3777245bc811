import { type JsonObject, printableLine, ReaError } from '@rea/evidence-core';

export const DESCRIPTOR_ARGUMENT = 'protobuf.schema.descriptor_set_path';

const COMPILE = 'Compile it with `protoc --include_imports --descriptor_set_out=api.pb api.proto`, and give api.pb.';

/** A name from a descriptor set, fit for a message. */
export function quoted(name: string): string {
  return printableLine(name.length > 200 ? `${name.slice(0, 200)}…` : name);
}

/** `cause` completes "The descriptor set is refused: ". */
export function descriptorError(reason: string, cause: string, details: JsonObject = {}): ReaError {
  return new ReaError('invalid_request', `The descriptor set (${DESCRIPTOR_ARGUMENT}) is refused: ${cause}.`, COMPILE, {
    pointer: '/protobuf/schema/descriptor_set_path',
    reason,
    ...details,
  });
}
