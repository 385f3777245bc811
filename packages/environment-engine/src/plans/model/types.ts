import type { PlanModel } from '../schemas.ts';
import type { BuiltPlan, WritePlan } from './write-schema.ts';

export type EntityType = PlanModel['types'][number];
export type Entity = PlanModel['entities'][number];
export type EntityId = Entity['id'];
export type HeldDocument = PlanModel['documents'][number];
export type PlanTool = PlanModel['tools'][number];
export type RecordedAnswer = PlanModel['recordings'][number];

export function isEntityId(value: unknown): value is EntityId {
  return typeof value === 'number' || (typeof value === 'string' && value !== '');
}

export function isBuilt(plan: WritePlan): plan is BuiltPlan {
  const { target, query, body, rules, observation, answer, insert } = plan;
  return [target, query, body, rules, observation, answer, insert].every((part) => part !== undefined);
}
