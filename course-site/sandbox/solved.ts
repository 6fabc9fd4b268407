// The first script of the lab and of the whole game. They are built from the handout, so the only
// answers in them are the student's own, once those are solved.
import { EXERCISES } from '../../course/index.ts';
import { element } from '../../src/debug/dom.ts';
import { PLAY_PAGE } from '../site.ts';
import { courseAt, Storage } from '../storage.ts';
import { useAnswers } from './answers.ts';

const tag = document.currentScript as HTMLScriptElement;
const storage = new Storage(courseAt(new URL('..', tag.src).pathname));
const answers = storage.solvedAnswers(tag.dataset.revision);
useAnswers(answers, (number, message) => console.error(`Exercise ${number} stopped: ${message}`));

// The lab's demos say which exercises they wait for.
const unsolved = EXERCISES.filter(({ number }) => !answers[number]);
const content = JSON.stringify(unsolved.map(({ number, title }) => ({ number, title })));
document.head.append(element('meta', { name: 'unsolved-exercises', content }));

// The lab's link to the game would lead to the course's page.
addEventListener('click', ({ target }) => {
  (target as Element).closest('a[href="../"]')?.setAttribute('href', `../${PLAY_PAGE}`);
});
