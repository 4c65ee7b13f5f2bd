import _ from "lodash";
import { provide } from "./provide.js";

provide({ _ }, { lodash: _ });
