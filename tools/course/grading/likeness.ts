// Finds pairs of students whose work is alike, by the n-grams (runs of tokens or words) that they
// share. It changes no mark: these are facts for the teacher to weigh.
import { EXERCISES } from '../../../course/index.ts';
import { wordingsOf } from '../../../course/written.ts';
import { tokensOf } from '../source.ts';
import { withoutFences } from '../statements.ts';
import type { Grade } from './grader.ts';
import { groupBy } from './group-by.ts';
import type { Key } from './keys.ts';

/** The length of an n-gram, and how much each shared one counts. Words vary far more than tokens. */
const CODE = { length: 10, weight: 1 };
const PROSE = { length: 4, weight: 5 };
/** Two texts are alike if they share this part of the n-grams of the longer one. */
const LEAST_SHARE = 0.7;
/** The evidence that one text needs to count at all, and that a pair needs to be shown. */
const LEAST_EVIDENCE = { text: 60, pair: 120 };
/** An n-gram that more students than this have is an ordinary way to answer. */
const mostHolders = (students: number): number => Math.max(5, students / 4);

/** Code that a few students have to the letter, with its layout and comments, counts this much more. */
const VERBATIM = { factor: 2, mostHolders: 4 };

const KEYWORDS = new Set(
  'break case class continue do else false for function if in let new null of return switch this true typeof undefined while'.split(
    ' ',
  ),
);

export interface Pair {
  /** Places among the grades. Without `second`, the likeness is to our solutions and our key. */
  first: number;
  second?: number;
  /** Exercises, as in "7", and questions, as in "7a". */
  parts: string[];
  evidence: number;
}

/** One exercise or question, as n-grams. */
interface Part {
  id: string;
  weight: number;
  /** By place among the grades. */
  students: Set<string>[];
  ours: Set<string>;
  /** For each student, those who have the very same text, if that is telling. */
  twins?: number[][];
}

/** The strongest come first. */
export function likePairs(grades: Grade[], keys: Record<number, Key>): Pair[] {
  const matches = partsOf(grades, keys).flatMap((part) => [
    ...likeOurs(part),
    ...likeEachOther(part),
  ]);
  const byPair = groupBy(matches, ({ first, second }) => `${first} ${second}`);
  return [...byPair.values()]
    .map((some) => ({
      ...some[0],
      parts: some.flatMap(({ parts }) => parts),
      evidence: some.reduce((total, { evidence }) => total + evidence, 0),
    }))
    .filter(({ evidence }) => evidence >= LEAST_EVIDENCE.pair)
    .sort((a, b) => b.evidence - a.evidence);
}

/** It leaves out what was given to everyone, and what all the right answers that we know share. */
function partsOf(grades: Grade[], keys: Record<number, Key>): Part[] {
  const partOf = (
    id: string,
    weight: number,
    given: Set<string>,
    [ours, ...students]: string[][],
  ): Part => {
    const own = (grams: string[]): Set<string> => new Set(grams.filter((it) => !given.has(it)));
    return { id, weight, ours: own(ours), students: students.map(own) };
  };
  return EXERCISES.flatMap((exercise) => {
    const { number } = exercise;
    const { code, starter, others, answers } = keys[number];
    const rights = others.map((other) => new Set(codeGrams(other)));
    const inAll = codeGrams(code).filter(
      (it) => rights.length > 0 && rights.every((right) => right.has(it)),
    );
    const codes = [code, ...grades.map(({ results }) => results[number]?.code ?? '')];
    const questions = wordingsOf(exercise).map(({ id, text }) => {
      const texts = [answers[id] ?? '', ...grades.map((grade) => grade.answers[id]?.text ?? '')];
      const given = new Set([text, ...exercise.hints].flatMap(proseGrams));
      return partOf(id, PROSE.weight, given, texts.map(proseGrams));
    });
    const given = new Set([...codeGrams(starter), ...inAll]);
    const part = partOf(String(number), CODE.weight, given, codes.map(codeGrams));
    return [{ ...part, twins: twinsAmong(codes.slice(1), [code, ...others]) }, ...questions];
  });
}

/** Many arrive at one of the `known` right answers by themselves, so those do not count. */
function twinsAmong(codes: string[], known: string[]): number[][] {
  const plain = (code: string): string => tokensOf(code).join(' ');
  const usual = new Set(known.map(plain));
  const byCode = groupBy(codes.keys(), (student) => codes[student]);
  return codes.map((code) => {
    const twins = byCode.get(code) ?? [];
    return twins.length > VERBATIM.mostHolders || usual.has(plain(code)) ? [] : twins;
  });
}

function likeOurs(part: Part): Pair[] {
  return part.students.flatMap((grams, first) => {
    const shared = [...grams].filter((it) => part.ours.has(it)).length;
    const evidence = evidenceOf(part.weight, shared, Math.max(grams.size, part.ours.size));
    return evidence ? { first, parts: [part.id], evidence } : [];
  });
}

function likeEachOther(part: Part): Pair[] {
  const { students } = part;
  // An inverted index: for each n-gram, the students who have it.
  const held = students.flatMap((grams, student) => [...grams].map((gram) => ({ gram, student })));
  const holders = groupBy(held, ({ gram }) => gram);
  const rare = students.map((grams) =>
    [...grams]
      .map((it) => holders.get(it) ?? [])
      .filter(({ length }) => length <= mostHolders(students.length)),
  );
  return rare.flatMap((lists, first) => {
    const shared = students.map(() => 0);
    for (const list of lists) for (const { student } of list) shared[student]++;
    return shared.flatMap((count, second) => {
      const factor = part.twins?.[first].includes(second) ? VERBATIM.factor : 1;
      const evidence =
        second > first &&
        evidenceOf(part.weight * factor, count, Math.max(lists.length, rare[second].length));
      return evidence ? { first, second, parts: [part.id], evidence } : [];
    });
  });
}

function evidenceOf(weight: number, shared: number, longer: number): number {
  const evidence = shared * weight;
  return shared >= LEAST_SHARE * longer && evidence >= LEAST_EVIDENCE.text ? evidence : 0;
}

/** Names are numbered as they first appear in each n-gram, so renaming changes nothing. */
function codeGrams(code: string): string[] {
  const tokens = tokensOf(withoutFences(code))
    .filter((token) => !/^[;,{}]$/.test(token))
    .map((token) => (/^(const|var)$/.test(token) ? 'let' : token.replaceAll('"', "'")));
  const marked = tokens.map((token, at) => {
    const isProperty = tokens[at - 1] === '.' || tokens[at - 1] === '?.';
    return { token, isName: /^[\p{L}_$]/u.test(token) && !isProperty && !KEYWORDS.has(token) };
  });
  return runsOf(marked, CODE.length).map((run) =>
    run
      .map(({ token, isName }) =>
        isName ? `#${run.findIndex((it) => it.isName && it.token === token)}` : token,
      )
      .join(' '),
  );
}

function proseGrams(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return runsOf(words, PROSE.length).map((run) => run.join(' '));
}

function runsOf<Item>(items: Item[], length: number): Item[][] {
  return items.slice(length - 1).map((_, at) => items.slice(at, at + length));
}
