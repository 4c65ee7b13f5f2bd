import priorityQueue from "priority-queue-5";
import { provide } from "./provide.js";

provide(priorityQueue, { "@datastructures-js/priority-queue": priorityQueue });
