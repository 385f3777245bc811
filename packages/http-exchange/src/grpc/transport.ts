import { visibleContentTypes } from '../fields.ts';
import type { HttpMessage } from '../schemas.ts';

export type GrpcTransport = 'grpc' | 'grpc-web' | 'grpc-web-text';

const GRPC = /^[ \t]*application\/(grpc(?:-web(?:-text)?)?)(?:\+([\w.-]+))?[ \t]*(?:[;,]|$)/i;

/** How a gRPC content type frames its body, and what its messages are encoded in. */
export function parseGrpcType(contentType: string): { transport: GrpcTransport; codec: string } | undefined {
  const [, transport, codec = 'proto'] = GRPC.exec(contentType) ?? [];
  return transport ? { transport: transport.toLowerCase() as GrpcTransport, codec: codec.toLowerCase() } : undefined;
}

/** Every transport that some content type of a message names, whatever the others say. */
export function declaredTransports(message: HttpMessage): GrpcTransport[] {
  return visibleContentTypes(message).flatMap((type) => parseGrpcType(type)?.transport ?? []);
}
