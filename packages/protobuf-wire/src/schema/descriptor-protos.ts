// The members of descriptor.proto that rea reads, as protobufjs decodes them: an absent member has its default.

interface Options {
  mapEntry?: boolean;
  features?: { messageEncoding?: number } | null;
}

export interface FieldProto {
  name: string;
  number: number;
  label: number;
  type: number;
  typeName: string;
  oneofIndex: number;
  options: Options | null;
}

export interface EnumProto {
  name: string;
  value: { name: string; number: number }[];
}

export interface MessageProto {
  name: string;
  field: FieldProto[];
  extension: FieldProto[];
  nestedType: MessageProto[];
  enumType: EnumProto[];
  options: Options | null;
}

export interface ServiceProto {
  name: string;
  method: { name: string; inputType: string; outputType: string }[];
}

export interface FileProto {
  name: string;
  package: string;
  dependency: string[];
  messageType: MessageProto[];
  enumType: EnumProto[];
  service: ServiceProto[];
  extension: FieldProto[];
  options: Options | null;
}
