import type { Example } from "../../interfaces.ts";

export const warehouseExamples: readonly Example[] = [
  { id: "roundabout", text: "6 3 4\n.2.233\n4...4.\n...2..\n..3.2.\n.2..2.\n4....E\n" },
  {
    id: "grandTour",
    text: "8 7 5\n4.42....\n...2.3..\n.2......\n.33...2.\nE....2..\n2....3.4\n.32322..\n22.....3\n",
  },
  { id: "oneCrateShort", text: "6 1 1\n3.....\n....2.\n......\n.2....\n......\n.....E\n" },
];
