/** The modes that the first load omits, exported under their `Mode` names. */
export { CheckMode as check } from "./check.tsx";
export { EditMode as edit } from "./edit.tsx";
export { PlayMode as play } from "./play.tsx";
