import type { Example } from "../../interfaces.ts";

export const mountainExamples: readonly Example[] = [
  { id: "twinPeaks", text: "3\n4 0\n20 30\n32 12\n46 36\n62 0\n2 6 0\n3 5 66\n1 8 54\n" },
  {
    id: "ridge",
    text: "6\n5 0\n15 22\n26 14\n40 48\n52 30\n66 40\n80 12\n95 0\n2 9 0\n4 6 12\n3 10 100\n5 7 58\n2 5 34\n1 12 74\n",
  },
  {
    id: "spire",
    text: "5\n0 0\n24 8\n40 18\n48 70\n56 20\n78 10\n100 0\n6 8 96\n2 12 4\n2 5 30\n1 9 62\n3 4 80\n",
  },
];
