export const PROVIDER = { id: 'rea-browser-scenario', name: 'rea browser scenario recorder', version: '1' } as const;
