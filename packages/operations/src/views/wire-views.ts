import { QlogViewSchema } from '@rea/capture-qlog/schemas';
import { ProtobufViewSchema } from '@rea/protobuf-wire/schemas';
import { ofCapture, type ViewRow } from './row.ts';

/** The views that page facts which inspection has already derived. */
export const WIRE_VIEWS: ViewRow[] = [
  ofCapture(ProtobufViewSchema, async () => (await import('@rea/protobuf-wire')).projectProtobuf),
  ofCapture(QlogViewSchema, async () => (await import('@rea/capture-qlog')).projectQlog),
];
