/** The entry point of the Web Worker. */
import { expose } from "comlink";
import { JOBS } from "./jobs.ts";

expose(JOBS);
