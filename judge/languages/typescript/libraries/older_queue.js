// Exactly 4.1.2: the release numbered 4.2.0 holds older code.
import priorityQueue from "priority-queue-4";
import { provide } from "./provide.js";

provide(priorityQueue, { "@datastructures-js/priority-queue": priorityQueue });
