import { createSampler, interleaveCases, parseStoredCases, type SuiteGroup } from "../suite-groups.ts";
import { MAX_JUDGE_PERSON_COUNT } from "./contest/judge.ts";
import { CLOSE_TIES, MAX_TIME_CASES, NEAR_HALVES, SAMPLE } from "./contest/suite-cases.ts";
import { mirrorMountain, mountainGenerator } from "./generator.ts";
import { mountainParser } from "./parser.ts";
import { MountainSolver } from "./solver.ts";
import type { Mountain, Person } from "./types.ts";

export function createMountainSuite(): SuiteGroup<Mountain>[] {
  const { styles } = mountainGenerator;
  const sampleCases = createSampler(new MountainSolver());
  const parseMirrored = (texts: string[]): Mountain[] => addMirrored(parseStoredCases(mountainParser, texts));
  return [
    { name: "sample", cases: parseStoredCases(mountainParser, SAMPLE) },
    { name: "one-peak", cases: addMirrored(listExtremePeaks()) },
    { name: "many-tiny", cases: sampleCases(styles.tiny, 1100) },
    {
      name: "feet",
      cases: addMirrored([...sampleCases(styles.ends, 30), ...sampleCases(styles.grazing, 30)]),
    },
    { name: "largest-answers", cases: parseMirrored(MAX_TIME_CASES) },
    { name: "rounding", cases: parseMirrored([...NEAR_HALVES, ...CLOSE_TIES]) },
    { name: "sightlines", cases: sampleCases(styles.sightline, 300) },
    { name: "assignments", cases: [...sampleCases(styles.slow, 50), ...sampleCases(styles.ties, 10)] },
    {
      name: "large-then-small",
      cases: interleaveCases(sampleCases(styles.random, 6), sampleCases(styles.slow, 6, 3)),
    },
    { name: "long-augmenting-paths", cases: addMirrored(listChains()) },
    { name: "largest-shapes", cases: listLargestShapes() },
    {
      name: "largest",
      cases: [...sampleCases(styles.slow, 4, MAX_JUDGE_PERSON_COUNT), ...sampleCases(styles.largest, 2)],
    },
  ];
}

function addMirrored(mountains: Mountain[]): Mountain[] {
  return [...mountains, ...mountains.map(mirrorMountain)];
}

/** Every combination of the extreme widths, heights, speeds and starts for one person. */
function listExtremePeaks(): Mountain[] {
  const outlines = [
    [0, 1, 2],
    [0, 1, 1000],
    [0, 500, 1000],
  ].flatMap(([left, x, right]) =>
    [1, 1000].map((y) => [
      { x: left, y: 0 },
      { x, y },
      { x: right, y: 0 },
    ]),
  );
  const speeds = [
    { climb: 1, walk: 2 },
    { climb: 1, walk: 100 },
    { climb: 99, walk: 100 },
  ];
  return outlines.flatMap((outline) =>
    speeds.flatMap((speed) =>
      [0, outline[1].x, 1000].map((start) => ({ outline, people: [{ ...speed, start }] })),
    ),
  );
}

/** `MAX_JUDGE_PERSON_COUNT` peaks at x = 5, 15, … 995. The callbacks take an index from 0. */
function createLargestMountain(
  getHeight: (index: number) => number,
  getPerson: (index: number) => Person,
): Mountain {
  const peaks = Array.from({ length: MAX_JUDGE_PERSON_COUNT }, (_, index) => ({
    x: 10 * index + 5,
    y: getHeight(index),
  }));
  return {
    outline: [{ x: 0, y: 0 }, ...peaks, { x: 1000, y: 0 }],
    people: peaks.map((_, index) => getPerson(index)),
  };
}

/** Each person starts between two peaks, except one at an end who can displace all the others by one peak. */
function listChains(): Mountain[] {
  return [1, 0].map((shift) =>
    createLargestMountain(
      () => 1,
      (index) => ({ climb: 1, walk: 2, start: 10 * ((index + shift) % MAX_JUDGE_PERSON_COUNT) }),
    ),
  );
}

function listLargestShapes(): Mountain[] {
  const getSlowPerson = (): Person => ({ climb: 1, walk: 2, start: 0 });
  const getRankedPerson = (index: number): Person => ({
    climb: Math.max(1, 99 - index),
    walk: 100,
    start: 10 * index,
  });
  // The first peak is a notch that limits the climb to the last, 99 peaks away.
  const notched = createLargestMountain(
    (index) => (index === 0 ? 1 : index === MAX_JUDGE_PERSON_COUNT - 1 ? 1000 : 999),
    () => ({ climb: 9, walk: 10, start: 0 }),
  );
  return [
    ...addMirrored([notched]),
    // A ramp of collinear peaks, a plateau, a bowl and a sawtooth.
    createLargestMountain((index) => 10 * index + 5, getSlowPerson),
    createLargestMountain(() => 1000, getRankedPerson),
    createLargestMountain((index) => 1 + Math.floor((index - 50) ** 2 / 2.6), getRankedPerson),
    createLargestMountain((index) => (index % 2 ? 1000 : 1), getSlowPerson),
  ];
}
