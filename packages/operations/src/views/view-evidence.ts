import { type Evidence, type JsonObject, type Projection, sealEvidence } from '@rea/evidence-core';

export type AnyProjection = Projection<{ limitations: string[] }>;

/** Seals a projection as Evidence that cites its parent and carries the parent's limitations. */
export function viewEvidence(
  parent: Evidence,
  view: { kind: string },
  { result, confidence }: AnyProjection,
): Evidence {
  const limitations = [...new Set([...parent.limitations, ...result.limitations])];
  const identity = { kind: view.kind, parent_evidence_id: parent.evidence_id, parent_operation: parent.operation };
  return sealEvidence({
    subject: parent.subject,
    provider: { id: 'rea-views', name: 'rea views', version: '1' },
    analysis_profile: { view: view.kind },
    operation: 'inspect_analysis_view',
    parameters: { parent_evidence_id: parent.evidence_id, view: view as JsonObject },
    normalized_result: { ...identity, ...result, limitations },
    confidence,
    limitations,
    locations: parent.locations,
    evidence_links: [parent.evidence_id],
  });
}
