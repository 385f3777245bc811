export { learnModel, type LearnOptions } from './learn.ts';
