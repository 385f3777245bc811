import type { ScalarType } from './scalars.ts';

export interface EnumType {
  name: string;
  /** Aliases share a number, and keep their declared order. */
  names: Map<number, string[]>;
}

export type FieldType =
  | { kind: 'scalar'; name: ScalarType }
  | { kind: 'enum'; enum: EnumType }
  | { kind: 'message' | 'group'; message: MessageType };

export interface FieldDeclaration {
  name: string;
  number: number;
  type: FieldType;
  repeated: boolean;
  /** The index of its oneof within the message. */
  oneof: number | undefined;
}

export interface MessageType {
  /** Fully qualified, without a leading dot. */
  name: string;
  fields: Map<number, FieldDeclaration>;
  mapEntry: boolean;
}

export interface Method {
  request: MessageType;
  response: MessageType;
}

/** An admitted FileDescriptorSet. The digest and size are those of the file as it was given. */
export interface DescriptorSet {
  path: string;
  sha256: string;
  bytes: number;
  messages: Map<string, MessageType>;
  /** By `package.Service/Method`. */
  methods: Map<string, Method>;
}
