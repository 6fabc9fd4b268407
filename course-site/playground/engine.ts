// The module 'pivot2d' of a game that has been downloaded.
export * from '../../src/pivot2d.ts';
export { useAnswers } from '../sandbox/answers.ts';
