import deque from "@datastructures-js/deque";
import heap from "@datastructures-js/heap";
import priorityQueue from "@datastructures-js/priority-queue";
import queue from "@datastructures-js/queue";
import { provide } from "./provide.js";

provide({ ...deque, ...heap, ...priorityQueue, ...queue }, {
  "@datastructures-js/deque": deque,
  "@datastructures-js/heap": heap,
  "@datastructures-js/priority-queue": priorityQueue,
  "@datastructures-js/queue": queue,
});
