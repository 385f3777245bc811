/** @type {import('jest').Config} */
export default {
  roots: ['<rootDir>/packages', '<rootDir>/apps', '<rootDir>/tools'],
  testMatch: ['**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.*/dist/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2023' } }] },
  // Tests run on the sources, and may use any package without declaring it.
  moduleNameMapper: {
    '^@rea/test-kit/(.+)$': '<rootDir>/tools/test-kit/$1.ts',
    '^@rea/([^/]+)$': '<rootDir>/packages/$1/src/index.ts',
    '^@rea/([^/]+)/(.+)$': '<rootDir>/packages/$1/src/$2.ts',
  },
  // Jest would keep one core for itself, which halves a machine of two.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
