import type { Example } from "../../interfaces.ts";

export const sokobanExamples: readonly Example[] = [
  { id: "twoDoors", text: "#######\n#.  @ #\n##$#$##\n # # .#\n #    #\n #    #\n ######\n" },
  {
    id: "ringRoad",
    text: "########\n#      #\n#$#.## #\n#.#$## #\n#. @## #\n# $ ## #\n#      #\n########\n",
  },
  {
    id: "cellar",
    text: "#########\n#       #\n#    #$ #\n#@$ ##  #\n##    $ #\n######$ #\n  ####  #\n  #.... #\n  #######\n",
  },
];
