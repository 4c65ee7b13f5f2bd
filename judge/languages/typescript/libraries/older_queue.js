import priorityQueue from "priority-queue-4";
import { provide } from "./provide.js";

provide(priorityQueue, { "@datastructures-js/priority-queue": priorityQueue });
