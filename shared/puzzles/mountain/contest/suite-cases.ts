/** The stored cases of the suite. A name in backquotes is the search in test/bench/extremes/ that found them. */
export const SAMPLE = ["1/0 0/3 4/6 0/1 2 0", "2/8 0/9 5/10 9/11 0/4 6 19/5 7 11"];

/** The slowest person walks the whole width, then climbs the whole height. */
export const MAX_TIME_CASES = [
  "1/998 0/999 1000/1000 0/1 2 0",
  "2/0 0/998 1/999 1000/1000 0/1 2 0/1 2 0",
  "2/0 0/998 1/999 1000/1000 0/99 100 1000/1 2 0",
  "3/996 0/997 1000/998 1000/999 1000/1000 0/1 2 0/1 2 1/1 2 2",
];

/** `mountain-halves`: the answer is 2e-8 to 5e-8 above or below half a hundredth. */
export const NEAR_HALVES = [
  "1/237 0/361 588/648 0/7 86 437",
  "1/901 0/903 400/971 0/1 2 226",
  "1/61 0/366 558/793 0/1 2 129",
  "2/58 0/85 790/178 488/691 0/44 54 999/55 61 997",
  "2/162 0/466 105/673 497/824 0/95 97 78/56 60 818",
  "2/207 0/274 288/528 510/940 0/86 88 661/51 70 35",
  "2/28 0/95 893/574 625/776 0/93 96 442/12 16 569",
];

/** `mountain-ties`: two people arrive less than 1e-6 apart, and their times round differently. */
export const CLOSE_TIES = ["2/0 0/499 119/501 64/1000 0/72 75 461/37 47 506"];
