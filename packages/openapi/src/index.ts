export { openApiText, toOpenApi } from './document/document.ts';
export { apiCallOf } from './endpoints/api-calls.ts';
export { listEndpoints } from './endpoints/group.ts';
export type { Endpoint } from './schemas.ts';
