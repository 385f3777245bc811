import { basename } from 'node:path';
import {
  type Capture,
  type Evidence,
  type JsonObject,
  type JsonValue,
  sealEvidence,
  type SensitiveValues,
} from '@rea/evidence-core';
import type { RecordTexts } from './record-texts.ts';

export const INSPECT_OPERATION = 'inspect_web_network_capture';

const HISTORICAL =
  'A capture is what its producer wrote. It proves neither who sent the traffic nor what the application ran.';

function withoutDeclared(parameters: JsonObject, sensitive: SensitiveValues): JsonObject {
  const hide = (_: string, value: JsonValue): JsonValue =>
    typeof value === 'string' && sensitive.inText(value) ? null : value;
  return JSON.parse(JSON.stringify(parameters), hide) as JsonObject;
}

export interface Provenance {
  /** Choices with a fixed vocabulary, which a declaration does not rename. */
  choices: JsonObject;
  /** Choices that hold the caller's own text. */
  freeText: JsonObject;
  limitations: string[];
  sensitive: SensitiveValues;
  texts: RecordTexts;
}

/** Wraps a capture as Evidence. How it is delivered is left out, so that the CLI and MCP give one id. */
export function captureEvidence(
  capture: Capture,
  { choices, freeText, limitations, sensitive, texts }: Provenance,
): Evidence<Capture> {
  const { artifact, decoder, format } = capture;
  const { path, sha256 } = artifact;
  return sealEvidence(
    {
      subject: sha256 === null ? null : { name: basename(path), digest: { sha256 }, local_path: path },
      provider: { id: decoder.id, name: `rea ${format} decoder`, version: decoder.version },
      analysis_profile: { format, ...decoder.profile },
      operation: INSPECT_OPERATION,
      parameters: {
        capture_path: path,
        format,
        ...choices,
        ...withoutDeclared(freeText, sensitive),
        sensitive_value_count: sensitive.count,
      },
      normalized_result: capture,
      confidence: 'observed',
      limitations: [...new Set([...capture.limitations, ...sensitive.safeTexts([HISTORICAL, ...limitations])])],
      locations: path === '' ? [] : [{ kind: 'artifact-path', path }],
      evidence_links: [],
    },
    texts.canonical,
  );
}
